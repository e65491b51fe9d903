// An embedded game never traps somebody who wants to read on.

import { centre, expect, fingers, Game, NO_MOTION, test } from "./fixtures.mjs";

test.use({ ...NO_MOTION, viewport: { width: 375, height: 553 } });

/** In these rules every swipe and every arrow that the game takes is a move. */
const EMBEDS = {
  "a tag": (_, size) => `<game-2048 rules="relentless" style="${size}"></game-2048>`,
  "an iframe": (site, size) =>
    `<iframe src="${site.url}?rules=relentless&keys=focus" style="${size}"></iframe>`,
  "an iframe with no options": (site, size) =>
    `<iframe src="${site.url}?rules=relentless" style="${size}"></iframe>`,
};

/** Opens an article with the game near its top. */
async function article({ page, site, host }, embed, height = 580) {
  site.headers = { "access-control-allow-origin": "*" };
  await host.show(`<meta name="viewport" content="width=device-width"><body style="margin:0">
    <script type="module" src="${site.url}game-2048.js"></script><a href="#">Before</a>
    ${embed(site, `display:block;border:0;width:100%;height:${height}px`)}
    <a href="#">After</a><div style="height:3000px"></div>`);
  return new Game(page.frames().at(-1), site).ready();
}

const scrolled = (page) => page.evaluate(() => scrollY);

async function scrollTo(game, page, top) {
  await page.evaluate((top) => scrollTo(0, top), top);
  // Observers report after the next frame, and the game asks a second one after that.
  await game.run(async () => {
    for (const _ of [1, 2, 3, 4]) await new Promise(requestAnimationFrame);
  });
}

/** Drags a finger upwards, and rests it before it lifts, so that no fling follows. */
async function drag(page, [x, y]) {
  const touch = await fingers(page);
  await touch.down([[x, y]], 0);
  for (const step of [1, 2, 3, 4]) await touch.drag([[x, y - 15 * step]], 30 * step);
  await touch.up(1000);
}

async function expectScrolls(game, page, place) {
  const [moves, top] = [await game.moves(), await scrolled(page)];
  await drag(page, place);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(top);
  expect(await game.moves()).toBe(moves);
}

async function expectPlays(game, page, place) {
  const [moves, top] = [await game.moves(), await scrolled(page)];
  await drag(page, place);
  await expect.poll(() => game.moves()).toBe(moves + 1);
  expect(await scrolled(page)).toBe(top);
}

async function tapBoard(game, page, place) {
  await page.touchscreen.tap(...(place ?? (await centre(game.board))));
  await expect(game.board).toBeFocused();
  await scrollTo(game, page, await scrolled(page));
}

for (const [name, embed] of Object.entries(EMBEDS)) {
  test.describe(`${name}, on a phone`, () => {
    test.use({ hasTouch: true, isMobile: true });

    test("a swipe off the board scrolls, and leaving the view releases the game", async ({
      page,
      site,
      host,
    }) => {
      const game = await article({ page, site, host }, embed);
      const prompt = game.element.getByText("Tap the board to play.");
      if (!name.includes("no options")) {
        await expect(prompt).toBeVisible();
        await expect(game.element.locator(".tip")).toBeHidden();
        await expectScrolls(game, page, await centre(game.board));
      }
      await tapBoard(game, page);
      await expect(prompt).toBeHidden();
      await expectPlays(game, page, await centre(game.board));
      await expectScrolls(game, page, await centre(game.element.locator(".message")));

      await page.evaluate(() => scrollTo(0, 900));
      await expect(game.element.locator("[data-unseen]")).toBeAttached();
      await page.evaluate(() => scrollTo(0, 0));
      await expect(prompt).toBeVisible();
      await expectScrolls(game, page, await centre(game.board));
      await tapBoard(game, page);
      await expectPlays(game, page, await centre(game.board));
    });

    test("an open dialog lets the page scroll", async ({ page, site, host }) => {
      const game = await article({ page, site, host }, embed, 540);
      await game.menu("How to play");
      await expectScrolls(game, page, await centre(game.dialog.locator(".example")));
    });

    test("on its side, a board with the page beside it can be played", async ({
      page,
      site,
      host,
    }) => {
      await page.setViewportSize({ width: 667, height: 331 });
      const game = await article(
        { page, site, host },
        (site, size) => embed(site, `${size};width:420px`),
        620,
      );
      await scrollTo(game, page, (await game.board.boundingBox()).y + 20);
      await tapBoard(game, page, [200, 200]);
      await expectPlays(game, page, [200, 200]);
    });

    test("a board that fills the view lets the page scroll", async ({ page, site, host }) => {
      await page.setViewportSize({ width: 553, height: 375 });
      const game = await article({ page, site, host }, embed, 1000);
      const { y, height } = await game.board.boundingBox();
      expect(height).toBeGreaterThan(375);
      await scrollTo(game, page, y + 50);
      await tapBoard(game, page, [270, 200]);
      await expectScrolls(game, page, [270, 200]);
    });
  });

  test(`${name} gives the keyboard back, at its smallest size too`, async ({
    page,
    site,
    host,
  }) => {
    for (const height of [580, 250]) {
      const game = await article({ page, site, host }, embed, height);
      await expect(game.element.getByText("Click the board")).toBeVisible();
      const tabTo = async (link, key) => {
        const isFocused = () =>
          page.evaluate((link) => document.activeElement.textContent === link, link);
        for (let presses = 0; presses < 30 && !(await isFocused()); presses++)
          await page.keyboard.press(key);
        expect(await isFocused(), `${key} to ${link}`).toBe(true);
      };
      await game.menu();
      await tabTo("After", "Tab");
      await tabTo("Before", "Shift+Tab");

      for (const keys of [["PageDown"], ["Escape", "ArrowDown"]]) {
        const game = await article({ page, site, host }, embed, height);
        await game.board.click();
        const moves = await game.moves();
        await page.keyboard.press("ArrowDown");
        for (const key of keys) await page.keyboard.press(key);
        await expect.poll(() => scrolled(page), { message: `${keys}` }).toBeGreaterThan(0);
        expect(await game.moves()).toBe(moves + 1);
      }
    }
  });
}

test.describe("in a page that cannot scroll", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the first swipe plays, and so does one beside the board", async ({ game, page }) => {
    await game.embed('<game-2048 rules="relentless" style="height: 500px"></game-2048>');
    await expectPlays(game, page, await centre(game.board));
    await expectPlays(game, page, await centre(game.element.locator(".message")));
  });
});
