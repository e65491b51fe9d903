// Does a long history cost more than a short one, and does any tap freeze the page?

import { median, open, openBeside } from "./support.mjs";

const [FEW, MANY] = [10, 5000];
const ROUNDS = 21;
const MOVES_A_ROUND = 16;

/** A playing tab and a following one, with this many games saved. Each has the late code. */
async function prepare(games) {
  const page = await open();
  await page.evaluate((games) => {
    for (let count = 0; count < games; count++) {
      play(3);
      game().newGame();
    }
    game().newGame({ size: 8, seed: "bench" });
  }, games);
  await page.reload();
  await page.evaluate(async () => {
    await game().ready;
    play(1);
  });
  const follower = await openBeside(page, () => {
    // This listener comes before the game's, and the one below after it.
    addEventListener("storage", () => {
      window.heardAt = performance.now();
    });
  });
  await follower.evaluate(() => {
    window.spent = 0;
    addEventListener("storage", () => {
      window.spent += performance.now() - heardAt;
    });
  });
  await page.evaluate(() => play(1));
  await page.waitForTimeout(1000);
  return { page, follower, times: {} };
}

async function timeMoves({ page, follower }) {
  await follower.evaluate(() => {
    window.spent = 0;
  });
  const playing = await page.evaluate(async (count) => {
    let total = 0;
    for (let index = 0; index < count; index++) {
      await new Promise((resume) => setTimeout(resume, 30));
      total += timed(() => play(1));
    }
    return total;
  }, MOVES_A_ROUND);
  const record = await page.evaluate(() => game().record);
  await follower.waitForFunction((record) => game().record === record, record);
  return {
    "A move": playing / MOVES_A_ROUND,
    "A move, in the tab that follows": (await follower.evaluate(() => spent)) / MOVES_A_ROUND,
  };
}

/** Runs in the page. Presses the button with this name, and times that with its layout. */
function addTap() {
  const root = game().shadowRoot;
  window.named = (name) => {
    const scope = root.querySelector("dialog[open]") ?? root;
    const controls = [...scope.querySelectorAll("button,label")];
    // The first row of History is the game on the board, which cannot be deleted.
    if (name === "More") controls.reverse();
    return controls.find((it) => (it.ariaLabel ?? it.textContent) === name);
  };
  window.tap = (name) => {
    const control = named(name);
    return timed(() => {
      control.click();
      root.firstElementChild.getBoundingClientRect();
    });
  };
}

function timeScreens({ page }) {
  return page.evaluate(() => {
    const times = { "Opening the menu": tap("Menu") };
    for (const name of ["History", "Daily game"]) {
      times[`Opening ${name}`] = tap(name);
      tap("Back");
    }
    tap("Close");
    return times;
  });
}

/** The longest that the page stood still for each action, and whether it showed progress first. */
async function timeFreezes(page, actions) {
  await page.evaluate(() => {
    const isBusy = () => game().shadowRoot.querySelector("progress") !== null;
    window.freezes = { silent: 0, "with progress": 0 };
    let [last, wasBusy] = [performance.now(), false];
    const frame = () => {
      const kind = wasBusy ? "with progress" : "silent";
      freezes[kind] = Math.max(freezes[kind], Math.round(performance.now() - last));
      [last, wasBusy] = [performance.now(), isBusy()];
      requestAnimationFrame(frame);
    };
    frame();
  });
  const rows = {};
  for (const [name, act] of Object.entries(actions)) {
    await page.evaluate(() => Object.assign(freezes, { silent: 0, "with progress": 0 }));
    await act();
    await page.waitForTimeout(300);
    rows[name] = await page.evaluate(() => freezes);
  }
  return rows;
}

const runs = [await prepare(FEW), await prepare(MANY)];
for (const { page } of runs) await page.evaluate(addTap);
// They take turns, against drift.
for (let round = 0; round < ROUNDS; round++) {
  for (const run of runs) {
    const times = { ...(await timeMoves(run)), ...(await timeScreens(run)) };
    for (const [name, time] of Object.entries(times)) {
      run.times[name] = [...(run.times[name] ?? []), time];
    }
  }
}
const ratios = Object.keys(runs[0].times).map((name) => {
  const [few, many] = runs.map(({ times }) => median(times[name]));
  const row = { [`ms, ${FEW} games`]: few, [`ms, ${MANY} games`]: many, Ratio: many / few };
  return [name, Object.fromEntries(Object.entries(row).map(([it, n]) => [it, +n.toFixed(2)]))];
});
console.log(`\nMany games: medians of ${ROUNDS} rounds`);
console.table(Object.fromEntries(ratios));

const [few, { page, follower }] = runs;
await Promise.all([follower.close(), few.follower.close()]);
const taps =
  (page, ...names) =>
  async () => {
    for (const name of names) {
      await page.waitForFunction((name) => named(name), name);
      await page.evaluate((name) => tap(name), name);
      await page.waitForTimeout(50);
    }
  };
const files = {};
const exporting = (page, name) => async () => {
  const download = page.waitForEvent("download");
  await taps(page, "Menu", "Settings", "Export and import", "Export everything")();
  files[name] = await (await download).path();
};
const importing = (page, name, report) => async () => {
  await page.getByLabel("Import a file").setInputFiles(files[name]);
  await page.getByRole("status").getByText(report).waitFor();
};
const otherDevice = await prepare(MANY);
await otherDevice.page.evaluate(addTap);
await exporting(otherDevice.page, "other")();
await otherDevice.follower.close();

const freezes = await timeFreezes(page, {
  "New game, Undo, another size": taps(
    page,
    "Undo",
    "New game",
    "Menu",
    "Size and rules",
    "4×4",
    "Close",
  ),
  "The daily game, and home": taps(page, "Menu", "Daily game", "Play today’s game", "My game"),
  Statistics: taps(page, "Menu", "Statistics", "5×5", "Close"),
  "Deleting, sharing, resuming": taps(
    ...[
      page,
      "Menu",
      "History",
      "More",
      "Delete",
      "Delete for good",
      "More",
      "Share",
      "Back",
      "Resume",
    ],
  ),
  Export: exporting(page, "own"),
  "Importing that again": importing(page, "own", "No new games"),
  "An import that does not fit": importing(page, "other", "does not fit"),
});
await taps(few.page, "Menu", "Settings", "Export and import")();
const arrival = { "Importing them elsewhere": importing(few.page, "own", /Imported 5,0/) };
Object.assign(freezes, await timeFreezes(few.page, arrival));
console.log(`The longest wait for a frame with ${MANY} games, in ms`);
console.table(freezes);
await Promise.all([...runs, otherDevice].map(({ page }) => page.context().close()));
