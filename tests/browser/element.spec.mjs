import { expect, LONE, test } from "./fixtures.mjs";

test("a first game is 4×4 classic, on a seed of its own", { tag: "@quick" }, async ({ game }) => {
  await game.open();
  const { seed, board, ...rest } = await game.state();
  const counts = { score: 0, best: 0, moves: 0, won: false, over: false };
  const start = { size: 4, rules: "classic", origin: "random", kind: "own", helped: [] };
  expect(rest).toEqual({ ...start, ...counts, rows: 4, columns: 4, goal: 2048 });
  expect(board.flat().filter(Boolean)).toHaveLength(2);
  await game.button("new").click();
  expect((await game.state()).seed).not.toBe(seed);
});

test("a seed is text: trimmed, in NFC, and the same as its number", async ({ game }) => {
  await game.open();
  const deal = (seed) =>
    game.run((element, seed) => {
      element.newGame({ seed, size: 6 });
      return [element.state.seed, element.state.board.join("/")];
    }, seed);
  expect(await deal(" cafe\u0301 ")).toEqual([
    "café",
    "0,0,0,2,0,0/0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,2,0,0/0,0,0,0,0,0/0,0,0,0,0,0",
  ]);
  expect(await deal(42)).toEqual(await deal("42"));
  expect((await deal(""))[0]).toMatch(/^\d+$/);
});

test("the menu switches size and rules, and each keeps its game", { tag: "@quick" }, async ({
  game,
}) => {
  await game.open();
  const classic = await game.play(10);
  await game.menu("Size and rules");
  await game.chooseSize("7×7");
  await game.dialog.getByRole("radio", { name: /Relentless/ }).check();
  expect(await game.state()).toMatchObject({ size: 7, rules: "relentless", score: 2 });
  await game.expectSettled();
  await game.dialog.getByRole("radio", { name: "4×4" }).check();
  await game.dialog.getByRole("radio", { name: /Classic/ }).check();
  await game.choose("Close");
  expect(await game.state()).toEqual(classic);
});

test("events come in order, and only a turn played here is a move", async ({ game }) => {
  await game.open();
  const heard = await game.listen();
  await game.run((element) => element.newGame({ board: "1024,1024,8/16,32,64/8,16,32" }));
  expect(await heard()).toEqual(["start", "change"]);
  expect(await game.run((element) => element.move("up"))).toBe(false);
  await game.press("ArrowLeft");
  expect(await heard()).toEqual(["move", "win", "over", "change"]);
  await game.run((element) => [element.undo(), element.redo(), element.load(element.record)]);
  expect(new Set(await heard())).toEqual(new Set(["change"]));
});

test("a listener may call back in, or remove the element", async ({ game }) => {
  await game.open("?size=8&rules=relentless");
  const result = await game.run((element) => {
    const seen = [];
    document.addEventListener("game-move", ({ detail }) => {
      seen.push(detail.moves);
      if (detail.moves < 2000) element.move(["left", "down", "right", "up"][detail.moves % 4]);
      else element.remove();
    });
    element.move("left");
    document.body.append(element);
    return seen.every((moves, index) => moves === index + 1) && seen.length;
  });
  expect(result).toBe(2000);
  expect(await (await game.ready()).moves()).toBe(2000);
});

test("a bad argument throws an error that names it, and changes nothing", async ({ game }) => {
  await game.open(LONE);
  const before = await game.state();
  for (const [method, argument, cause] of [
    ["move", "sideways", /direction.*sideways/],
    ["move", undefined, /direction.*undefined/],
    ["newGame", { size: 1 }, /size.*“1”/],
    ["newGame", { size: 4.5 }, /size.*4\.5/],
    ["newGame", { size: 5, rules: "easy" }, /rules.*easy/],
    ["newGame", { board: "2,0,0/0,3,0/0,0,0" }, /Row 2.*“3”.*exponents/],
    ["newGame", { board: "2,0/".repeat(9) }, /2 to 8 rows.*9/],
    ["newGame", { board: "2,".repeat(50_000) }, /too long/],
    ["newGame", { seed: "x".repeat(1001) }, /picks the tiles.*1,000/],
    ["newGame", 5, /options.*5/],
    ["load", "not a record!", /not a game.*!/],
    ["load", (await game.record()).slice(0, -3), /damaged/],
    ["load", "A".repeat(2_000_001), /too long/],
  ]) {
    const call = game.run((element, [method, value]) => element[method](value), [method, argument]);
    await expect(call).rejects.toThrow(cause);
  }
  expect(await game.state()).toEqual(before);
});

test("a wrong parameter is named, as text, and the saved game goes on", async ({ game, page }) => {
  await game.open();
  const saved = await game.play(5);
  const markup = "<img src=x onerror=alert(1)>";
  for (const name of ["size", "rules", "board", "without"]) {
    await game.open(
      `?${name}=${encodeURIComponent(name === "board" ? `2,0,0/0,0,${markup}/0,0,0` : markup)}`,
    );
    await expect(game.status).toContainText(name);
    // The reader of boards takes angle brackets for white space.
    await expect(game.status).toContainText(name === "board" ? "img src=x" : "<img");
    expect(await game.state()).toEqual(saved);
  }
  await game.open(`?heading=${encodeURIComponent(markup)}#record=nonsense`);
  await expect(page.getByRole("heading")).toHaveText(markup);
  await expect(game.status).toContainText("That game is damaged");
  await expect(page.locator("img")).toHaveCount(0);
});

test("pause stops the player's input until resume", async ({ game }) => {
  await game.open(LONE);
  await game.run((element) => element.pause());
  await game.press("ArrowLeft");
  await game.button("new").click();
  expect(await game.state()).toMatchObject({ moves: 0, seed: "1" });
  await game.run((element) => element.resume());
  await game.press("ArrowLeft");
  expect(await game.moves()).toBe(1);
});

test("attributes may change while it runs, and without removes features", async ({ game }) => {
  await game.open();
  await game.run((element) => element.setAttribute("size", "5"));
  await game.play(4);
  await game.run((element) => element.setAttribute("without", "undo share"));
  await game.press("u");
  expect(await game.run((element) => element.undo())).toBe(false);
  expect(await game.state()).toMatchObject({ size: 5, moves: 4 });
  await expect(game.button("undo")).toBeHidden();
  await game.menu();
  await expect(game.dialog).not.toContainText("Share");
});
