// The chances that `hint()` gives: exact ones from the solver, and estimates everywhere else.

import { expect, NO_MOTION, test } from "./fixtures.mjs";

test.use(NO_MOTION);

const CHAIN = "16384,8192,4096,2048/128,256,512,1024/64,32,16,4/2,8,4,0";
/** The solver takes many seconds over this one. */
const SLOW = "512,4,2/2,0,0/0,0,0";

const hint = (game, options) => game.run((element, options) => element.hint(options), options);
const open = (game, board) => game.open(`?seed=1&board=${board}`);
const loadedWeights = (site) =>
  site.requests.filter((it) => it.startsWith("weights")).map((it) => it.replace(/-\w+\.bin/, ""));

test("the smallest boards always have exact chances, for any target", async ({ game }) => {
  // After left or right, only a 4 in the one gap lets the game go on to an 8.
  await open(game, "2,2/16,32");
  const { chances, exact, held } = await hint(game, { target: 8 });
  expect({ exact, held }).toEqual({ exact: true, held: [] });
  expect(chances).toEqual({ left: expect.closeTo(0.1, 6), right: expect.closeTo(0.1, 6) });
  expect((await hint(game, { target: "4" })).chances).toEqual({ left: 1, right: 1 });
  expect((await hint(game)).chances).toEqual({ left: 0, right: 0 });
});

test("an exact answer reports its progress, and the rest of the game then has one at once", async ({
  game,
}) => {
  await open(game, "128,16,4/8,2,0/0,0,0");
  const estimate = await hint(game);
  const { answer, shares } = await game.run(async (element) => {
    const shares = [];
    const onProgress = (share) => shares.push(share);
    return { answer: await element.hint({ exact: true, budgetMs: 0, onProgress }), shares };
  });
  expect([estimate.exact, answer.exact]).toEqual([false, true]);
  // The estimate is for the coach, which plays a little worse than perfectly.
  const lead = answer.chances[estimate.best] - estimate.chances[estimate.best];
  expect(lead).toBeGreaterThan(0);
  expect(lead).toBeLessThan(0.05);
  expect([shares.length > 20, shares.at(-1)]).toEqual([true, 1]);
  expect(shares).toEqual([...new Set(shares)].sort((one, other) => one - other));
  await game.run((element, way) => element.move(way), answer.best);
  expect((await hint(game, { budgetMs: 1 })).exact).toBe(true);
  expect((await hint(game, { depth: 2 })).exact).toBe(false);
});

test("an endgame's answer names the tiles that it held in place", async ({ game }) => {
  await open(game, CHAIN);
  const { chances, exact, held } = await hint(game, { exact: true });
  expect(exact).toBe(true);
  expect(held).toEqual([0, 1].flatMap((row) => [0, 1, 2, 3].map((column) => ({ row, column }))));
  expect(chances).toEqual({ right: expect.any(Number), down: 0 });
  expect(chances.right).toBeGreaterThan(0);
  expect(await hint(game)).toMatchObject({ exact: false, held: [] });
});

test("a position that is too large is refused with the cause, and gives no help", async ({
  site,
  game,
}) => {
  await game.open();
  await expect(hint(game, { exact: true })).rejects.toThrow("position is too large to solve");
  await game.run((element) => element.newGame({ size: 5 }));
  await expect(hint(game, { exact: true })).rejects.toThrow("No side may be longer than 4");
  expect((await game.state()).helped).toEqual([]);
  expect(site.requests.filter((name) => /^(coach|weights)/.test(name))).toEqual([]);
});

