// A random player, whose run follows from its seed alone.
// `STEPS=100000 SEED=7 npm run test:browser -- abuse` makes it a long run, or another.

import { deepStrictEqual } from "node:assert";
import { clockwork, freezeCoach } from "./abuse/clockwork.mjs";
import { equip } from "./abuse/senses.mjs";
import { expect, fingers, Game, test } from "./fixtures.mjs";
import { storedRows } from "./stored.mjs";

const STEPS = Number(process.env.STEPS ?? 400);
/** A long run is shared among players, since Playwright slows down as a test's steps pile up. */
const STEPS_A_PLAYER = 2000;
const SEED = Number(process.env.SEED ?? 1);
const KEYS = "ArrowLeft ArrowDown ArrowRight ArrowUp a s d w".split(" ");
const STRAY_KEYS = "u Shift+U Control+z t Escape Tab Enter Space b 3 r".split(" ");
const START = Date.parse("2027-01-01T12:00");
const DAY = 86_400_000;
const FRIEND = "AQAEAgACNDIABpwMoD5prw";
const LINKS = [
  "?seed=42",
  "?seed=tea&size=3",
  "?board=2,2,0/0,64,0/0,0,4",
  `#challenge=${FRIEND}`,
  `#record=${FRIEND}`,
];
const WINDOWS = [
  [390, 844],
  [640, 360],
  [280, 250],
  [1366, 768],
];

test.use({ hasTouch: true, acceptDownloads: false });

