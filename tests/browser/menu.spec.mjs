// Navigation in the menu: its layout, the Back button, and what Share sends.

import { readFile } from "node:fs/promises";
import { countPixels, expect, NO_MOTION, test } from "./fixtures.mjs";

test.use(NO_MOTION);

const title = (game) => game.dialog.getByRole("heading", { level: 2 });

test("the menu is a sheet on a phone, with its main action in view at any size", async ({
  game,
  page,
}) => {
  await (await game.open()).menu();
  const { y, height, width } = await game.dialog.locator(".panel").boundingBox();
  expect([Math.round(y + height), width]).toEqual([844, 390]);
  await page.setViewportSize({ width: 280, height: 250 });
  await expect(game.dialog.getByRole("button", { name: "Today" })).toBeInViewport({
    ratio: 1,
  });
});

test("the browser's Back turns back a page, and with the menu closed it leaves", async ({
  game,
  page,
  site,
}) => {
  site.pages["before.html"] = "<!doctype html>";
  await page.goto(`${site.url}before.html`);
  await (await game.open()).menu("Settings", "Keys and controls");
  for (const name of ["Settings", "Menu"]) {
    await page.goBack();
    await expect(title(game)).toHaveText(name);
  }
  await page.goBack();
  await expect(game.dialog).toBeHidden();

  for (const close of [() => game.press("Escape"), () => game.reload()]) {
    await game.menu("History");
    await close();
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL(/before.html$/);
    await game.open();
  }
});

test("Back does not bring back a link that the player has moved on from", async ({
  game,
  page,
}) => {
  await (await game.open("?seed=tea")).menu("Size and rules");
  await game.dialog.getByRole("radio", { name: "5×5" }).check();
  await page.goBack();
  await expect(title(game)).toHaveText("Menu");
  expect(page.url()).toBe(game.site.url);
});

test("an element in a host's page leaves the history alone", async ({ game, page }) => {
  await game.embed('<game-2048 keys="page"></game-2048>');
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await game.menu("Settings");
  expect(await entries()).toBe(before);
});

test("History shows each last board, and is as it was left after a replay", async ({ game }) => {
  await game.open();
  let oldest;
  for (let count = 0; count < 12; count++) {
    const { board } = await game.play(count === 0 ? 999 : 5);
    oldest ??= board.flat();
    await game.run((element) => element.newGame());
  }
  await game.menu("History", "Show more");
  const [row, screen] = [game.dialog.getByRole("listitem").last(), game.dialog.locator(".screen")];
  const cells = row.locator(".small-board i");
  expect(await cells.evaluateAll((all) => all.map((it) => +it.dataset.val))).toEqual(oldest);
  await row.scrollIntoViewIfNeeded();
  const scrolled = () => screen.evaluate((it) => it.scrollTop);
  const left = await scrolled();
  await row.getByRole("button", { name: "Analyse" }).click();
  await game.button("back").click();
  expect([await scrolled(), left > 300]).toEqual([left, true]);
});

test("Share shows no address, and sends a picture of the board", async ({ game, page }) => {
  await (await game.open("?theme=classic&board=64,64,64/64,64,64/64,64,64")).menu("Share");
  await expect(game.dialog.getByRole("textbox")).toHaveAccessibleName(/^Your name/);
  await game.unfoldShare();
  const [file] = await Promise.all([page.waitForEvent("download"), game.choose("Send a picture")]);
  const red = await countPixels(page, await readFile(await file.path()), 0xff3b5ef6);
  expect(red.matching / red.all).toBeGreaterThan(0.2);

  await page.evaluate(() => {
    navigator.share = async ({ files }) => {
      window.sent = files[0].type;
    };
  });
  await game.choose("Send a picture");
  await expect.poll(() => page.evaluate(() => window.sent)).toBe("image/png");
});

test("each theme's choice shows its own colours, whatever the theme is", async ({ game }) => {
  await (await game.open("?theme=dark")).menu("Settings");
  const eight = (name) => game.dialog.locator("label", { hasText: name }).locator("[data-val='8']");
  await expect(eight("Classic")).toHaveCSS("background-color", "rgb(242, 177, 121)");
  await expect(eight("Colour-blind")).toHaveCSS("background-color", "rgb(240, 228, 66)");
});
