import { expect, LONE, test } from "./fixtures.mjs";

const WINDOWS = [
  [280, 250],
  [300, 250],
  [280, 280],
  [280, 653],
  [320, 568],
  [390, 844],
  [440, 400],
  [568, 320],
  [640, 360],
  [768, 1024],
  [1366, 650],
  [1920, 1080],
];

const overlap = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 0.5 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 0.5;

test("the whole board and every control are visible in any window", async ({ game, page }) => {
  await game.open("?without=nonsense");
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    for (const size of [3, 4, 5, 6, 7, 8]) {
      await game.run((element, size) => element.newGame({ size }), size);
      const boxes = await game.run((element) =>
        [...element.shadowRoot.querySelectorAll(".board,.toolbar button,[part=status],.slot")].map(
          (part) => ({ ...part.getBoundingClientRect().toJSON(), isSlot: part.matches(".slot") }),
        ),
      );
      const [board, ...parts] = boxes;
      const where = `${size}×${size} in ${width}×${height}`;
      const inside = (box, left, top, right, bottom) =>
        box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom;
      const isPlaced = (box) =>
        box.isSlot
          ? inside(box, board.left, board.top, board.right, board.bottom)
          : inside(box, 0, 0, width, height) && (box === board || !overlap(box, board));
      expect(
        boxes.filter((box) => !isPlaced(box)),
        where,
      ).toEqual([]);
      expect(
        parts.filter((box) => box.isSlot),
        where,
      ).toHaveLength(size * size);
      expect(board.width, where).toBeGreaterThanOrEqual(Math.min(480, 0.54 * width, 0.6 * height));
    }
    const { scrollWidth, scrollHeight } = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    expect([scrollWidth, scrollHeight]).toEqual([width, height]);
  }
});

test("long scores, a win and game over shift nothing", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(LONE);
  const places = () => Promise.all([game.board, game.button("new")].map((it) => it.boundingBox()));
  const before = await places();
  for (const board of ["131072,131072,0/0,0,0/0,0,0", "1024,1024,8/16,32,64/8,16,32"]) {
    await game.run((element, board) => element.newGame({ board }), board);
    await game.press("ArrowLeft");
    await game.expectSettled();
    expect(await places()).toEqual(before);
    const score = game.element.locator("[part~=score]");
    expect(await score.evaluate((part) => part.scrollWidth <= part.clientWidth)).toBe(true);
  }
  await expect(game.status).toContainText("You made 2048!");
  await expect(game.status).toContainText("Game over");
});

test("long numbers fit their tiles and fill them", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("?board=128,1024,16384,131072/1073741824,0,0,0/0,0,0,0/0,0,0,0");
  const shares = await game.board.locator(".tile:not([data-val='0'])").evaluateAll((tiles) =>
    tiles.map((tile) => {
      const text = document.createRange();
      text.selectNodeContents(tile);
      return text.getBoundingClientRect().width / tile.getBoundingClientRect().width;
    }),
  );
  expect(Math.min(...shares)).toBeGreaterThan(0.68);
  expect(Math.max(...shares)).toBeLessThan(0.95);
});

test("the frame shows before the wasm arrives, and then stays put", async ({
  game,
  page,
  site,
}) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(`${site.url}?size=6`, { waitUntil: "commit" });
  await expect(game.board).toHaveCSS("background-color", "rgb(187, 173, 160)");
  const frame = await game.board.boundingBox();
  await page.evaluate(() => {
    window.shifts = [];
    const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
    observer.observe({ type: "layout-shift", buffered: true });
  });
  release();
  await game.ready();
  await game.expectSettled();
  expect(await game.board.boundingBox()).toEqual(frame);
  expect(await page.evaluate(() => shifts.map((shift) => shift.value))).toEqual([]);
});

test("a replay's numbers sit in the middle of their tiles on a desktop", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await game.open("#record=AQAEAgACNDIABpwMoD5prw");
  const piece = game.dialog.locator(".piece[data-val='4']");
  const lineToTile = await piece.evaluate(
    (tile) => Number.parseFloat(getComputedStyle(tile).lineHeight) / tile.offsetHeight,
  );
  expect(lineToTile).toBeCloseTo(1, 1);
});

test("the labels of the score and the best can be read in any window", async ({ game, page }) => {
  await game.open();
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    const label = game.element.locator(".scores dt").first();
    const size = await label.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
    expect(size, `${width}×${height}`).toBeGreaterThanOrEqual(11);
  }
});