/** Returns each step's name, and the state after it. */
async function playAtRandom({ game, context, site }, seed, steps) {
  let dice = seed;
  const roll = () => {
    dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0;
    return dice / 2 ** 32;
  };
  const oneOf = (list) => list[Math.floor(roll() * list.length)];
  const logged = [];
  context.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await context.addInitScript(clockwork, START);
  await context.addInitScript(`window.storedRows = ${storedRows}`);
  await context.addInitScript(equip);
  freezeCoach(site);
  context.on("page", (page) => page.on("filechooser", () => {}));

  const tabs = [];
  for (const tab of [game, new Game(await context.newPage(), site)]) {
    tabs.push(Object.assign(await tab.open(), { touch: await fingers(tab.page) }));
    await tab.page.evaluate("warmUp()");
  }
  let [tab] = tabs;
  const ask = (expression) => tab.page.evaluate(expression);
  let [now, ledger] = [START, {}];
  const inspect = () => tab.page.evaluate((ledger) => inspect(ledger), ledger);
  const setFull = (full) => ask(`window.isFull = ${full}`);
  /** Stops autoplay, and lets this tab's next move reach storage. */
  const settle = async () => {
    await setFull(false);
    await tab.press("Escape");
    await tab.run((element) => element.resume());
  };

  /** Loads the page afresh, at its own address or another. */
  const load = async (path) => {
    await settle();
    // A change of the hash alone would load nothing.
    if (path) await tab.open(path);
    if (!path || path.startsWith("#")) await tab.reload();
    await ask("warmUp()");
  };
  /** Opens a page of the menu, and presses the first such control if there is one. */
  const openPage = async (name, control) => {
    await tab.menu(name);
    await tab.run((game, control) => game.shadowRoot.querySelector(control)?.click(), control);
  };

  const swipe = async () => {
    const from = await ask("middleOfBoard()");
    const to = from.map((place) => place + roll() * 160 - 80);
    // Sent together, they do not each wait for a frame.
    await Promise.all([tab.touch.down([from]), tab.touch.drag([to]), tab.touch.up()]);
  };

  const actions = [
    [40, "key", () => tab.press(oneOf(KEYS))],
    [12, "stray key", () => tab.press(oneOf(STRAY_KEYS))],
    [8, "swipe", swipe],
    [22, "click", async () => tab.page.mouse.click(...(await ask(`someControl(${roll()})`)))],
    [6, "close", () => tab.press("Escape")],
    [3, "burst", () => tab.play(1 + Math.floor(roll() * 60))],
    [
      2,
      "resize",
      ([width, height] = oneOf(WINDOWS)) => tab.page.setViewportSize({ width, height }),
    ],
    [1, "motion", () => tab.page.emulateMedia({ reducedMotion: oneOf(["reduce", null]) })],
    [1, "reload", () => load()],
    [1, "link", () => load(oneOf(LINKS))],
    [2, "to the end", async () => (await tab.state()).size < 5 && tab.play(600)],
    [1, "daily", () => settle().then(() => openPage("Today", ".screen .primary"))],
    [1, "coach", () => settle().then(() => openPage("Watch the coach", ".screen button"))],
    [1, "home", () => tab.run((game) => game.shadowRoot.querySelector(".banner button").click())],
    [1, "another day", () => (now += oneOf([DAY, DAY, -400 * DAY]))],
    [
      1,
      "statistics",
      async () => {
        await settle();
        await tab.menu("Statistics");
        const check = (game, ledger) => recount(ledger, game.state, shownStatistics());
        deepStrictEqual(...(await tab.run(check, ledger)), "the open tab's statistics");
      },
    ],
    [1, "storage full", () => setFull(true)],
    [3, "storage mended", settle],
    [
      1,
      "other tab",
      async () => {
        await settle();
        tab = tabs.find((other) => other !== tab);
        await tab.page.bringToFront();
        // It hears of the other's last writes a little later.
        await expect.poll(async () => (await inspect()).faults).toEqual([]);
      },
    ],
    [
      1,
      "damage",
      async () => {
        await settle();
        await expect.poll(async () => (await inspect()).faults).toEqual([]);
        const rows = Object.entries(await ask("storedRows()"));
        const [key, text] = oneOf(rows);
        await tab.page.evaluate(storedRows, { [key]: text.slice(0, -3) });
        if (key.startsWith("game/")) forget(ledger, text);
        await load();
      },
    ],
  ].flatMap(([weight, ...action]) => Array(weight).fill(action));

  const trail = [];
  for (let step = 0; step < steps; step++) {
    const [name, act] = oneOf(actions);
    await act();
    now += 250;
    const turn = async ([now, dice, ledger]) => {
      await advance(now, dice);
      return inspect(ledger);
    };
    const seen = await tab.page.evaluate(turn, [now, dice, ledger]);
    ledger = seen.ledger;
    trail.push([name, seen.state]);
    const latest = trail.slice(-8).map(([name]) => name);
    const where = `step ${step}, after ${latest.join(", ")}`;
    deepStrictEqual([...seen.faults, ...logged], [], `${where}: ${JSON.stringify(seen.faults)}`);
  }
  return trail;
}

/** A game whose row is damaged no longer counts. Practice on its seed never did. */
function forget(ledger, text) {
  const { kind, variant, seed } = Object.fromEntries(new URLSearchParams(text));
  if (["own", "daily", "challenge"].includes(kind))
    delete ledger[variant.replace("-", " ")]?.[`#${seed}`];
}

test("a run is the same again from its seed", async ({ browser, site }) => {
  const run = async () => {
    const context = await browser.newContext();
    const game = new Game(await context.newPage(), site);
    const trail = await playAtRandom(
      { game, context, site },
      SEED + 1,
      Math.min(STEPS / 8, STEPS_A_PLAYER),
    );
    await context.close();
    return trail;
  };
  test.setTimeout(60_000 + STEPS * 100);
  expect(await run()).toEqual(await run());
});

for (let done = 0; done < STEPS; done += STEPS_A_PLAYER) {
  const [seed, steps] = [SEED + done, Math.min(STEPS - done, STEPS_A_PLAYER)];
  test(`screen, state, save and statistics agree through ${steps} random steps, seed ${seed}`, async ({
    game,
    context,
    site,
  }) => {
    test.setTimeout(60_000 + steps * 400);
    await playAtRandom({ game, context, site }, seed, steps);
  });
}
