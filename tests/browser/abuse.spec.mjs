// A seeded random player. `STEPS=100000 npx playwright test abuse` makes it a long run.

import { centre, expect, fingers, Game, test } from "./fixtures.mjs";

const STEPS = Number(process.env.STEPS ?? 150);
const SEED = Number(process.env.SEED ?? 1);
const KEYS = "ArrowLeft ArrowDown ArrowRight ArrowUp a s d w".split(" ");
const STRAY_KEYS = "u Shift+U Control+z t Escape Tab Enter Space b 3 r".split(" ");
const WINDOWS = [
  [390, 844],
  [640, 360],
  [280, 250],
  [1366, 768],
];

/** Runs in each page: storage refuses writes while `isFull` is set. */
function breakableStorage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}

/** Runs in the page. Returns whatever is wrong between screen, state and saved record. */
function disagreements(game, checksSave) {
  const { board, score, best, moves, over } = game.state;
  const part = (selector) => game.shadowRoot.querySelector(selector);
  const tiles = [...part("[part=board]").querySelectorAll(".tile")];
  const pairs = {
    tiles: [tiles.map((tile) => tile.dataset.val), board],
    numbers: [tiles.map((tile) => tile.textContent || 0), board],
    scores: [
      [part("[part=score]").textContent, part("[part=best]").textContent],
      [score, best],
    ],
    over: [part("[part=status] [data-action=review]") !== null, over],
    crashed: [part("[data-failed]") !== null, false],
  };
  if (checksSave) {
    // A second element that is given a copy of storage shows what a reload would find.
    window.reader?.remove();
    window.reader = Object.assign(document.createElement("game-2048"), { hidden: true });
    const [copy, { record }] = [JSON.stringify({ ...localStorage }), game];
    reader.storage = { load: async () => copy, save: async () => {} };
    const shelter = document.createElement("div");
    shelter.attachShadow({ mode: "closed" }).append(reader);
    document.body.append(shelter);
    return reader.ready.then(() => {
      pairs.saved = [
        [reader.record, reader.state.moves],
        [record, moves],
      ];
      shelter.remove();
      return Object.entries(pairs).filter(([, [one, other]]) => `${one}` !== `${other}`);
    });
  }
  return Object.entries(pairs).filter(([, [one, other]]) => `${one}` !== `${other}`);
}

/** Runs in the page. The middle of one of the controls in view, chosen by `pick` from 0 to 1. */
function someControl(game, pick) {
  const root = game.shadowRoot;
  const controls = (root.querySelector("dialog[open]") ?? root).querySelectorAll(
    "button,[type=radio],[type=checkbox],[type=range]",
  );
  const shown = [...controls].filter((control) => control.checkVisibility() && !control.disabled);
  const control = shown[Math.floor(pick * shown.length)];
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

test.use({ hasTouch: true, acceptDownloads: false });

test(`screen, state and save agree through ${STEPS} random steps`, async ({
  game,
  context,
  site,
}) => {
  test.setTimeout(60_000 + STEPS * 400);
  let dice = SEED;
  const roll = () => {
    dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0;
    return dice / 2 ** 32;
  };
  const oneOf = (list) => list[Math.floor(roll() * list.length)];
  const logged = [];
  context.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await context.addInitScript(breakableStorage);
  context.on("page", (page) => page.on("filechooser", () => {}));

  const tabs = [];
  for (const tab of [game, new Game(await context.newPage(), site)]) {
    tabs.push(Object.assign(await tab.open(), { touch: await fingers(tab.page) }));
  }
  let [tab, isFull] = [tabs[0], false];
  const setFull = async (full) => {
    isFull = full;
    await tab.run((_, full) => Object.assign(window, { isFull: full }) && null, full);
  };
  /** Stops autoplay, and lets this tab's next move reach storage. */
  const settle = async () => {
    await setFull(false);
    await tab.press("Escape");
    await tab.run((element) => element.resume());
  };

  const actions = [
    [40, "key", () => tab.press(oneOf(KEYS))],
    [12, "stray key", () => tab.press(oneOf(STRAY_KEYS))],
    [
      8,
      "swipe",
      async () => tab.touch.swipe(await centre(tab.board), [roll() * 160 - 80, roll() * 160 - 80]),
    ],
    [22, "click", async () => tab.page.mouse.click(...(await tab.run(someControl, roll())))],
    [6, "close", () => tab.press("Escape")],
    [3, "burst", () => tab.play(1 + Math.floor(roll() * 60))],
    [
      2,
      "resize",
      ([width, height] = oneOf(WINDOWS)) => tab.page.setViewportSize({ width, height }),
    ],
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
        await tab.page.waitForTimeout(50);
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
  for (let step = 0; step < STEPS; step++) {
    const [name, act] = oneOf(actions);
    latest.push(name);
    await act();
    const where = `step ${step}, after ${latest.slice(-8).join(", ")}`;
    expect(await tab.run(disagreements, !isFull), where).toEqual([]);
    expect(logged, where).toEqual([]);
  }
});
