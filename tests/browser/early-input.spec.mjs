// What a player does before the wasm has arrived.

import { centre, expect, fingers, LONE, test } from "./fixtures.mjs";

/** Opens a page and holds its wasm back. Returns a function that lets the wasm through. */
async function openWithoutWasm(game, path) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await game.page.route("**/game-*.wasm", (route) => released.then(() => route.continue()));
  await game.page.goto(game.site.url + path, { waitUntil: "commit" });
  await expect(game.board).toBeVisible();
  return () => {
    release();
    return game.ready();
  };
}

/** Where the tile of `LONE` is, as a row and a column. */
async function placeOf64(game) {
  const index = (await game.state()).board.flat().indexOf(64);
  return [Math.floor(index / 4), index % 4];
}

test("early keys are played once, in order", { tag: "@quick" }, async ({ game }) => {
  const letWasmArrive = await openWithoutWasm(game, LONE);
  await game.press("ArrowRight", "x", "w");
  await letWasmArrive();
  const early = await game.record();
  expect(await game.moves()).toBe(2);
  await game.expectSettled();

  await game.press("u", "u", "ArrowRight", "ArrowUp");
  const { board } = await game.state();
  await game.run((element, record) => element.load(record), early);
  expect(await game.state()).toMatchObject({ board, moves: 2 });
});

test("an early key continues the saved game", async ({ game }) => {
  await (await game.open()).play(5);
  const letWasmArrive = await openWithoutWasm(game, "");
  await game.press("u");
  await letWasmArrive();
  expect(await game.moves()).toBe(4);
});

test("early keys that were typed into a host's field stay there", async ({ game, page, site }) => {
  const script = '<script type="module" src="game-2048.js"></script>';
  site.pages["host.html"] = `<!doctype html>${script}<input><game-2048 keys="page"></game-2048>`;
  const letWasmArrive = await openWithoutWasm(game, "host.html");
  await page.getByRole("textbox").pressSequentially("wasd");
  await letWasmArrive();
  await expect(page.getByRole("textbox")).toHaveValue("wasd");
  expect(await game.moves()).toBe(0);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("an early swipe is played, and an early tap is not", async ({ game, page }) => {
    const letWasmArrive = await openWithoutWasm(game, LONE);
    const [touch, middle] = [await fingers(page), await centre(game.board)];
    await page.touchscreen.tap(...middle);
    await touch.swipe(middle, [0, 100]);
    await letWasmArrive();
    expect(await game.moves()).toBe(1);
    expect(await placeOf64(game)).toEqual([3, 1]);
  });

  test("a swipe that begins before the wasm and ends after it is played", async ({
    game,
    page,
  }) => {
    const letWasmArrive = await openWithoutWasm(game, LONE);
    const [touch, [x, y]] = [await fingers(page), await centre(game.board)];
    await touch.down([[x, y]]);
    await letWasmArrive();
    await touch.drag([[x - 100, y]]);
    await touch.up();
    await expect.poll(() => placeOf64(game)).toEqual([1, 0]);
    expect(await game.moves()).toBe(1);
  });
});
