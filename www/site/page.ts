// The site's page. This runs before the element is defined.

import { followAddress } from "./address.ts";
import { keepEverything, keepStart } from "./offline.ts";

const game = document.querySelector("game-2048") as HTMLElementTagNameMap["game-2048"];
followAddress(game);

if (parent !== window) {
  const address = new URL(FRAMED_SCRIPT, import.meta.url).href;
  // The parent may speak before the module is here.
  const early: MessageEvent[] = [];
  const hold = (event: MessageEvent): number => early.push(event);
  addEventListener("message", hold);
  import(address).then(({ framed }: typeof import("./framed.ts")) => {
    removeEventListener("message", hold);
    framed(game, early);
  }, console.error);
}

// The page around the game takes its language and its colour.
function follow(frame: HTMLElement): void {
  document.documentElement.lang = frame.lang;
  // The rest can wait until the game has been drawn.
  requestAnimationFrame(() =>
    setTimeout(() => {
      const colour = getComputedStyle(frame).backgroundColor;
      document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
      keepStart(frame.lang);
    }),
  );
}

game.addEventListener(
  "game-change",
  () => {
    const frame = game.shadowRoot?.firstElementChild as HTMLElement;
    const attributeFilter = ["lang", "data-theme"];
    new MutationObserver(() => follow(frame)).observe(frame, { attributeFilter });
    follow(frame);
  },
  { once: true },
);

for (const sign of ["pointerdown", "game-move", "game-2048-coach"]) {
  game.addEventListener(sign, keepEverything, { once: true });
}
