// Loading and moving on an emulated phone, beside the original if its folder is given.

import { existsSync } from "node:fs";
import { fingers } from "../browser/fixtures.mjs";
import { serve } from "../browser/server.mjs";
import { browser, median } from "./support.mjs";

const ROUNDS = 3;
/** Loads are quick, and vary most. */
const LOADS_A_ROUND = 7;
const GAMES_A_ROUND = 5;
const KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const LATE_BOARD = [
  [0, 0, 0, 0],
  [0, 2, 0, 2],
  [0, 0, 0, 0],
  [2048, 1024, 512, 256],
];
const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

const original = process.argv[3];
if (original && !existsSync(`${original}/js/game_manager.js`)) {
  throw new Error(`${original} does not hold the original 2048`);
}

/** Runs in either game's page. */
function watch() {
  window.board = () =>
    document.querySelector("game-2048")?.shadowRoot?.querySelector(".board") ??
    document.querySelector(".tile-container");
  // The end of the first frame that has tiles.
  window.playable = new Promise((found) => {
    // An observer is called after a frame's callbacks, in which the original draws.
    const frameEnds = new ResizeObserver(() => {
      if (!board()?.querySelector(".tile") && !document.querySelector(".sketch")) return;
      scheduler.postTask(() => found(performance.now()), { priority: "user-blocking" });
      cancelAnimationFrame(next);
    });
    let next;
    const look = () => {
      next = requestAnimationFrame(look);
      frameEnds.disconnect();
      frameEnds.observe(document.documentElement);
    };
    next = requestAnimationFrame(look);
  });
  // A returning player's tiles are painted before this game can take a move. The original's are not.
  window.takesMoves = window.playable.then(async (shown) => {
    const isWaiting = () => !board() || board().closest("[data-topic=waiting]");
    if (!isWaiting()) return shown;
    while (isWaiting()) await new Promise(requestAnimationFrame);
    return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  });
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
}

/** Runs in the page: the frames that begin, after an input, until a tile has moved. */
function nextChange(input) {
  const isSeen = (tile) =>
    tile.dataset.val !== "0" && tile.getBoundingClientRect().width > tile.offsetWidth * 0.9;
  const places = () =>
    [...board().querySelectorAll(".tile,.ghost")].filter(isSeen).map((tile) => {
      const { x, y } = tile.getBoundingClientRect();
      return `${Math.round(x)},${Math.round(y)}`;
    });
  const before = new Set(places());
  window.change = new Promise((changed) => {
    let [start, frames] = [0, 0];
    const look = () => {
      frames++;
      // A message is read just after the frame is drawn.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const time = performance.now() - start;
        const moved = places().some((place) => !before.has(place));
        if (moved || frames > 20) changed({ frames, time, moved });
        else requestAnimationFrame(look);
      };
      port2.postMessage(0);
    };
    const begin = ({ timeStamp }) => {
      start = timeStamp;
      requestAnimationFrame(look);
    };
    addEventListener(input, begin, { once: true, capture: true });
  });
}

async function visit(url, prepare = () => {}, context = undefined) {
  const page = await (context ? context.newPage() : browser.newPage(PHONE));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await page.addInitScript(watch);
  // A new tab starts processes, which on two cores would compete with the load.
  await pause(700);
  await prepare(devtools);
  await page.goto(url, { waitUntil: "commit" });
  const playable = await page.evaluate(() => window.playable);
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  return { page, devtools, playable, busy };
}

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Keys come on time, however far behind the page is. */
async function type(devtools, count, gap, ways = [0, 1, 2, 3]) {
  const [start, sent] = [performance.now(), []];
  for (let press = 0; press < count; press++) {
    const way = ways[press % ways.length];
    const [key, windowsVirtualKeyCode] = [KEYS[way], [37, 40, 39, 38][way]];
    for (const type of ["rawKeyDown", "keyUp"]) {
      sent.push(
        devtools.send("Input.dispatchKeyEvent", { type, key, code: key, windowsVirtualKeyCode }),
      );
    }
    await pause(start + (press + 1) * gap - performance.now());
  }
  await Promise.all(sent);
}

