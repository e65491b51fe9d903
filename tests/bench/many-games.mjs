// Does a long history cost more than a short one, and how long does it take to move?

import { statSync } from "node:fs";
import { exportAll, exportMaker, openBackup, openBrowser, removeProfiles } from "./libraries.mjs";
import { median } from "./support.mjs";

const [FEW, QUARTER, MANY] = [10, 12_500, 50_000];
const ROUNDS = 21;
const MOVES_A_ROUND = 16;

const rounded = (row) =>
  Object.fromEntries(Object.entries(row).map(([name, it]) => [name, +it.toPrecision(3)]));

/** Gives the seconds that `work` takes, its longest frame in ms, and the wasm's memory after it. */
async function watch(page, name, work) {
  await page.evaluate(() => {
    window.longest = longestFrame(new Promise((finish) => Object.assign(window, { finish })));
  });
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  const [frame, bytes] = await page.evaluate(async () => {
    finish();
    return [await longest, memory.buffer.byteLength];
  });
  return {
    [`${name}, s`]: seconds,
    [`${name}, longest frame`]: frame,
    [`${name}, MB`]: bytes / 1e6,
  };
}

/** A browser that has imported this many games, and exported them again. */
async function prepare(games, file) {
  const page = await openBrowser(String(games));
  await openBackup(page);
  const imported = await watch(page, "Import", async () => {
    await page.getByLabel("Import files").setInputFiles(file);
    const report = `Imported ${games.toLocaleString("en")} games.`;
    await page.getByRole("status").getByText(report).waitFor({ timeout: 300_000 });
  });
  await page.reload();
  await openBackup(page);
  const exported = await watch(page, "Export", () => exportAll(page));
  await page.evaluate(() => game().newGame({ size: 8, rules: "relentless", seed: "bench" }));
  const transfer = rounded({ "File, MB": statSync(file).size / 1e6, ...imported, ...exported });
  return { games, page, transfer, times: {} };
}

/** Runs in a page that has just begun to load. */
async function timeVisit(moves) {
  const times = { "Time to the first move": await firstMove };
  times["The longest frame until `ready`"] = await longestFrame(game().ready);
  times["Time to `ready`"] = performance.now();
  const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
  // The first use of each also compiles its code.
  await pause(500);
  for (const name of ["Menu", "My games", "History", "Back", "Statistics", "Close"]) tap(name);
  times["A move"] = 0;
  for (let index = 0; index < moves; index++) {
    await pause(30);
    times["A move"] += timed(() => play(1)) / moves;
  }
  times["Opening the menu"] = tap("Menu");
  times["Opening Today"] = tap("Today");
  for (const name of ["Back", "My games"]) tap(name);
  for (const name of ["History", "Statistics"]) {
    times[`Opening ${name}`] = tap(name);
    tap("Back");
  }
  return times;
}

const makeExport = await exportMaker();
const runs = [];
for (const games of [FEW, QUARTER, MANY]) runs.push(await prepare(games, makeExport(games)));
console.log(
  "\nMoving a library of games of 1,000 moves. MB is the wasm's memory, and a frame is in ms.",
);
console.table(Object.fromEntries(runs.map(({ games, transfer }) => [games, transfer])));

const [few, quarter, many] = runs;
await quarter.page.context().close();
const address = few.page.url();
// They take turns, against drift.
for (let round = 0; round < ROUNDS; round++) {
  for (const { page, times } of [few, many]) {
    await page.goto(address, { waitUntil: "commit" });
    for (const [name, time] of Object.entries(await page.evaluate(timeVisit, MOVES_A_ROUND))) {
      times[name] = [...(times[name] ?? []), time];
    }
    // What one visit leaves to clean up must not fall into the other's.
    await page.goto("data:text/html,");
    await page.waitForTimeout(700);
  }
}
const ratios = Object.keys(few.times).map((name) => {
  const [short, long] = [few, many].map(({ times }) => median(times[name]));
  return [name, rounded({ [`ms, ${FEW}`]: short, [`ms, ${MANY}`]: long, Ratio: long / short })];
});
console.log(`Many games: medians of ${ROUNDS} visits`);
console.table(Object.fromEntries(ratios));

await many.page.goto(address);
const listing = await many.page.evaluate(() =>
  game().ready.then(() => timed(() => game().games())),
);
console.log(`games() with ${MANY} games: ${listing.toFixed(0)} ms`);
await Promise.all([few, many].map(({ page }) => page.context().close()));
removeProfiles();
