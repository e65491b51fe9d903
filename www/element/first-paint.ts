// What the player saw last. The next visit paints it at once, while the wasm and the library load.
// These are only copies in localStorage: the game never reads them back, and draws over them.

import type { Look } from "./look.ts";
import { getJson, setItem } from "./storage/local-storage.ts";
import type { State } from "./types.ts";

const LOOK_KEY = "game-2048-first-paint";
const BOARD_KEY = "game-2048-first-board";
/** Writing to localStorage after every move would make each about 5% slower. */
const NOTE_DELAY_MS = 3000;

/** An element whose values of these differ opens another game. */
const DECIDING_ATTRIBUTES =
  "storage-key size rules seed board locked replay data-challenge data-edition";

interface Board extends Pick<State, "board"> {
  attributes: string;
  /** These two are as the header showed them, in the player's language. */
  score?: string | null;
  best?: string | null;
}

const attributesOf = (element: Element): string =>
  JSON.stringify(DECIDING_ATTRIBUTES.split(" ").map((name) => element.getAttribute(name)));

export function noteLook(look: Look): void {
  setItem(LOOK_KEY, Object.values(look).some(Boolean) ? JSON.stringify(look) : undefined);
}

export const notedLook = (): Look | undefined => getJson(LOOK_KEY);

/** Notes the element's board as it changes, until `signal` aborts. */
export function keepNotingBoard(
  element: HTMLElement,
  isAllowed: () => boolean,
  signal: AbortSignal,
): void {
  let unnoted: State | undefined;
  let timer: ReturnType<typeof setTimeout>;
  const note = (): void => {
    // A game that is only watched is not the one that the next visit opens.
    if (unnoted && unnoted.kind !== "watching" && isAllowed()) noteBoard(element, unnoted);
    unnoted = undefined;
    clearTimeout(timer);
  };
  const noteSoon = ({ detail }: CustomEvent<State>): void => {
    if (!unnoted) timer = setTimeout(note, NOTE_DELAY_MS);
    unnoted = detail;
  };
  element.addEventListener("game-change", noteSoon, { signal });
  document.addEventListener("visibilitychange", note, { signal });
  addEventListener("pagehide", note, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

function noteBoard(element: Element, { board }: State): void {
  const [score, best] = ["score", "best"].map(
    (name) => element.shadowRoot?.querySelector(`[part=${name}]`)?.textContent,
  );
  const noted: Board = { attributes: attributesOf(element), board, score, best };
  setItem(BOARD_KEY, JSON.stringify(noted));
}

/** Gives the layout the board's shape, as `src/dom/play/view.rs` will, so that nothing shifts then. */
function setSize(root: ShadowRoot, rows?: number | string, columns?: number | string): void {
  const { style } = root.querySelector(".game") as HTMLElement;
  style.setProperty("--rows", String(rows ?? ""));
  style.setProperty("--columns", String(columns ?? ""));
}

/** Draws the noted board as `src/dom/play/tiles.rs` would. Returns whether there is one for this element. */
export function paintNotedBoard(root: ShadowRoot): boolean {
  const noted = getJson<Board>(BOARD_KEY);
  if (noted?.attributes !== attributesOf(root.host)) {
    const [, rows, columns] = /([2-8])\D+([2-8])/.exec(root.host.getAttribute("size") ?? "") ?? [];
    setSize(root, rows, columns);
    return false;
  }
  const part = (name: string): HTMLElement => root.querySelector(`[part=${name}]`) as HTMLElement;
  const add = (parent: Element, className: string): HTMLElement =>
    parent.appendChild(Object.assign(document.createElement("div"), { className }));

  const board = part("board");
  board.replaceChildren();
  setSize(root, noted.board.length, noted.board[0]?.length);
  for (const values of noted.board) {
    const row = add(board, "row");
    row.setAttribute("aria-hidden", "true");
    for (const value of values) {
      const tile = add(add(row, "slot"), "tile");
      tile.dataset.val = String(value);
      tile.textContent = value ? String(value) : "";
    }
  }
  part("score").textContent = String(noted.score);
  part("best").textContent = String(noted.best);
  return true;
}
