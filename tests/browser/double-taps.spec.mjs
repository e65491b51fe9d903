// A second tap must not press what the first one has put under the finger.

import { centre, expect, fingers, holdTime, NO_MOTION, passTime, test } from "./fixtures.mjs";

test.use({ ...NO_MOTION, hasTouch: true, isMobile: true });

/** Returns a function that gives the text of each control that has taken a click since its last call. */
async function listenForPresses(game) {
  await game.run((element) => {
    Object.assign(window, { pressed: [], clicks: 0 });
    addEventListener("click", () => clicks++, { capture: true });
    // Bubbling is what the guard stops, so only the clicks that it lets through arrive here.
    element.addEventListener("click", (event) => {
      const control = event.composedPath().find((it) => it.matches?.("button,[data-action]"));
      const label = control?.querySelector("[data-described] span") ?? control;
      pressed.push(label?.textContent || control?.dataset.action);
    });
  });
  return () => game.page.evaluate(() => pressed.splice(0));
}

/** Taps a control twice, 150 ms apart, and then once more after a pause. */
async function expectOnePress(game, control) {
  const { page } = game;
  await control.scrollIntoViewIfNeeded();
  const [touch, place, presses] = [
    await fingers(page),
    await centre(control),
    await listenForPresses(game),
  ];
  await holdTime(page);
  await touch.tap(place);
  await expect.poll(presses).toHaveLength(1);
  await passTime(page, 150);
  await touch.tap(place);
  await expect.poll(() => page.evaluate(() => clicks)).toBe(2);
  expect(await presses()).toEqual([]);
  await passTime(page, 500);
  await touch.tap(place);
  await expect.poll(presses).toHaveLength(1);
}

const named = (game, name) => game.dialog.getByRole("button", { name, exact: true }).first();

test("the menu's button", { tag: "@quick" }, async ({ game }) => {
  await (await game.open()).menu();
  await game.press("Escape");
  await expectOnePress(game, game.button("menu"));
});

test("Resume", async ({ game }) => {
  await (await game.open()).play(3);
  await game.run((element) => element.newGame());
  await game.menu("History");
  await expectOnePress(game, named(game, "Resume"));
});

test("Next lesson", async ({ game }) => {
  await (await game.open()).menu("Lessons");
  await game.dialog.locator(".screen button").first().click();
  await expect(async () => {
    await game.press("ArrowLeft");
    await expect(named(game, "Next lesson")).toBeVisible({ timeout: 300 });
  }).toPass();
  await expectOnePress(game, named(game, "Next lesson"));
});

test("a puzzle's Try again", async ({ game }) => {
  await game.open("?puzzle=1");
  await expect(named(game, "Show the move")).toBeVisible();
  await expect(async () => {
    await game.press("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft");
    await expect(named(game, "Try again")).toBeVisible({ timeout: 300 });
  }).toPass();
  await expectOnePress(game, named(game, "Try again"));
});

test("a menu that loads late takes no tap in the moment after it appears", async ({
  game,
  page,
}) => {
  const held = new Promise((hold) => page.route("**/screens-*.wasm", hold));
  await game.open();
  const [touch, place, presses] = [
    await fingers(page),
    await centre(game.button("menu")),
    await listenForPresses(game),
  ];
  await holdTime(page);
  await touch.tap(place);
  await passTime(page, 150);
  await touch.tap(place);
  await passTime(page, 3000);
  await (await held).continue();
  await expect(named(game, "Settings")).toBeVisible();
  await passTime(page, 150);
  await touch.tap(place);
  await passTime(page, 500);
  await named(game, "My games").tap();
  expect(await presses()).toEqual(["menu", "My games"]);
});

test("quick taps on controls that were there already all count", async ({ game, page }) => {
  await (await game.open()).play(6);
  const [touch, undo] = [await fingers(page), await game.button("undo").boundingBox()];
  const [edge, y] = [undo.x + undo.width, undo.y + undo.height / 2];
  await holdTime(page);
  // Undo three times, and then Redo, which lies just beside it.
  for (const x of [edge - 8, edge - 8, edge - 8, edge + 15]) {
    await touch.tap([x, y]);
    await passTime(page, 100);
  }
  await expect.poll(() => game.moves()).toBe(4);
});
