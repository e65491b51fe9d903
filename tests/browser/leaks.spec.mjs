// Memory, nodes and listeners stay flat, and oversized input is refused before it is read.
// `SCALE=10 npx playwright test leaks` runs 100,000 moves and 1,000 mounts.

import { expect, hugeFile, test } from "./fixtures.mjs";

const SCALE = Number(process.env.SCALE ?? 1);

/** Returns a function that takes stock after a collection. */
async function stocktaker(game) {
  const { page } = game;
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiateStreaming(...given);
      memories.push(...Object.values(made.instance.exports).filter((it) => it.buffer));
      return made;
    };
  });
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    // Running motions hold on to nodes.
    await game.expectSettled();
    await page.evaluate(() => new Promise(requestIdleCallback));
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize: heap } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() =>
      memories.reduce((sum, it) => sum + it.buffer.byteLength, 0),
    );
    expect(wasm).toBeGreaterThan(0);
    return { nodes, listeners, heap, wasm };
  };
}

function expectFlat(before, after, allowed) {
  const growth = Object.fromEntries(
    Object.keys(before).map((key) => [key, after[key] - before[key]]),
  );
  if (SCALE > 1) console.log({ before, growth });
  for (const key in growth) expect(growth[key], key).toBeLessThanOrEqual(allowed[key] ?? 0);
}

test(`nothing but the game's own history grows over ${10_000 * SCALE} moves`, async ({ game }) => {
  test.setTimeout(120_000 * SCALE);
  const takeStock = await stocktaker(game);
  // The dialogs load once, with listeners of their own, and that must not fall between the counts.
  await (await game.open("?size=8&seed=1")).menu();
  await game.press("Escape");
  await game.play(500);
  const before = await takeStock();
  for (let round = 0; round < 20 * SCALE; round++) await game.play(500);
  // Each of 64 cells may gain its number and two ghosts. A move with its time takes 12 bytes, in
  // the game, the library and a passing copy, and a list that grows leaves as much again unused.
  expectFlat(before, await takeStock(), {
    nodes: 64 * 5,
    heap: 500_000,
    wasm: 200_000 + 72 * 10_000 * SCALE,
  });
});

test(`nothing grows over ${100 * SCALE} mounts and removals`, async ({ game, page }) => {
  test.setTimeout(60_000 * SCALE);
  const takeStock = await stocktaker(game);
  await game.embed("<game-2048 without='saving'></game-2048>");
  const cycle = (count) =>
    page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        const element = document.body.appendChild(document.createElement("game-2048"));
        await element.ready;
        element.move("left") || element.move("right");
        await element.hint({ depth: 1 });
        for (const action of ["hint", "menu"])
          element.shadowRoot.querySelector(`[data-action=${action}]`).click();
        await new Promise(requestAnimationFrame);
        element.undo();
        element.remove();
      }
    }, count);
  await cycle(30);
  const before = await takeStock();
  await cycle(100 * SCALE);
  expectFlat(before, await takeStock(), { nodes: 10, heap: 500_000, wasm: 131_072 });
});

test("input ten times past each limit is refused for its length, and nothing changes", async ({
  game,
}) => {
  await (await game.open()).play(3);
  const record = await game.record();
  const refusals = await game.run((element) =>
    Promise.all(
      [
        () => element.load("!".repeat(20_000_000)),
        () => element.newGame({ board: "?".repeat(100_000) }),
        () => element.newGame({ seed: "s".repeat(10_000) }),
        () => element.newGame({ size: 80 }),
        () => element.newGame({ board: `${2 ** 34},0,0/0,0,0/0,0,0` }),
        () => element.hint({ budgetMs: 100_000 }),
        () => element.hint({ depth: 200 }),
      ].map((attempt) => (async () => attempt())().catch(({ message }) => message)),
    ),
  );
  const limits = ["2,000,000", "10,000", "1,000", "2 to 8", "2^30", "10,000", "1 to 20"];
  expect(refusals).toEqual(limits.map((limit) => expect.stringContaining(limit)));
  await game.menu("Export and import");
  await game.dialog.getByLabel("Import files").setInputFiles(hugeFile());
  await expect(game.dialog).toContainText("300,000,000");
  await game.run((element) => element.setAttribute("storage-key", "k".repeat(2000)));
  await expect(game.status).toContainText("200 bytes");
  expect(await game.record()).toBe(record);
});
