// Runs in the page: puts a `<game-2048>` into each state that the layout has to hold.

import { GROUP_OF } from "./menu.mjs";
import { standIn } from "./stand-in.mjs";

const LAST_MOVE = "2,4,8,16/32,64,128,256/512,1024,2,4/8,16,32,32";
const LAST_MOVE_WINS = "1024,1024,8/16,32,64/8,16,32";
const SAMPLE = "2x4-1_¾ú0¾ûQ¾úhÜ1j¾Âi78yjÓy9pO2êx";
const LONG_NAME = "Maximiliane Wolkenberger";
const WINNING = "1024,1024,4,2/256,128,16,0/4,8,0,0/2,0,0,0";

export const find = (game, selector) => game.shadowRoot.querySelector(selector);

export async function until(read) {
  const deadline = performance.now() + 20_000;
  while (!read()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${read}`);
    await new Promise((later) => setTimeout(later, 2));
  }
  return read();
}

async function mount(attributes = {}, load = async () => null) {
  const game = document.createElement("game-2048");
  game.storage = { load, save: async () => {} };
  for (const [name, value] of Object.entries({ lang: "en", ...attributes })) {
    game.setAttribute(name, value);
  }
  // A transparent element is laid out and hit-tested as usual, but the browser need not draw it.
  game.style = "position: fixed; top: 0; left: 0; width: 390px; height: 720px; opacity: 0";
  document.body.replaceChildren(game);
  await game.ready;
  return game;
}

function play(game, turns = Number.POSITIVE_INFINITY) {
  for (let press = 0; game.state.moves < turns && !game.state.over; press++) {
    game.move(["left", "down", "right", "up"][press % 4]);
  }
  return game;
}

/** Presses each of these in turn: a selector, or a control's English name. */
async function press(game, ...names) {
  const controls = () => [...game.shadowRoot.querySelectorAll("dialog :is(button, label)")];
  const named = (name) =>
    controls().find(
      (it) =>
        (it.ariaLabel ??
          it.querySelector("[data-described] span")?.textContent ??
          it.textContent) === name,
    );
  for (const name of names) {
    (await until(() => (/^[.[]/.test(name) ? find(game, name) : named(name)))).click();
  }
  return game;
}

async function showing(game, selector) {
  await until(() => find(game, selector));
  return game;
}

const menu = (game, ...names) =>
  press(game, "[data-action=menu]", ...[GROUP_OF[names[0]] ?? []].flat(), ...names);
const own = async (turns, attributes) => play(await mount({ seed: "7", ...attributes }), turns);
const ended = (game) => showing(play(game), ".ways-on");
const withClock = (game) => menu(game, "Settings", "Clock and move count", "[data-action=close]");

async function begin(options, turns) {
  const game = await own(5);
  game.newGame(options);
  return play(game, turns);
}

async function race(turns) {
  const { record } = await own();
  const game = await mount({
    "data-site": "",
    seed: "7",
    "data-challenge": record,
    "data-from": LONG_NAME,
  });
  return showing(play(game, turns), ".friend");
}

async function hint(size) {
  return showing(
    await press(await own(Number.parseInt(size, 10) * 4, { size }), "[data-action=hint]"),
    ".arrow",
  );
}

async function severalGames() {
  const game = await own();
  game.newGame({ seed: "8", size: 5 });
  play(game, 300).newGame({ seed: "9", size: 4 });
  return play(game, 40);
}

const page =
  (selector, ...names) =>
  async () =>
    showing(await menu(await severalGames(), ...names), selector);

/** A contest whose server is a stand-in, which `stand-in.mjs` describes. */
async function contest(options, selector = ".ranks") {
  const { record } = await own(options?.moves ?? 9, { size: 3 });
  standIn({ record, ...options });
  return showing(await mount({ "data-site": "", contest: "1" }), selector);
}

const attempt = (options) => contest({ isPlaying: true, ...options }, ".neighbours");
const endedEarly = async () => press(await attempt(), "[data-action=new]", "End it here");
const closing = async (game) =>
  press(await showing(await game, "dialog .ranks"), "[data-action=close]");

async function reconnecting() {
  const game = await attempt();
  for (const direction of ["left", "down", "right"]) game.move(direction);
  return showing(game, ".contest-tip");
}

async function contestOver() {
  const game = await contest({ isPlaying: true, moves: Number.POSITIVE_INFINITY }, ".ways-on");
  return closing(press(game, ".ways-on [data-action=contest]", "End it here"));
}

export const FIRST_SCREEN = {
  "first visit": () => mount(),
  "lesson offered": async () => showing(await own(4), ".offer"),
  "in play": () => own(90),
  "today waiting": async () => withClock(await own(20, { "data-site": "", seed: "" })),
  milestone: async () => {
    const game = await own(20);
    game.newGame({ seed: "8" });
    for (let turns = 1; !find(game, ".milestone"); turns++) play(game, turns);
    return game;
  },
  "daily, over": async () => ended(await menu(await own(5), "Today", "Play today’s game")),
  relentless: () => own(9, { rules: "relentless" }),
  daily: async () => menu(await withClock(await own(5)), "Today", "Play today’s game"),
  practice: () => begin({ board: "131072,131072,16384/1024,512,4/0,0,0" }, 1),
  "race, start": () => race(0),
  race: async () => withClock(await race(60)),
  watching: async () => {
    const game = await menu(await own(5, { size: 5 }), "Watch the coach", "Slow");
    return showing(game, ".arrow");
  },
  watched: async () => {
    const game = await menu(await own(5, { size: 5 }), "Watch the coach", "Slow");
    return press(game, ".board");
  },
  redo: async () => press(await own(30), "[data-action=undo]"),
  "way back": () => begin({}, 0),
  hint: () => hint(5),
  "hint, 3×3": () => hint(3),
  "hint, 8×8": () => hint(8),
  "hint, 3×4": () => hint("3x4"),
  "hint, 8×2": () => hint("8x2"),
  "2×8": () => own(20, { size: "2x8" }),
  "over, 2×4": async () => ended(await own(0, { size: "2x4" })),
  "over, 4×2": async () => ended(await own(0, { size: "4x2" })),
  splits: async () => showing(await withClock(await own(700, { size: 6 })), ".splits"),
  won: () => begin({ board: WINNING, seed: "1" }, 1),
  over: async () => ended(await own(0)),
  "over, short of the best": async () => {
    const game = await own(undefined, { rules: "relentless" });
    game.newGame({ seed: "3" });
    return ended(game);
  },
  "over, with a way back": async () => ended(await begin({ board: LAST_MOVE, seed: "1" }, 0)),
  "won and over": async () => ended(await begin({ board: LAST_MOVE_WINS, seed: "1" }, 0)),
  "race, over": async () => press(await showing(await race(), ".sides"), "[data-action=close]"),
  "contest, outside": () => closing(contest()),
  "contest, in play": () => attempt(),
  "contest, reconnecting": reconnecting,
  "contest, ended early": async () => closing(showing(await endedEarly(), ".news strong")),
  "contest, over": contestOver,
  "live race": () => attempt({ phase: "running" }),
  unsaved: () => mount({}, () => Promise.reject(new Error("denied"))),
  "bad board": () => mount({ board: "2,4,3/0,0,0/0,0,0" }),
};

const BEST_MOVE = ".way[data-grade=grade-best]";

export const SCREENS = {
  menu: page(".menu"),
  study: page(".described", "Study"),
  "size and rules": page(".choices", "Size and rules"),
  "other sizes": async () => menu(await own(5, { size: "7x2" }), "Size and rules"),
  "how to play": page(".example", "How to play"),
  "daily page": page(".days", "Today"),
  share: page(".postcard", "Share"),
  "more ways to share": page("details[open]", "Share", ".sections summary"),
  "QR code": page(".qr-code", "Share", "Show a QR code"),
  history: page(".games .actions", "History", "More"),
  statistics: page(".chart", "Statistics"),
  settings: page(".swatch", "Settings"),
  keys: page(".shortcuts", "Settings", "Keys and controls"),
  export: page(".picker", "Export and import"),
  "set up": page(".brushes", "Set up a position"),
  "set up, 8×2": async () => menu(await own(5, { size: "8x2" }), "Set up a position"),
  "import, partly refused": async () => {
    const game = await menu(await own(5), "Export and import");
    const field = await until(() => find(game, "textarea"));
    field.value = `${SAMPLE} ${SAMPLE.slice(0, -1)}`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return showing(await press(game, "Import this text"), ".refusals");
  },
  autoplay: page(".links", "Watch the coach"),
  analysis: async () =>
    showing(await menu(await own(undefined, { size: 3 }), "Analysis"), ".moments button"),
  "analysis, a line": async () => {
    const game = await showing(await menu(await own(5), "Analysis", "Analyse"), BEST_MOVE);
    return showing(await press(await press(game, "Figures"), BEST_MOVE), ".comment [data-grade]");
  },
  "before an analysis": page("[data-page=unfinished-game]", "Analysis"),
  drills: page(".drills", "Drills"),
  drill: page(".drill", "Drills", ".drills .link"),
  "own drill": page(".drill-form", "Analysis", "Analyse", "Drill this position"),
  lessons: page(".course", "Lessons"),
  lesson: page("[data-phase=wrong]", "Lessons", "5Avoid up", "Up"),
  puzzles: page(".entry", "Puzzles"),
  puzzle: page(".exercise .arrow", "Puzzles", ".entry", "Show the move"),
  "contest, new": () => contest({ used: 0 }),
  "contest, result": async () => showing(await endedEarly(), ".news strong"),
  "contest, open": async () => press(await attempt(), "[data-action=new]"),
  "contest, other device": async () =>
    showing(await press(await contest(), "Move to another device"), ".code"),
  "contest, closed": () => contest({ closed: true }),
  "live race, lobby": () => contest({ phase: "lobby" }, ".invitation"),
  "live race, countdown": () => contest({ phase: "countdown" }, ".get-ready"),
  "live race, podium": () => contest({ phase: "over" }, ".podium"),
  result: async () => showing(await race(), ".sides"),
};

export const STATES = { ...FIRST_SCREEN, ...SCREENS };

export async function speak(game, language) {
  game.setAttribute("lang", language);
  await until(() => find(game, ".frame").lang === language);
}

/** Resolves when the words have been fitted and all motion is at its end. It waits for no frame. */
export async function resize(game, [width, height], hasButtons = false) {
  Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
  // The game fits its text whenever this attribute changes, without waiting for the next frame.
  const frame = find(game, ".frame");
  frame.toggleAttribute("data-buttons", !hasButtons);
  frame.toggleAttribute("data-buttons", hasButtons);
  await null;
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
}
