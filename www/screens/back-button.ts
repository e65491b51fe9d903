// Gives each page of the dialog an entry in the browser's history, so that Back turns back a page.
//
// Closing the dialog leaves its entries where they are, since going back in history could cut across
// a navigation of the player's own. They serve the next dialog, and Back passes over them.

/** Entries that were made above the same one share a `run`. That one is page 0. */
interface Entry {
  run: number;
  page: number;
}

let shown: Entry | undefined;
/** The game keeps the address up to date, but only in the entry on show. */
let address = "";
let onBack: (() => void) | undefined;

export function catchBackButton(depth: number, reply: () => void, signal: AbortSignal): void {
  // It takes over from the one in `www/site/page.ts`.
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
