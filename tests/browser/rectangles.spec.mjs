// Boards that are not square.

import { readFileSync } from "node:fs";
import { test } from "./contest-server.mjs";
import { COMPASS, centre, expect, fingers, NO_MOTION } from "./fixtures.mjs";

/** The rows and columns in which a board's cells are drawn. It fails unless they are squares. */
async function drawnShape(board) {
  const boxes = await board
    .locator(".slot, i")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  for (const { width, height } of boxes) expect(Math.abs(width - height)).toBeLessThan(1.5);
  return ["y", "x"].map((axis) => new Set(boxes.map((box) => Math.round(box[axis]))).size);
}

test("tiles slide along a rectangle's own rows and columns", async ({ game, page }) => {
  await game.open("?seed=1&board=0,0,0,0/64,0,0,0");
  const hand = await fingers(page);
  await hand.swipe(await centre(game.board), [80, 0]);
  await game.expectSettled();
  expect((await game.state()).board[1][3]).toBe(64);
  await game.press("ArrowUp");
  await game.expectSettled();
  expect((await game.state()).board.flat().indexOf(64) % 4).toBe(3);
  expect(await drawnShape(game.board)).toEqual([2, 4]);
});

test.describe(() => {
  test.use(NO_MOTION);

  test("every way of naming a size gives the same board", async ({ game }) => {
    await game.open("?size=3x4.");
    expect(await game.state()).toMatchObject({ size: "3x4", rows: 3, columns: 4, goal: 2048 });
    for (const [size, state] of [
      ["4X3", { size: "4x3", rows: 4, columns: 3 }],
      ["2×4", { size: "2x4", goal: 256 }],
      ["4x4", { size: 4, rows: 4, columns: 4 }],
      [2, { size: 2, goal: 16 }],
    ]) {
      await game.run((game, size) => game.newGame({ size }), size);
      expect(await game.state()).toMatchObject(state);
      const { rows, columns } = await game.state();
      expect(await drawnShape(game.board)).toEqual([rows, columns]);
    }
    const refused = game.run((game) => game.newGame({ size: "3x9" }));
    await expect(refused).rejects.toThrow("from 2 to 8, or rows and columns as in 3x4");
  });

  test("the menu offers five boards first, and any other one step further", async ({ game }) => {
    await game.open();
    await game.menu("Size and rules");
    const offered = game.dialog.locator("[data-of=size] label");
    await expect(offered).toHaveText(["4×4", "3×3", "3×4", "2×4", "5×5"]);
    await expect(game.dialog.getByLabel("Rows")).toBeHidden();
    await game.dialog.getByText("Other sizes").click();
    // The lists stay on show when they pass through one of the five.
    for (const rows of ["6", "2", "7"])
      await game.dialog.getByLabel("Rows").selectOption({ label: rows });
    await game.dialog.getByLabel("Columns").selectOption({ label: "2" });
    await game.choose("OK");
    await game.play(9);
    await game.reload();
    expect(await game.state()).toMatchObject({ size: "7x2", moves: 9 });
    await expect(game.element.locator(".name")).toHaveText("7×2 Classic");
    await expect(game.board.getByRole("row")).toHaveCount(7);
    await expect(game.board.getByRole("row").first().getByRole("gridcell")).toHaveCount(2);
  });

  test("the coach hints on a rectangle, and analyses its game", async ({ game }) => {
    await game.open("?seed=1&board=128,128,4,2/2,8,16,4");
    await game.button("hint").click();
    await expect(game.element.locator(".caption")).toContainText("merges 128 and 128 into 256");
    const [ring, tile] = [".assist .ring", "[part=board] .slot"].map((it) =>
      game.element.locator(it).nth(1),
    );
    const [[ringX, ringY], [tileX, tileY]] = [await centre(ring), await centre(tile)];
    expect(Math.hypot(ringX - tileX, ringY - tileY)).toBeLessThan(1);
    await game.press("ArrowLeft");
    await expect(game.status).toContainText("You made 256!");

    await game.run((game) => game.newGame({ size: "3x4", seed: "7" }));
    await game.play(1000);
    await game.menu("Analysis");
    await expect(game.dialog.locator(".marked")).toBeVisible();
    expect(await drawnShape(game.dialog.locator(".marked .board"))).toEqual([3, 4]);
  });

  test("a friend races on the same rectangle, and the picture shows it", async ({
    game,
    page,
    stranger,
  }) => {
    await game.open("?size=4x3&seed=7");
    const mine = await game.play(30);
    await game.menu("Share");
    expect(await drawnShape(game.dialog.locator(".postcard .board"))).toEqual([4, 3]);
    await game.unfoldShare();
    const [picture] = await Promise.all([
      page.waitForEvent("download"),
      game.choose("Send a picture"),
    ]);
    expect(readFileSync(await picture.path()).length).toBeGreaterThan(10_000);
    const link = await game.dialog.getByLabel("Challenge:").inputValue();

    const friend = await stranger(link.slice(link.indexOf("?")));
    expect(await friend.play(30)).toMatchObject({ board: mine.board, kind: "challenge" });
    await expect(friend.element.locator(".friend")).toBeVisible();
    expect(await drawnShape(friend.element.locator(".friend .small-board"))).toEqual([4, 3]);
  });

  test("a position is built by taps with any tile, and Back does not drop it", async ({ game }) => {
    await game.open();
    await game.menu("Set up a position", "Clear");
    await game.dialog.getByLabel("2×4").click();
    await game.choose("65536");
    await game.choose("empty at row 2, column 4");
    await game.dialog.getByLabel("A larger tile").selectOption({ label: "524288" });
    await expect(game.dialog.locator("[data-chosen]")).toHaveText("524288");
    await game.choose("empty at row 1, column 2");
    await game.button("back").click();
    await game.press("Escape", "Escape");
    await game.menu("Set up a position", "Play this position");
    expect((await game.state()).board.join("/")).toBe("0,524288,0,0/0,0,0,65536");
  });

  test("a contest on a rectangle is played and ranked", async ({ game, page, server }) => {
    const { link } = server.contest("--size", "2x4");
    await page.goto(link);
    await game.ready();
    await expect(game.dialog).toContainText("2×4 Classic");
    await game.dialog.getByLabel("Your name").fill("Team Red");
    await game.press("Enter");
    await expect(game.dialog).toBeHidden();
    while (!(await game.state()).over) await game.press(...COMPASS);
    await expect(game.dialog.locator(".news")).toContainText("Your rank: 1 of 1");
    expect((await game.state()).size).toBe("2x4");
  });
});
