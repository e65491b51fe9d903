import { centre, expect, fingers, holdTime, LONE, test } from "./fixtures.mjs";

test.use({ hasTouch: true, isMobile: true });

const placeOf64 = async (game) => (await game.state()).board.flat().indexOf(64);

test("a swipe moves before the lift, once, along its longer axis", { tag: "@quick" }, async ({
  game,
  page,
}) => {
  await game.open(LONE);
  const touch = await fingers(page);
  await touch.down([[200, 400]]);
  await touch.drag([[240, 390]]);
  await expect.poll(() => placeOf64(game)).toBe(7);
  await touch.drag([[240, 600]]);
  await touch.up();
  expect(await game.moves()).toBe(1);
});

test("under 24 px is a tap, and a swipe works beside the board", async ({ game, page }) => {
  await game.open(LONE);
  const touch = await fingers(page);
  await touch.swipe([200, 400], [0, -23]);
  expect(await game.moves()).toBe(0);
  await touch.swipe([200, 40], [10, 90]);
  expect(await placeOf64(game)).toBe(13);
});

test("a swipe right after making 2048 plays on", async ({ game, page }) => {
  await game.open("?seed=1&board=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  const touch = await fingers(page);
  await touch.swipe([300, 450], [-150, 0]);
  await expect(game.status).toContainText("You made 2048!");
  await touch.swipe(await centre(game.button("continue")), [0, 150]);
  expect(await game.state()).toMatchObject({ moves: 2, won: true });
  await holdTime(page);
  await game.button("continue").tap();
  await expect(game.status).toBeEmpty();
});

test("a swipe or a drag that starts on New game is a move", async ({ game, page }) => {
  await game.open(LONE);
  const [x, y] = await centre(game.button("new"));
  await (await fingers(page)).swipe([x, y], [0, -150]);
  await page.mouse.move(x - 30, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y, { steps: 3 });
  await page.mouse.up();
  expect(await game.state()).toMatchObject({ moves: 2, seed: "1" });
  await game.button("undo").tap();
  await expect.poll(() => game.moves()).toBe(1);
});

test("a pen swipes too", async ({ game, page }) => {
  await game.open(LONE);
  const { devtools } = await fingers(page);
  for (const [type, x] of Object.entries({
    mousePressed: 200,
    mouseMoved: 120,
    mouseReleased: 120,
  })) {
    const pen = { pointerType: "pen", button: "left", buttons: 1 };
    await devtools.send("Input.dispatchMouseEvent", { type, x, y: 400, ...pen });
  }
  expect(await placeOf64(game)).toBe(4);
});

test("a pinch or a two-finger tap is no move", async ({ game, page }) => {
  await game.open(LONE);
  const touch = await fingers(page);
  const pair = (spread) => [
    [200 - spread, 400, 0],
    [200 + spread, 400, 1],
  ];
  await touch.down(pair(20).slice(0, 1), 0);
  await touch.down(pair(20), 100);
  await touch.drag(pair(120), 200);
  await touch.up(300);
  await touch.down(pair(100), 900);
  await touch.up(950);
  expect(await game.moves()).toBe(0);
});

test("a resting thumb does not block another's swipe", async ({ game, page }) => {
  await game.open(LONE);
  const touch = await fingers(page);
  const thumb = [30, 600, 0];
  await touch.down([thumb], 0);
  await touch.down([thumb, [200, 400, 1]], 500);
  await touch.drag([thumb, [300, 400, 1]], 550);
  await touch.up(600);
  expect(await placeOf64(game)).toBe(7);
});

test("zoom can be undone on the board", async ({ game, page }) => {
  await game.open(LONE);
  await expect(game.board).toHaveCSS("touch-action", "none");
  const touch = await fingers(page);
  await touch.devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect(game.board).toHaveCSS("touch-action", "pinch-zoom");
  const pair = (spread) => [
    [100 - spread, 330, 0],
    [100 + spread, 330, 1],
  ];
  await touch.down(pair(90));
  for (let spread = 85; spread > 10; spread -= 5) await touch.drag(pair(spread));
  await touch.up();
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBe(1);
  expect(await game.moves()).toBe(0);
});

test.describe("on a touch screen where a sideways swipe is Back", () => {
  test.use({ isMobile: false });

  test("a swipe over the menu stays in the game", async ({ game, page, site }) => {
    await (await game.open()).menu();
    // A browser that takes a swipe for itself cancels the pointer, long before it goes back.
    await page.evaluate(() => {
      window.endings = [];
      for (const name of ["pointerup", "pointercancel"]) {
        addEventListener(name, () => endings.push(name), true);
      }
    });
    const touch = await fingers(page);
    for (const y of [30, 420, 835]) await touch.swipe([100, y], [190, 0]);
    await expect.poll(() => page.evaluate(() => endings)).toEqual(Array(3).fill("pointerup"));
    expect(page.url()).toBe(site.url);
  });
});