async function slowDown(devtools) {
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Visits after a first one. Once `maxAge` is over, the browser asks whether each file has changed. */
async function comeBack(games, maxAge, when) {
  const contexts = await Promise.all(games.map(() => browser.newContext(PHONE)));
  for (let count = 0; count <= LOADS_A_ROUND; count++) {
    for (const [index, { site, results }] of games.entries()) {
      site.maxAge = maxAge;
      const { page, playable } = await visit(
        site.url,
        count ? slowDown : undefined,
        contexts[index],
      );
      const takesMoves = await page.evaluate(() => window.takesMoves);
      if (count)
        results.push({
          [`Tiles show ${when}, ms`]: playable,
          [`Playable ${when}, ms`]: takesMoves,
        });
      // What a visit leaves running must not fall into the other game's.
      await pause(count ? 800 : 1500);
      await page.close();
      site.maxAge = undefined;
    }
  }
  await Promise.all(contexts.map((context) => context.close()));
}

async function load(url) {
  const { page, playable } = await visit(url, slowDown);
  await pause(800);
  const shift = await page.evaluate(() => window.shift);
  await page.close();
  return { "Time to playable, ms": playable, "Layout shift": shift };
}

async function moveCost(url) {
  const { page, devtools, busy } = await visit(url);
  // The first moves also fetch the menu.
  await type(devtools, 20, 100);
  await pause(1000);
  const before = await busy();
  await type(devtools, 48, 160);
  await pause(700);
  const after = await busy();
  await page.close();
  return { "Main-thread time a move, ms": (after - before) / 48 };
}

/** Runs in either game's page: saves `rows` as the original does. This game takes that save over. */
function saveAsOriginal(rows) {
  const tile = (x, y) => (rows[y][x] ? { position: { x, y }, value: rows[y][x] } : null);
  const cells = rows.map((_, x) => rows.map((_, y) => tile(x, y)));
  const game = { grid: { size: 4, cells }, score: 40_000, won: true, keepPlaying: true };
  localStorage.setItem("gameState", JSON.stringify(game));
}

/** The large tiles stay put at first. In the timed moves they slide too, and the board soon fills. */
async function lateMoveCost(url) {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(saveAsOriginal, LATE_BOARD);
  const { page, devtools, busy } = await visit(url, undefined, context);
  await type(devtools, 20, 100, [0, 1, 2, 1]);
  await pause(1000);
  const before = await busy();
  await type(devtools, 20, 160);
  await pause(700);
  const after = await busy();
  const hasEnded = await page.evaluate(
    () => document.querySelector("game-2048")?.state.over ?? !!document.querySelector(".game-over"),
  );
  await context.close();
  // Keys after the end of a game cost nothing, and would flatter it.
  if (hasEnded) return lateMoveCost(url);
  return { "Main-thread time a move on a late board, ms": (after - before) / 20 };
}

async function responses(url) {
  const { page, devtools, busy } = await visit(url);
  await type(devtools, 20, 100);
  await pause(2000);
  const rested = await busy();
  await pause(2000);
  const figures = {
    "Main-thread time while idle, ms a second": ((await busy()) - rested) / 2,
  };

  const touch = await fingers(page);
  const { x, y, width } = await page.evaluate(() =>
    board().parentElement.getBoundingClientRect().toJSON(),
  );
  const middle = [x + width / 2, y + width / 2];
  const swipe = async (way) => {
    const [across, down] = [
      [-40, 0],
      [0, 40],
      [40, 0],
      [0, -40],
    ][way];
    await touch.down([middle]);
    await touch.drag([[middle[0] + across, middle[1] + down]]);
    await touch.up();
  };
  for (const [name, event, act] of [
    ["Key", "keydown", (way) => page.keyboard.press(KEYS[way])],
    ["Swipe", "pointermove", swipe],
  ]) {
    const changes = [];
    for (let count = 0; count < 8; count++) {
      await page.evaluate(nextChange, event);
      await act(count % 4);
      changes.push(await page.evaluate(() => window.change));
      await pause(700);
    }
    const moves = changes.filter(({ moved }) => moved);
    if (moves.length < 3)
      throw new Error(`${name}s moved too little to time, at ${url}: ${JSON.stringify(changes)}`);
    figures[`${name} to first changed frame, ms`] = median(moves.map(({ time }) => time));
    figures[`${name} to first changed frame, frames`] = median(moves.map(({ frames }) => frames));
  }
  await page.close();
  return figures;
}

async function largeBoard(url) {
  const [address, context] = [`${url}?size=8&seed=bench`, await browser.newContext(PHONE)];
  const first = await visit(address, undefined, context);
  await first.page.evaluate(() => {
    const game = document.querySelector("game-2048");
    for (let press = 0; press < 5000; press++)
      game.move(["left", "down", "right", "up"][press % 4]);
  });
  // That burst leaves garbage that no player's moves would, so the game goes on in another tab.
  await first.page.close();
  const { page, devtools, busy } = await visit(address, undefined, context);
  await type(devtools, 20, 160);
  await pause(2000);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => {
    window.delays = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => delays.push(performance.now() - timeStamp)),
    );
  });
  const before = await busy();
  await type(devtools, 200, 50);
  const spent = (await busy()) - before;
  const delays = await page.evaluate(() => delays);
  const { moves } = await page.evaluate(() => document.querySelector("game-2048").state);
  if (moves < 5000) throw new Error(`the large game did not go on: it has ${moves} moves`);
  await context.close();
  console.log(
    `8×8 at 20 keys a second, CPU slowed 4×: ${(spent / 200).toFixed(1)} ms of main thread a key; ` +
      `a key waits ${median(delays).toFixed(0)} ms for its frame, at worst ${Math.max(...delays).toFixed(0)}`,
  );
}

