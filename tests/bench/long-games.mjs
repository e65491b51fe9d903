// Does a long game cost more than a short one?

import { makeReplay } from "../browser/vrs.mjs";
import { median, open, site } from "./support.mjs";

const LONG = 100_000;
const ROUNDS = 21;

async function makeRecords() {
  const page = await open("?size=8&seed=bench&without=saving");
  const records = await page.evaluate((long) => {
    const after = (turns) => {
      play(turns - game().state.moves);
      return game().record;
    };
    const short = after(100);
    after(long - 100);
    const { board } = game().state;
    const full = after(long);
    game().newGame({ board });
    return { short, long: full, crowded: after(100) };
  }, LONG);
  await page.context().close();
  return records;
}

/** Milliseconds a move and an undo, for each record. The records take turns, against drift. */
async function timeSteps(records, pause) {
  const runs = [];
  for (const record of records) {
    const page = await open();
    await page.evaluate((record) => game().load(record), record);
    runs.push({ page, move: [], undo: [] });
  }
  const timeEach = async ([step, pause]) => {
    const count = pause ? 16 : 64;
    let total = 0;
    for (let index = 0; index < count; index++) {
      if (pause) await new Promise((resume) => setTimeout(resume, pause));
      total += timed(() => (step === "move" ? play(1) : game().undo()));
    }
    return total / count;
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      for (const step of ["move", "undo"]) {
        run[step].push(await run.page.evaluate(timeEach, [step, pause]));
      }
      await run.page.waitForTimeout(300);
    }
  }
  await Promise.all(runs.map(({ page }) => page.context().close()));
  return runs.map(({ move, undo }) => ({ move: median(move), undo: median(undo) }));
}

/** Each round is a fresh page, whose wasm has not been optimised by use. */
async function timeOpening(record) {
  const times = { load: [], restore: [], seek: [] };
  for (let round = 0; round < 5; round++) {
    const page = await open();
    times.load.push(await page.evaluate((record) => timed(() => game().load(record)), record));
    await page.goto(`${site.url}?storage-key=empty`);
    await page.evaluate(() => game().ready);
    const restore = () => timed(() => game().removeAttribute("storage-key"));
    times.restore.push(await page.evaluate(restore));
    await page.goto(`${site.url}#record=${record}`);
    const seeks = await page.getByRole("slider").evaluate((slider) =>
      Array.from({ length: 40 }, (_, index) => {
        slider.value = (index * 61_803) % slider.max;
        return timed(() => {
          slider.dispatchEvent(new Event("input", { bubbles: true }));
          slider.getBoundingClientRect();
        });
      }),
    );
    times.seek.push(Math.max(...seeks));
    await page.context().close();
  }
  return times;
}

/** From choosing the file to the report, and from Analyse to the analysis's first frame. */
async function timeImport(text) {
  const times = { load: [], import: [], analyse: [] };
  for (let round = 0; round < 5; round++) {
    const loading = await open();
    times.load.push(await loading.evaluate((text) => timed(() => game().load(text)), text));
    await loading.context().close();

    const page = await open();
    for (const name of ["Menu", "My games", "Export and import"]) {
      await page.getByRole("button", { name, exact: true }).press("Enter");
    }
    const timeUntil = (selector) =>
      page.evaluate((selector) => {
        const root = game().shadowRoot;
        window.elapsed = new Promise((resolve) => {
          const start = async ({ timeStamp }) => {
            do await new Promise(requestAnimationFrame);
            while (!root.querySelector(selector));
            resolve(performance.now() - timeStamp);
          };
          for (const name of ["change", "click"])
            root.addEventListener(name, start, { once: true });
        });
      }, selector);
    await timeUntil("[data-outcome]");
    const buffer = Buffer.from(text, "latin1");
    await page.locator("[type=file]").setInputFiles({ name: "a.vrs", mimeType: "", buffer });
    times.import.push(await page.evaluate(() => elapsed));
    await timeUntil(".transport");
    await page.getByRole("button", { name: "Analyse" }).press("Enter");
    times.analyse.push(await page.evaluate(() => elapsed));
    await page.context().close();
  }
  return times;
}

const { short, long, crowded } = await makeRecords();
const rows = {};
for (const [pause, label] of [
  [0, "back to back"],
  [30, "30 ms apart, animated"],
]) {
  const [early, alike, late] = await timeSteps([short, crowded, long], pause);
  for (const step of ["move", "undo"]) {
    rows[`${step}, ${label}`] = {
      "ms at move 100,000": Number(late[step].toFixed(3)),
      "÷ move 100": Number((late[step] / early[step]).toFixed(2)),
      "÷ move 100 of an equally full board": Number((late[step] / alike[step]).toFixed(2)),
    };
  }
}
console.log("\nA long game: 8×8 classic, with saving");
console.table(rows);
const { load, restore, seek } = await timeOpening(long);
console.log(`Opening 100,000 moves from a record: ${median(load).toFixed(0)} ms`);
console.log(`Opening them from storage: ${median(restore).toFixed(0)} ms`);
console.log(`Slowest of 40 seeks, with layout: ${median(seek).toFixed(1)} ms`);

const replay = await timeImport(makeReplay({ rows: 8, columns: 8, moves: 45_000 }).text);
console.log("\nA 2048verse replay of 45,000 moves, in milliseconds");
console.table(
  Object.fromEntries(
    Object.entries(replay).map(([name, times]) => [name, Math.round(median(times))]),
  ),
);
