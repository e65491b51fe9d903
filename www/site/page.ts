// The site's page. This runs before the element is defined.

import { COACH_EVENT, LOOK_EVENT, type Shown } from "../element/events.ts";
import { followAddress } from "./address.ts";
import { cacheEssentials, cacheEverything } from "./offline.ts";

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

// The page around the game takes its language and its colour.
function follow({ language, background }: Shown): void {
  // Setting `lang` recalculates every style, even when the value is the same.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  // The rest can wait until the game has been drawn.
  requestAnimationFrame(() =>
    setTimeout(() => {
      document.querySelector("[name=theme-color]")?.setAttribute("content", background());
      cacheEssentials(language);
    }),
  );
}

game.addEventListener(LOOK_EVENT, ({ detail }) =>
  game.ready.then(
    () => follow(detail),
    () => {},
  ),
);

for (const sign of ["pointerdown", "game-move", COACH_EVENT]) {
  game.addEventListener(sign, cacheEverything, { once: true });
}
