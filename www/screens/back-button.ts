// Gives each page of the dialog an entry in the browser's history, so that Back turns back a page.
//
// Closing the dialog leaves its entries in place, because going back in history could cancel a
// navigation that the player has started. The next dialog reuses them, and Back skips them.

/** A history entry. Page 0 is the game itself, and the entries pushed on top of it share its `run`. */
interface Entry {
  run: number;
  page: number;
}

let shown: Entry | undefined;
/** The current address. The game updates only the current entry, so older ones are stale. */
let address = "";
let onBack: (() => void) | undefined;

export function catchBackButton(depth: number, reply: () => void, signal: AbortSignal): void {
  // This replaces the handler in `www/site/page.ts`.
  window.onpopstate = follow;
  addEventListener("game-change", noteAddress);
  noteAddress();
  if (!shown) {
    shown = (history.state as Entry | null) ?? { run: Math.random(), page: 0 };
    history.replaceState(shown, "");
  }
  while (shown.page < depth) {
    shown = { run: shown.run, page: shown.page + 1 };
    history.pushState(shown, "");
  }
  onBack = reply;
  signal.addEventListener("abort", () => {
    if (onBack === reply) onBack = undefined;
  });
}

function noteAddress(): void {
  address = location.href;
}

function follow({ state }: PopStateEvent): void {
  const [left, entry] = [shown, state as Entry | null];
  // Any other entry is a link that the player has opened.
  shown = entry && entry.run === left?.run ? entry : undefined;
  if (!shown || !left) return;
  history.replaceState(shown, "", address);
  if (shown.page >= left.page) return;
  if (onBack) onBack();
  else history.back();
}
