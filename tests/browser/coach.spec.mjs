// Hints and autoplay, as a player and a host page meet them.

import { centre, expect, fingers, test } from "./fixtures.mjs";

const MIDGAME = "?seed=1&board=2,0,0,4/8,16,2,0/32,64,128,4/1024,512,256,8";
/** Only left and right move, and after left no tile has a partner. */
const BRINK = "?seed=1&board=16,2,4,8/2,4,8,16/4,8,16,32/2,32,256,256";

const arrow = (game, grade) => game.element.locator(`.arrow[data-grade=grade-${grade}]`);
const hint = (game, options) => game.run((element, options) => element.hint(options), options);

async function expectPlaying(game) {
  const from = await game.moves();
  await expect.poll(() => game.moves()).toBeGreaterThan(from + 2);
}

/** Checks that autoplay makes no move, even after the coach has answered and its timer is due. */
async function expectStill(game) {
  const moves = await game.moves();
  await game.coachCaughtUp();
  await game.page.clock.fastForward(1000);
  expect(await game.moves()).toBe(moves);
}

test("the button and T show and say a hint, which goes with the next move", {
  tag: "@quick",
}, async ({ game }) => {
  await game.open(BRINK);
  await game.button("hint").click();
  await expect(arrow(game, "best")).toHaveAttribute("data-way", "right");
  await expect(game.element.locator(".advice")).toHaveText(
    "Right: Best. Right merges 256 and 256 into 512. Left: Risky.",
  );
  const [[best], [middle]] = [await centre(arrow(game, "best")), await centre(game.board)];
  expect(best).toBeGreaterThan(middle);
  await game.press("ArrowRight");
  await expect(game.element.locator(".arrow")).toHaveCount(0);
  await (await game.reload()).press("t");
  await expect(arrow(game, "best")).toBeVisible();
  expect(await game.state()).toMatchObject({ moves: 1, helped: ["hint"] });
});

test("a hint keeps the corner, and rings the tiles of its reason", async ({ game }) => {
  await (await game.open("?board=0,0,0,2/0,0,2,4/2,4,8,16/1024,512,256,256")).press("t");
  await expect(game.element.locator(".advice")).toHaveText(
    /^Left: Best. Left starts a chain up to 2048/,
  );
  const boxes = (all) =>
    all.map((it) => Math.round(it.getBoundingClientRect().x + it.getBoundingClientRect().y));
  const bottomRow = await game.board.locator(".row:last-child .slot").evaluateAll(boxes);
  expect(await game.element.locator(".ring").evaluateAll(boxes)).toEqual(bottomRow);
});

test("a hint follows the language, and a click on its arrow plays the move", async ({ game }) => {
  await (await game.open(BRINK)).press("t");
  await expect(arrow(game, "best")).toHaveText("Best");
  await game.run((element) => element.setAttribute("lang", "de"));
  await expect(arrow(game, "best")).toHaveText("Optimal");
  await arrow(game, "best").click();
  expect((await game.state()).board[3].slice(1)).toEqual([2, 32, 512]);
});

test("on an odd board, the side arrows keep clear of the middle row's numbers", async ({
  game,
}) => {
  await (await game.open("?seed=1&board=0,0,0/0,2,0/0,0,0")).press("t");
  const { y, height } = await game.element.locator(".arrow[data-way=left]").boundingBox();
  expect(y + height).toBeLessThan((await centre(game.board))[1] - 30);
});

test("hint() values exactly the legal moves, on every size and rule set", async ({ game }) => {
  await game.open(BRINK);
  const answer = await hint(game);
  expect(answer).toEqual({
    best: "right",
    values: { left: 0, right: expect.any(Number) },
    // Left ends the game, but its merge makes the next tile first.
    chances: { left: 1, right: 1 },
    exact: false,
    held: [],
  });
  expect((await game.state()).helped).toEqual(["hint"]);
  for (const size of [3, 4, 5, 6, 7, 8]) {
    const board = Array.from({ length: size ** 2 }, (_, cell) => (cell ? 0 : 65_536)).join();
    for (const [rules, legal] of [
      ["classic", ["right", "down"]],
      ["relentless", ["left", "right", "up", "down"]],
    ]) {
      await game.run((element, options) => element.newGame(options), { board, rules });
      const { best, values, chances } = await hint(game, { budgetMs: 2 });
      expect([Object.keys(values), Object.keys(chances)]).toEqual([legal, legal]);
      expect(values[best]).toBe(Math.max(...Object.values(values)));
    }
  }
  await game.run((element) => element.newGame({ board: "2,4,2/4,2,4/2,4,2" }));
  expect(await hint(game)).toEqual({ best: null, values: {}, chances: {}, exact: true, held: [] });
  expect((await game.state()).helped).toEqual([]);
});

