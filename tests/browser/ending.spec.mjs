// The win and the end of a game.

import { centre, expect, fingers, holdTime, passTime, test } from "./fixtures.mjs";

const WINNING = "?seed=1&board=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
const LAST_BOARD = "2,4,8,16/32,64,128,256/512,1024,2,4/8,16,32,32";
const LAST_MOVE = `?seed=1&board=${LAST_BOARD}`;

test("the win can be read by a player who presses on at once", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00");
  await (await game.open(WINNING)).press("ArrowLeft", "ArrowDown", "ArrowRight");
  expect(await game.moves()).toBe(3);
  await expect(game.status).toContainText("You made 2048!");
  await page.clock.setFixedTime("2027-01-01T12:00:05");
  await game.press("ArrowUp");
  await expect(game.status).toBeEmpty();
});

for (const [pace, hasSparks] of Object.entries({ Normal: true, Off: false })) {
  test(`with animation ${pace}, a win has ${hasSparks ? "" : "no "}motion`, async ({ game }) => {
    await (await game.open(WINNING)).set(pace);
    await game.expectSettled();
    const names = await game.run((element) => {
      element.move("left");
      return element.shadowRoot.getAnimations().map((it) => it.animationName);
    });
    expect(names).toEqual(hasSparks ? expect.arrayContaining(["sparks"]) : []);
  });
}

test("a win that comes before the late styles is fitted again when they do", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await (await game.open("?lang=en")).set("Direction buttons");
  const script = page.waitForRequest(/screens.*js/);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/screens-*.js", (route) => held.then(() => route.continue()));
  await (await game.open(`${WINNING}&lang=de`)).press("ArrowLeft");
  await script;
  await expect(game.status).toContainText("Weiterspielen");
  release();
  await expect(game.status).toHaveCSS("background-image", /gradient/);
  await game.expectSettled();
  const hidden = (box) => box.scrollHeight - box.clientHeight;
  expect(await game.element.locator(".message").evaluate(hidden)).toBe(0);
});

test("the coach can be watched after the end, on a new game", async ({ game }) => {
  await (await game.open("?size=3")).play(999);
  await game.menu("Watch the coach", "New game");
  expect(await game.state()).toMatchObject({ moves: 0, size: 3, kind: "own" });
  await game.choose("Fast");
  await expect.poll(() => game.moves()).toBeGreaterThan(0);
});

test("the summary gives the figures, and its buttons lead on", async ({ game }) => {
  await game.open();
  for (const seed of ["42", "7"]) {
    await game.run((element, seed) => element.newGame({ seed }), seed);
    await game.play(999);
  }
  await expect(game.status).toContainText(
    /^Close to your best! Game over 2,852 points.*No move is left/,
  );
  await expect(game.status.getByRole("definition")).toHaveText(["256", "234", /^0:0\d$/]);
  await game.button("analyse").click();
  await expect(game.dialog).toContainText("The game was lost", { timeout: 30_000 });
  await game.press("Escape");
  await game.button("undo").click();
  await expect(game.status).toBeEmpty();
  await game.button("redo").click();
  await game.status.getByRole("button", { name: "Play again" }).click();
  expect(await game.state()).toMatchObject({ moves: 0, best: 3076 });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("no button of the summary lies where a direction button was", async ({ game, page }) => {
    await (await game.open()).set("Direction buttons");
    for (const [width, height] of [
      [320, 480],
      [360, 640],
      [390, 720],
      [390, 844],
      [430, 932],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width, height });
      await game.run((element, board) => element.newGame({ seed: 1, board }), LAST_BOARD);
      const pad = await game.button("left").boundingBox();
      await game.press("ArrowLeft");
      await game.button("play-again").waitFor();
      await game.expectSettled();
      const { y, height: tall } = await game.element.locator(".ways-on").boundingBox();
      expect(y + tall, `${width}×${height}`).toBeLessThanOrEqual(pad.y);
    }
  });

  test("no late tap, swipe or key presses a button of the summary", async ({ game, page }) => {
    await (await game.open(LAST_MOVE)).set("Direction buttons");
    const [touch, again] = [await fingers(page), game.button("play-again")];
    await holdTime(page);
    await touch.tap(await centre(game.button("left")));
    await expect(again).toBeVisible();
    const ended = await game.state();
    // The player taps on for longer than the moment lasts, and each tap starts it again.
    for (const _ of [1, 2, 3]) {
      await passTime(page, 300);
      await touch.tap(await centre(again));
    }
    await game.press("Enter", "Space", "ArrowLeft");
    await passTime(page, 500);
    await touch.swipe(await centre(again), [60, 0]);
    expect(await game.state()).toEqual(ended);
    await passTime(page, 500);
    await again.tap();
    expect(await game.moves()).toBe(0);
  });
});