const folders = { "This game": "dist/site", ...(original && { "The original": original }) };
const games = [];
for (const [name, folder] of Object.entries(folders)) {
  games.push({ name, site: Object.assign(await serve(folder), { gzip: true }), results: [] });
}
// They take turns, against drift.
for (let round = 0; round < ROUNDS; round++) {
  for (let count = 0; count < LOADS_A_ROUND; count++) {
    for (const { site, results } of games) results.push(await load(site.url));
  }
  await comeBack(games, 0, "on a later day");
  await comeBack(games, 600, "within ten minutes");
  for (let count = 0; count < GAMES_A_ROUND; count++) {
    for (const { site, results } of games) results.push(await moveCost(site.url));
    for (const { site, results } of games) results.push(await lateMoveCost(site.url));
  }
  for (const { site, results } of games) results.push(await responses(site.url));
}
const rows = Object.keys(Object.assign({}, ...games[0].results)).map((measure) => {
  const figures = games.map(({ results }) => median(results.flatMap((it) => it[measure] ?? [])));
  const columns = games.map(({ name }, index) => [name, figures[index]]);
  if (figures[1]) columns.push(["Ratio", figures[0] / figures[1]]);
  return [
    measure,
    Object.fromEntries(columns.map(([name, it]) => [name, Number(it.toPrecision(3))])),
  ];
});
console.log(
  `\nAn emulated phone: medians of ${ROUNDS * LOADS_A_ROUND} loads and ${ROUNDS * GAMES_A_ROUND} games`,
);
console.table(Object.fromEntries(rows));
for (let round = 0; round < ROUNDS; round++) await largeBoard(games[0].site.url);
await Promise.all(games.map(({ site }) => site.stop()));
