// The site's page: its address configures the element. This runs before the element is defined.

import { keepEverything, keepStart } from "./offline.ts";

const PARAMETERS = "size rules seed board storage-key theme lang heading without".split(" ");

const game = document.querySelector("game-2048") as HTMLElement;
const query = new URLSearchParams(location.search);
for (const name of PARAMETERS) {
  const value = query.get(name);
  if (value !== null) game.setAttribute(name, value);
}

/** Changes since the link was opened. The first is the shared game arriving. */
let changes = 0;

function openSharedGame(): void {
  const record = new URLSearchParams(location.hash.slice(1)).get("record");
  if (record === null) return;
  game.removeAttribute("replay");
  changes = 0;
  game.setAttribute("replay", record);
}
openSharedGame();
addEventListener("hashchange", openSharedGame);

// Once the player has moved on from the shared game, a reload must not bring it back.
game.addEventListener("game-change", () => {
  if (++changes > 1 && location.hash.includes("record=")) {
    history.replaceState(null, "", location.pathname + location.search);
  }
});

// The page around the game takes its language and its colour.
function follow(frame: HTMLElement): void {
  document.documentElement.lang = frame.lang;
  const colour = getComputedStyle(frame).backgroundColor;
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
  keepStart(frame.lang);
}

game.addEventListener(
  "game-change",
  () => {
    const frame = game.shadowRoot?.firstElementChild as HTMLElement;
    new MutationObserver(() => follow(frame)).observe(frame, {
      attributeFilter: ["lang", "data-theme"],
    });
    follow(frame);
  },
  { once: true },
);

for (const sign of ["pointerdown", "game-move"]) {
  game.addEventListener(sign, keepEverything, { once: true });
}
