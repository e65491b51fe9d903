// A seeded random player. `STEPS=100000 npx playwright test abuse` makes it a long run.

import { deepStrictEqual } from "node:assert";
import { expect, fingers, Game, test } from "./fixtures.mjs";

const STEPS = Number(process.env.STEPS ?? 400);
/** A long run is shared among players, since Playwright slows down as a test's steps pile up. */
const STEPS_A_PLAYER = 2000;
const SEED = Number(process.env.SEED ?? 1);
const KEYS = "ArrowLeft ArrowDown ArrowRight ArrowUp a s d w".split(" ");
const STRAY_KEYS = "u Shift+U Control+z t Escape Tab Enter Space b 3 r".split(" ");
const WINDOWS = [
  [390, 844],
  [640, 360],
  [280, 250],
  [1366, 768],
];

/** Runs in each page, once: sending it all with every step would take longer than the step. */
function equip() {
  // Storage refuses writes while `isFull` is set.
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, key, value);
  };

  const game = () => document.querySelector("game-2048");
  const part = (selector) => game().shadowRoot.querySelector(selector);
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  let known = {};
  /** What a reload would find: a second element opens a copy of the game last played. */
  async function saved() {
    const last = localStorage["game-2048::last"]?.split(".")[0];
    const keys = Object.keys(localStorage).filter(
      (key) => !/:(game|moves|damaged)-/.test(key) || key.includes(last),
    );
    const copy = JSON.stringify(localStorage, keys);
    if (copy !== known.copy) {
      const reader = Object.assign(document.createElement("game-2048"), { hidden: true });
      reader.storage = { load: async () => copy, save: async () => {} };
      const shelter = document.createElement("div");
      shelter.attachShadow({ mode: "closed" }).append(reader);
      document.body.append(shelter);
      await reader.ready;
      known = { copy, game: [reader.record, reader.state.moves] };
      shelter.remove();
    }
    return known.game;
  }

  let announce;
  addEventListener("storage", () => announce?.(true));

  /** Whatever is wrong between screen, state and saved record. */
  window.disagreements = async () => {
    const announced = new Promise((resolve) => {
      announce = resolve;
    });
    const found = await compare();
    if (found.length === 0) return found;
    // The other tab's write, of a late hint say, can be read a moment before it is announced.
    const deadline = new Promise((giveUp) => setTimeout(giveUp, 500));
    return (await Promise.race([announced, deadline])) ? disagreements() : found;
  };

  async function compare() {
    const { board, score, best, moves, over } = game().state;
    const tiles = [...part("[part=board]").querySelectorAll(".tile")];
    const pairs = {
      tiles: [tiles.map((tile) => tile.dataset.val), board],
      numbers: [tiles.map((tile) => tile.textContent || 0), board],
      score: [part("[part=score]").textContent, score],
      best: [part("[part=best]").textContent, best],
      over: [part(".over, .won [data-action=review]") !== null, over],
      crashed: [part("[data-failed]") !== null, false],
    };
    if (!window.isFull) pairs.saved = [[game().record, moves], await saved()];
    return Object.entries(pairs).filter(([, [one, other]]) => `${one}` !== `${other}`);
  }

  window.middleOfBoard = () => middleOf(part("[part=board]"));

  /** The middle of one of the controls in view, chosen by `pick` from 0 to 1. */
  window.someControl = (pick) => {
    const controls = (part("dialog[open]") ?? game().shadowRoot).querySelectorAll(
      "button,[type=radio],[type=checkbox],[type=range]",
    );
    const shown = [...controls].filter((control) => control.checkVisibility() && !control.disabled);
    const control = shown[Math.floor(pick * shown.length)];
    control.scrollIntoView({ block: "nearest" });
    return middleOf(control);
  };
}

test.use({ hasTouch: true, acceptDownloads: false });

async function playAtRandom({ game, context, site }, seed, steps) {
  let dice = seed;
  const roll = () => {
    dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0;
    return dice / 2 ** 32;
  };
  const oneOf = (list) => list[Math.floor(roll() * list.length)];
  const logged = [];
  context.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await context.addInitScript(equip);
  context.on("page", (page) => page.on("filechooser", () => {}));

  const tabs = [];
  for (const tab of [game, new Game(await context.newPage(), site)]) {
    tabs.push(Object.assign(await tab.open(), { touch: await fingers(tab.page) }));
  }
  let [tab] = tabs;
  const ask = (expression) => tab.page.evaluate(expression);
  const setFull = (full) => ask(`window.isFull = ${full}`);
  /** Stops autoplay, and lets this tab's next move reach storage. */
  const settle = async () => {
    await setFull(false);
    await tab.press("Escape");
    await tab.run((element) => element.resume());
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
    [1, "reload", () => settle().then(() => tab.reload())],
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
        await expect.poll(() => ask("disagreements()"), { intervals: [10] }).toEqual([]);
      },
    ],
    [
      1,
      "damage",
      async () => {
        await settle();
        await tab.run((_, pick) => {
          const key = Object.keys(localStorage).sort()[Math.floor(pick * localStorage.length)];
          localStorage[key] = localStorage[key].slice(0, -3);
        }, roll());
        await tab.reload();
      },
    ],
  ].flatMap(([weight, ...action]) => Array(weight).fill(action));

  const latest = [];
  for (let step = 0; step < steps; step++) {
    const [name, act] = oneOf(actions);
    latest.push(name);
    await act();
    const where = `step ${step}, after ${latest.slice(-8).join(", ")}`;
    deepStrictEqual([...(await ask("disagreements()")), ...logged], [], where);
  }
}

for (let done = 0; done < STEPS; done += STEPS_A_PLAYER) {
  const [seed, steps] = [SEED + done, Math.min(STEPS - done, STEPS_A_PLAYER)];
  test(`screen, state and save agree through ${steps} random steps, seed ${seed}`, async ({
    game,
    context,
    site,
  }) => {
    test.setTimeout(60_000 + steps * 400);
    await playAtRandom({ game, context, site }, seed, steps);
  });
}
