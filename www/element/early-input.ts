// Keeps the keys and swipes that a player makes before the wasm has arrived. Rust plays them later,
// in `Input::play_early`, and is the one that knows what they mean.

/** Input beyond this is dropped, so that a long download cannot end in a game that plays itself. */
const MOST_EVENTS = 60;

/**
 * Records input until `signal` aborts. Returns a function that stops recording and gives the events.
 * `hasPageKeys` says whether keys play wherever the focus is.
 */
export function recordEarlyInput(
  frame: HTMLElement,
  hasPageKeys: () => boolean,
  signal: AbortSignal,
): () => Event[] {
  const events: Event[] = [];
  const recording = new AbortController();
  signal.addEventListener("abort", () => recording.abort(), recording);
  const record = (event: Event): void => {
    if (events.length < MOST_EVENTS) events.push(event);
  };

  const { body, documentElement } = frame.ownerDocument;
  const recordKey = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const hasNoFocus = path[0] === body || path[0] === documentElement;
    const isForGame = path.includes(frame) || (hasNoFocus && hasPageKeys());
    if (!isForGame || event.defaultPrevented || frame.hasAttribute("data-unseen")) return;
    // An arrow that will move the tiles must not scroll the page as well.
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (/^Arrow/.test(event.key) && !isShortcut) event.preventDefault();
    if (!event.repeat) record(event);
  };
  frame.ownerDocument.addEventListener("keydown", recordKey, recording);

  // Where a pointer lands and lifts is enough to tell a swipe. It may lift outside the element.
  frame.addEventListener("pointerdown", record, recording);
  for (const name of ["pointerup", "pointercancel"]) {
    frame.ownerDocument.addEventListener(
      name,
      (event) => events.length && record(event),
      recording,
    );
  }

  return () => {
    recording.abort();
    return events;
  };
}
