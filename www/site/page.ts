// The site's page. This runs before the element is defined.

import { LOOK_EVENT, type Shown } from "../element/events.ts";
import { followAddress } from "./address.ts";
import { noteSketch } from "./sketch.ts";

const RETRY_MS = 60_000;

const game = document.querySelector("game-2048") as HTMLElementTagNameMap["game-2048"];
followAddress(game);

// After a reload, Back skips the history entries of a dialog that is no longer open.
const openedAt = history.state?.page;
window.onpopstate = ({ state }) => state?.page < openedAt && history.back();

if (parent !== window) {
  const address = new URL(FRAMED_SCRIPT, import.meta.url).href;
  // The parent may post messages before the module has loaded.
  const early: MessageEvent[] = [];
  const hold = (event: MessageEvent): number => early.push(event);
  addEventListener("message", hold);
  import(address).then(({ framed }: typeof import("./framed.ts")) => {
    removeEventListener("message", hold);
    framed(game, early);
  }, console.error);
}

/** Runs work that can wait until the game has been drawn. */
const afterPaint = (work: () => void): number => requestAnimationFrame(() => setTimeout(work));

// The page around the game takes its language and its colour.
function follow({ language, background }: Shown): void {
  // Setting `lang` recalculates every style, even when the value is the same.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  afterPaint(() =>
    document.querySelector("[name=theme-color]")?.setAttribute("content", background()),
  );
}

game.addEventListener(LOOK_EVENT, ({ detail }) =>
  game.ready.then(
    () => follow(detail),
    () => {},
  ),
);

let isOwnGame = false;
game.addEventListener("game-change", ({ detail }) => {
  isOwnGame = detail.kind !== "watching";
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden || game.getAttribute("without")?.includes("saving")) return;
  // An edition's tiles may be pictures, which a sketch cannot show.
  const hasEdition = game.edition || game.hasAttribute("data-edition");
  noteSketch(isOwnGame && !hasEdition ? game.shadowRoot : undefined);
});

const played = new Promise((resolve) => {
  for (const sign of ["pointerdown", "game-move"]) game.addEventListener(sign, resolve);
});

/** A retry needs a new address, because browsers remember a failed import. */
function loadUpdates(query = ""): void {
  import(new URL(UPDATES_SCRIPT + query, import.meta.url).href).then(
    (updates: typeof import("./updates.ts")) => updates.watchForUpdates(game, played),
    () => {
      // The host may have removed that file with this version. The next visit then gets the new page.
      fetch(location.href, { cache: "reload" }).catch(() => {});
      setTimeout(loadUpdates, RETRY_MS, `?${Date.now()}`);
    },
  );
}

// A game that cannot load needs a new version most of all.
customElements
  .whenDefined("game-2048")
  .then(() => game.ready)
  .then(
    () => afterPaint(loadUpdates),
    () => loadUpdates(),
  );