test("a long solve holds up no other question, and ends with its signal or a move", async ({
  game,
}) => {
  await open(game, SLOW);
  const outcomes = await game.run(async (element) => {
    const solve = (options) => {
      const call = {};
      call.started = new Promise((onProgress) => {
        call.outcome = element.hint({ exact: true, onProgress, ...options }).catch((it) => it.name);
      });
      return call;
    };
    const controller = new AbortController();
    const first = solve({ signal: controller.signal });
    await first.started;
    const { exact } = await element.hint({ depth: 2 });
    controller.abort(new RangeError("enough"));
    const second = solve();
    await second.started;
    element.move("down");
    const never = solve({ signal: AbortSignal.abort() });
    return [exact, await first.outcome, await second.outcome, await never.outcome];
  });
  expect(outcomes).toEqual([false, "RangeError", "AbortError", "AbortError"]);
});

test("a coach that has solved gives its memory back when it is left alone", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await open(game, "32,8,2/2,0,0/0,0,0");
  const first = await hint(game, { exact: true, depth: 2 });
  expect(page.workers()).toHaveLength(1);
  await page.clock.fastForward("05:01");
  await expect.poll(() => page.workers()).toHaveLength(0);
  expect(await hint(game, { exact: true, depth: 2 })).toEqual(first);
});

test("a coach that is at work is not closed, however long it takes", async ({ game, page }) => {
  await page.clock.install();
  await open(game, "128,16,4/8,2,0/0,0,0");
  await hint(game, { exact: true, depth: 2, target: 16 });
  await game.run(
    (element) =>
      new Promise((onProgress) => {
        window.solving = element.hint({ exact: true, depth: 2, target: 512, onProgress });
      }),
  );
  await page.clock.fastForward("05:01");
  expect(await page.evaluate(() => solving)).toMatchObject({ exact: true });
});

test("without the late weights the expert still answers, and only they are asked for again", async ({
  game,
  page,
  site,
}) => {
  await page.clock.install();
  site.broken = /weights-late/;
  await open(game, CHAIN);
  const alone = await hint(game, { depth: 2 });
  expect(alone.chances[alone.best]).toBeGreaterThan(0);
  site.broken = /^$/;
  expect(await hint(game, { depth: 2 })).toEqual(alone);
  await page.clock.fastForward("00:31");
  expect((await hint(game, { depth: 2 })).values).not.toEqual(alone.values);
  expect(loadedWeights(site)).toEqual(["weights", "weights-late", "weights-late"]);
});

test("estimates fall with trouble and with a further target", async ({ game }) => {
  const bestChance = async (options) => {
    const { best, chances, values, exact } = await hint(game, options);
    expect([exact, Object.keys(chances)]).toEqual([false, Object.keys(values)]);
    return chances[best];
  };
  await open(game, "1024,512,64,8/2,4,8,2/0,0,2,0/0,0,0,0");
  expect(await bestChance()).toBeGreaterThan(0.98);
  const far = await bestChance({ target: 32768 });
  expect(far).toBeGreaterThan(0.3);
  expect(far).toBeLessThan(0.8);
  await open(game, "2,1024,4,64/32,8,512,2/4,128,16,32/0,2,256,8");
  expect(await bestChance()).toBeLessThan(0.3);
});

test("each file of weights loads only for a board that needs it", async ({ game, site }) => {
  await game.open("?size=4x3");
  await hint(game, { depth: 1 });
  expect(loadedWeights(site)).toEqual(["weights-3x4"]);
  await game.run((element) => element.newGame({ board: "16384,8192,0,0/2,0,0,0/0,0,0,0/0,0,0,0" }));
  await hint(game, { depth: 1 });
  expect(loadedWeights(site)).toEqual(["weights-3x4", "weights"]);
  await game.run((element, board) => element.newGame({ board }), CHAIN);
  await hint(game, { depth: 1 });
  expect(loadedWeights(site)).toEqual(["weights-3x4", "weights", "weights-late"]);
  await expect
    .poll(() =>
      game.page.evaluate(async () => {
        const name = (await caches.keys()).find((it) => it.startsWith("game-2048-coach"));
        return (await (await caches.open(name)).keys()).length;
      }),
    )
    .toBe(3);
});