test("an answer by depth depends on board and rules alone", async ({ game, stranger }) => {
  await game.open(MIDGAME);
  await hint(game, { depth: 5 });
  const other = await stranger(MIDGAME.replace("seed=1", "seed=2"));
  expect(await hint(game, { depth: 4 })).toEqual(await hint(other, { depth: 4 }));
});

test("hint() aborts when the board changes or the element goes, and play does not wait", async ({
  game,
}) => {
  await game.open(MIDGAME);
  const outcomes = await game.run(async (element) => {
    const outcome = (promise) =>
      promise.then(
        ({ best }) => typeof best,
        ({ name }) => name,
      );
    const beforeLoading = outcome(element.hint());
    element.move("left");
    const together = await Promise.all([
      beforeLoading,
      outcome(element.hint()),
      outcome(element.hint()),
    ]);
    element.newGame({ size: 8 });
    const thinking = outcome(element.hint({ depth: 20 }));
    // By the next frame the question has gone to the coach.
    await new Promise(requestAnimationFrame);
    element.move("left") || element.move("right");
    element.undo();
    const { helped } = element.state;
    const removed = outcome(element.hint());
    element.remove();
    return [...together, await thinking, await removed, helped];
  });
  expect(outcomes).toEqual([
    "AbortError",
    "string",
    "string",
    "AbortError",
    "AbortError",
    ["undo"],
  ]);
});

test("bad options are refused with their cause, before the coach loads", async ({ game, site }) => {
  await game.open();
  for (const [options, cause] of [
    [{ depth: 0 }, "depth must be a whole number from 1 to 20, not “0”"],
    [{ depth: 2.5 }, "not “2.5”"],
    [{ budgetMs: "soon" }, "budgetMs must be a number from 0 to 10,000, not “soon”"],
    [{ budgetMs: 1, depth: 1 }, "not both"],
    [{ target: 100 }, "target must be a power of two from 4 up, not “100”"],
    [{ exact: "yes" }, "exact must be true or false, not “yes”"],
    [{ onProgress: 5 }, "onProgress must be a function"],
    [{ signal: {} }, "signal must be an AbortSignal"],
    [3, "must be an object"],
  ]) {
    await expect(hint(game, options)).rejects.toThrow(cause);
  }
  expect(site.requests.filter((name) => /^(coach|weights|worker)/.test(name))).toEqual([]);
  expect(await game.play(2)).toMatchObject({ moves: 2, helped: [] });
});

test("without the coach, its controls and keys go and hint() rejects", async ({ game }) => {
  await game.open(`${BRINK}&without=coach`);
  await expect(game.button("hint")).toBeHidden();
  await expect(hint(game)).rejects.toThrow("left out");
  await game.press("ArrowLeft", "t");
  await expect(game.status.getByRole("button")).toHaveText(["Play again", "Challenge a friend"]);
  await game.menu();
  await expect(game.dialog).not.toContainText(/analysis|coach/i);
  for (const name of ["My games", "History"]) await game.choose(name);
  await expect(game.dialog.getByRole("listitem")).not.toContainText("Analyse");
});

test("autoplay waits out a pause, stops at any input and sets no best", async ({ game, page }) => {
  await page.clock.install();
  await game.open("?size=5");
  const inputs = [
    () => game.press("Shift"),
    () => game.board.click(),
    async () => (await fingers(page)).swipe(await centre(game.board), [5, 0]),
    () => game.run((element) => element.undo()),
  ];
  for (const input of inputs) {
    await game.menu("Watch the coach", "Fast");
    await expectPlaying(game);
    if (input === inputs[0]) {
      await game.run((element) => element.pause());
      await expectStill(game);
      await game.run((element) => element.resume());
      await expectPlaying(game);
    }
    await input();
    await expect(game.element.locator(".caption")).toBeEmpty();
    await expectStill(game);
  }
  expect(await game.state()).toMatchObject({ best: 0, helped: ["undo", "autoplay"] });
  await game.expectSettled();
});

test("a double tap on a speed plays, and presses nothing under it", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await (await game.open("?size=5")).menu("Watch the coach");
  const speed = await centre(game.dialog.getByRole("button", { name: "Flat out" }));
  await page.mouse.dblclick(...speed);
  await expectPlaying(game);
  await expect(game.element.locator(".caption")).toContainText("The coach is playing");
});

test("by keyboard, autoplay runs flat out to the end of a game", async ({ game }) => {
  await game.open("?size=3&seed=1");
  for (const name of ["Menu", "Study", "Watch the coach", "Flat out"]) {
    await game.element.getByRole("button", { name }).press("Enter");
  }
  await expect(game.status).toContainText("Game over", { timeout: 30_000 });
  await expect(game.element.locator(".caption")).toBeEmpty();
  expect((await game.state()).score).toBeGreaterThan(1000);
});
