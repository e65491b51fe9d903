// The preview: a real game element with the draft as its edition.

import { LOOK_EVENT } from "../element/events.ts";
import type { Game2048Element } from "../element/game-2048.ts";
import { showColours } from "./colours.ts";
import { onChange, tileValues, work } from "./draft.ts";
import { find } from "./page.ts";

const SIDE = 4;
/** The arrows that show a newcomer how to move would hide the pictures, and "Tap to play" the tip. */
const NO_PROMPTS = `.row::after { display: none }
  .message p { --wake: none; --tap: none; --tip: visible }`;

const game = find<Game2048Element>("game-2048");
let deals = 0;

/** The largest tile is at the bottom right, and the others snake up from it. */
function deal(tiles: number[]): void {
  const rows = Array.from({ length: SIDE }, (_, row) => {
    const cells = Array.from({ length: SIDE }, (_, place) => tiles[row * SIDE + place] ?? 0);
    return row % 2 ? cells : cells.reverse();
  });
  game.board = rows.reverse();
  // With no earlier game to offer, the game shows its tip and its legend.
  game.storageKey = `preview-${deals++}`;
}

/** With the goal on the board the game would be won, and with no gap it would be over. */
const showTiles = (): void =>
  deal(
    tileValues()
      .reverse()
      .slice(1, SIDE * SIDE),
  );

export function setUpPreview(): void {
  game.shadowRoot?.append(
    Object.assign(document.createElement("style"), { textContent: NO_PROMPTS }),
  );
  let goal: number | undefined;
  onChange(() => {
    // An empty edition would follow the system, and the pickers show the light theme's colours.
    game.edition = { theme: "classic", ...work.draft };
    if (goal !== (work.draft.goal ?? 2048)) showTiles();
    goal = work.draft.goal ?? 2048;
  });
  game.addEventListener(LOOK_EVENT, showColours);
  find("#show-all").onclick = showTiles;
  find("#show-win").onclick = () => {
    const [, half = 0, ...rest] = tileValues().reverse();
    deal([half, half, ...rest.slice(0, 6)]);
    game.focus();
  };
}
