// Stops the portal's page from scrolling. In older browsers `overscroll-behavior` does nothing for
// a box with nothing to scroll, so wheel and key events are cancelled here.

const DOWNWARDS: Record<string, number> = {
  ArrowUp: -1,
  PageUp: -1,
  Home: -1,
  ArrowDown: 1,
  PageDown: 1,
  End: 1,
  " ": 1,
  ArrowLeft: 0,
  ArrowRight: 0,
};

function canScroll(box: EventTarget, way: number): boolean {
  if (!(box instanceof Element) || !/auto|scroll/.test(getComputedStyle(box).overflowY))
    return false;
  const room = way < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop;
  return way !== 0 && room >= 1;
}

function cancelUnlessScrollable(event: Event, way: number): void {
  if (!event.composedPath().some((box) => canScroll(box, way))) event.preventDefault();
}

export function preventScrolling(game: HTMLElement): void {
  document.documentElement.style.overscrollBehavior = "none";
  // With Ctrl the wheel zooms.
  addEventListener(
    "wheel",
    (it) => it.ctrlKey || cancelUnlessScrollable(it, Math.sign(it.deltaY)),
    {
      passive: false,
    },
  );
  const cancelKey = (event: KeyboardEvent): void => {
    const [way, target] = [DOWNWARDS[event.key], event.composedPath()[0] as Element];
    const controls = `input,textarea,select${event.key === " " ? ",button,summary" : ""}`;
    if (way !== undefined && !event.altKey && !target.matches(controls))
      cancelUnlessScrollable(event, way);
  };
  // Keys in the dialog never reach the window. Outside it the game takes the arrows itself, and
  // would ignore one that had been cancelled.
  game.shadowRoot?.querySelector("dialog")?.addEventListener("keydown", cancelKey);
  addEventListener("keydown", (event) => /^Arrow/.test(event.key) || cancelKey(event));
}
