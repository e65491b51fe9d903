import { expect, test } from "./fixtures.mjs";

const EVERY_TILE = Array.from({ length: 25 }, (_, index) => (index < 18 ? 2 ** (index + 1) : 0));

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const VISION = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protan: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deutan: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritan: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const times = (matrix, [r, g, b]) =>
  [0, 3, 6].map((row) => Math.max(0, matrix[row] * r + matrix[row + 1] * g + matrix[row + 2] * b));

function linear(css) {
  const channels = css.match(/[\d.]+/g).map((channel) => channel / 255);
  return channels.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
}

function contrast(...colours) {
  const lights = colours.map((colour) => times(TO_XYZ, linear(colour))[1] + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

/** CIE76 ΔE. About 2 can just be seen. */
function difference(vision, ...colours) {
  const [one, other] = colours.map((colour) => {
    const xyz = times(TO_XYZ, times(VISION[vision], linear(colour)));
    const [x, y, z] = xyz.map((it) => (it > 0.008856 ? Math.cbrt(it) : 7.787 * it + 16 / 116));
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  return Math.hypot(...one.map((it, axis) => it - other[axis]));
}

async function colours(game, theme) {
  await game.open(`?theme=${theme}&board=${EVERY_TILE}`);
  return game.board.locator(".tile:not([data-val='0'])").evaluateAll((tiles) =>
    tiles.map((tile) => {
      const { color, backgroundColor } = getComputedStyle(tile);
      return { ink: color, fill: backgroundColor };
    }),
  );
}

const closestNeighbours = (tiles, vision) =>
  Math.min(
    ...tiles.slice(1).map((tile, index) => difference(vision, tile.fill, tiles[index].fill)),
  );

for (const [theme, leastContrast, visions] of [
  ["classic", 4.5, []],
  ["dark", 4.5, ["typical"]],
  ["high-contrast", 7, Object.keys(VISION)],
  ["colour-blind", 7, Object.keys(VISION)],
]) {
  test(`in ${theme} every tile is legible and has a colour of its own`, async ({ game }) => {
    const tiles = await colours(game, theme);
    expect(new Set(tiles.map((tile) => tile.fill)).size).toBe(18);
    expect(tiles.filter((tile) => contrast(tile.ink, tile.fill) < leastContrast)).toEqual([]);
    for (const vision of visions)
      expect(closestNeighbours(tiles, vision), vision).toBeGreaterThan(20);
  });
}

test("the measure does catch the original's five yellows", async ({ game }) => {
  expect(closestNeighbours(await colours(game, "classic"), "typical")).toBeLessThan(8);
});

test("the player's theme beats the host's, which beats the system's", async ({ game, page }) => {
  const frame = game.element.locator("[part=frame]");
  await game.open();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(frame).toHaveCSS("background-color", "rgb(28, 26, 24)");
  await expect(page.locator("[name=theme-color]")).toHaveAttribute("content", "rgb(28, 26, 24)");
  await game.open("?theme=classic");
  await expect(frame).toHaveCSS("background-color", "rgb(250, 248, 239)");
  await game.set("High contrast");
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(frame).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("a wrong theme is named", async ({ game }) => {
  await expect((await game.open("?theme=neon")).status).toContainText("neon");
});

test("high contrast draws the grid, and other themes do not", async ({ game }) => {
  for (const [theme, width] of [
    ["high-contrast", "1px"],
    ["dark", "0px"],
  ]) {
    await game.open(`?theme=${theme}`);
    const widths = await game.board
      .locator(".tile")
      .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).borderTopWidth));
    expect(widths).toEqual(Array(16).fill(width));
  }
});

test("forced colours keep the grid", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  const borders = await game.board
    .locator(".tile")
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).border));
  expect(borders).toEqual(Array(16).fill("1px solid rgb(0, 0, 0)"));
});

test("the contents keep clear of a notch", async ({ game, page, context }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 90, bottom: 30 } });
  await game.open();
  const { x, y, height } = await game.board.boundingBox();
  expect([x >= 90, y + height <= 330]).toEqual([true, true]);
});
