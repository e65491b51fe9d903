// The game among somebody else's keys, scrolling and documents.

import { centre, expect, fingers, Game, LONE, snippet, test } from "./fixtures.mjs";

const BOARD = 'seed="1" board="0,0,0,0/0,64,0,0/0,0,0,0/0,0,0,0"';
const LONG = '<div style="height:400vh"></div>';
const scrolled = (page) => page.evaluate(() => scrollY);

test.describe("the documented iframe, in a long article", () => {
  test.use({ hasTouch: true });

  async function article(page, site, host) {
    await host.show(snippet("iframe", site) + LONG);
    return new Game(page.frames()[1]).ready();
  }

  test("lets the wheel pass, and allows sharing", async ({ page, site, host }) => {
    const game = await article(page, site, host);
    await expect(game.element).toHaveAttribute("data-unfocused");
    await page.mouse.move(...(await centre(game.board)));
    await page.mouse.wheel(0, 200);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
    expect(await game.run(() => document.featurePolicy.allowsFeature("clipboard-write"))).toBe(
      true,
    );
  });

  test("lets a finger pass until it is tapped", async ({ page, site, host }) => {
    const game = await article(page, site, host);
    await expect(game.element).toHaveAttribute("data-unfocused");
    await expect(game.element.getByText("Tap the board to play.")).toBeVisible();
    const touch = await fingers(page);
    await touch.swipe(await centre(game.board), [0, -90]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(20);
    expect(await game.moves()).toBe(0);
    await page.reload();
    await page.evaluate(() => scrollTo(0, 0));
    const again = await new Game(page.frames()[1]).ready();
    await again.board.tap();
    for (const way of [
      [0, -90],
      [90, 0],
      [0, 90],
    ])
      await touch.swipe(await centre(again.board), way);
    expect([(await again.moves()) > 0, await scrolled(page)]).toEqual([true, 0]);
  });
});

test("a key that the game takes, or that is typed in its dialog, is no shortcut for the page", async ({
  game,
  page,
}) => {
  await game.embed(
    `<game-2048 ${BOARD}></game-2048><script>heard = []; document.onkeydown = (it) => { heard.push(it.key) }</script>`,
  );
  await game.board.click();
  await game.press("ArrowRight", "s", "x");
  await game.menu("Export and import");
  await game.dialog.getByRole("textbox").pressSequentially("sx");
  await game.press("Escape");
  expect([await game.moves(), await page.evaluate(() => heard)]).toEqual([2, ["x"]]);
});

for (const where of ["element", "frame"]) {
  test(`out of sight, a focused ${where} leaves the arrows to the page`, async ({
    game,
    page,
    site,
    host,
  }) => {
    if (where === "element") await game.embed(`<game-2048 ${BOARD}></game-2048>${LONG}`);
    else
      await host.show(`<iframe src="${site.url}${LONE}" width="360" height="500"></iframe>${LONG}`);
    const shown = where === "element" ? game : await new Game(page.frames()[1]).ready();
    await shown.board.click();
    await page.evaluate(() => scrollTo(0, 1000));
    await expect(shown.element.locator(".frame")).toHaveAttribute("data-unseen");
    await page.keyboard.press("ArrowDown");
    await expect.poll(() => scrolled(page)).toBeGreaterThan(1000);
    expect(await shown.moves()).toBe(0);
    await expect.poll(() => page.evaluate(() => [scrollY, scrollTo(0, 0)][0])).toBe(0);
    await expect(shown.element.locator(".frame")).not.toHaveAttribute("data-unseen");
    await page.keyboard.press("ArrowDown");
    expect(await shown.moves()).toBe(1);
  });
}

test("moved to another document and back, it carries on with its styles", async ({
  game,
  page,
}) => {
  await game.embed(
    `<game-2048 ${BOARD} edition="editions/space/edition.json"></game-2048><iframe width="380" height="600"></iframe>`,
  );
  await game.menu("Statistics");
  const colour = await game.board.evaluate((it) => getComputedStyle(it).backgroundColor);
  await game.run((element) => frames[0].document.body.append(element));
  const moved = new Game(page.frames()[1]);
  await expect(moved.board).toHaveCSS("background-color", colour);
  await moved.board.click();
  await page.keyboard.press("ArrowLeft");
  await moved.menu("Statistics");
  await expect(moved.dialog.locator(".figures")).toHaveCSS("display", "grid");
  await page.evaluate(() => document.body.prepend(frames[0].document.querySelector("game-2048")));
  await expect(game.board).toHaveCSS("background-color", colour);
  expect(await game.moves()).toBe(1);
});

test("the plain tag takes over the original's best, but not on itch.io's shared origin", async ({
  game,
  page,
  site,
}) => {
  await page.addInitScript(() => localStorage.setItem("bestScore", "5120"));
  expect((await (await game.embed("<game-2048></game-2048>")).state()).best).toBe(5120);
  const shared = "https://html-classic.itch.zone/";
  await page.route(`${shared}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(shared, site.url) }),
    }),
  );
  await page.goto(`${shared}host.html`);
  expect((await (await game.ready()).state()).best).toBe(0);
  // The game may still be fetching its script in the background.
  await page.unrouteAll({ behavior: "wait" });
});
