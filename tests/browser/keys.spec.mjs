import { COMPASS, expect, LONE, NO_MOTION, test } from "./fixtures.mjs";

const WHERE_64_GOES = { left: 4, right: 7, up: 1, down: 13 };

async function expectMoved(game, direction) {
  expect((await game.state()).board.flat().indexOf(64)).toBe(WHERE_64_GOES[direction]);
  await game.run((element) => element.undo());
}

test("arrows, WASD in either case, HJKL and the number pad all move", { tag: "@quick" }, async ({
  game,
}) => {
  await game.open(LONE);
  for (const [direction, keys] of Object.entries({
    left: ["ArrowLeft", "a", "Shift+A", "h", "Numpad4"],
    right: ["ArrowRight", "d", "Shift+D", "l", "Numpad6"],
    up: ["ArrowUp", "w", "Shift+W", "k", "Numpad8"],
    down: ["ArrowDown", "s", "Shift+S", "j", "Numpad2"],
  })) {
    for (const key of keys) {
      await game.press(key);
      await expectMoved(game, direction);
    }
  }
});

test("the key at the W position is up on any layout", async ({ game, page, context }) => {
  await game.open(LONE);
  const devtools = await context.newCDPSession(page);
  for (const key of ["z", "ц", ","]) {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code: "KeyW" });
    await expectMoved(game, "up");
  }
});

test("a whole game is played by keyboard, down to starting the next", async ({ game, page }) => {
  // Only the last moves are animated. The test of 200 keys covers a long run of animations.
  await page.emulateMedia(NO_MOTION);
  await game.open("?seed=42");
  while ((await game.moves()) < 230) await game.press(...COMPASS);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  while (!(await game.state()).over) await game.press(...COMPASS);
  // The same game as in golden-games.tsv.
  expect(await game.state()).toMatchObject({ score: 3076, moves: 250 });
  await expect(game.status).toContainText("You made 256! Game over 3,076 points");
  await game.expectSettled();
  await game.press(...Array(3).fill("Tab"));
  await expect(game.button("play-again")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await game.state()).toMatchObject({ moves: 0, over: false, best: 3076 });
});

test("no stray key discards a game, even after New game was clicked", async ({ game }) => {
  await game.open();
  await game.button("new").click();
  await game.press(...COMPASS);
  const before = await game.state();
  expect(before.moves).toBeGreaterThan(0);
  await game.press("r", "n", "Space", "Enter", "Backspace", "Delete", "Escape");
  expect(await game.state()).toEqual(before);
});

test("with Ctrl, Alt or Meta a key is the browser's", async ({ game, page }) => {
  await game.open(LONE);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.key));
  });
  await game.press("Control+a", "Alt+ArrowDown", "Meta+ArrowUp", "ArrowRight");
  expect(await page.evaluate(() => taken)).toEqual(["ArrowRight"]);
  expect(await game.moves()).toBe(1);
});

test("a held key repeats only moves that slide something", async ({ game, page }) => {
  await game.open("?rules=relentless&seed=1&board=8,4,8/16,32,64/64,0,0");
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("ArrowUp");
  expect(await game.state()).toMatchObject({ moves: 1, over: false });
});

test("200 keys 10 ms apart all count, and the screen ends equal to the model", async ({ game }) => {
  await game.open("?size=8&rules=relentless");
  for (let key = 0; key < 200; key++)
    await game.page.keyboard.press(COMPASS[key % 4], { delay: 10 });
  await game.press("ArrowLeft", "u", "ArrowDown");
  expect(await game.moves()).toBe(201);
  await game.expectSettled();
});

test("an embedded game takes keys only while focused, and never scrolls", async ({
  game,
  page,
}) => {
  await game.embed('<game-2048 rules="relentless"></game-2048><div style="height:300vh"></div>');
  await game.press("a");
  expect(await game.moves()).toBe(0);
  await game.board.click();
  await game.press("ArrowDown", "ArrowDown", "a");
  await game.expectSettled();
  expect([await game.moves(), await page.evaluate(() => scrollY)]).toEqual([3, 0]);
});

test("typing in a field or using a dialog moves nothing", async ({ game, page }) => {
  await game.embed('<input><game-2048 keys="page" rules="relentless"></game-2048>');
  await page.locator("body > input").pressSequentially("wasd");
  await expect(page.locator("body > input")).toHaveValue("wasd");
  await game.menu();
  await game.press("a", "ArrowLeft", "Escape");
  expect(await game.moves()).toBe(0);
  await expect(game.button("menu")).toBeFocused();
  await game.press("a");
  expect(await game.moves()).toBe(1);
});
