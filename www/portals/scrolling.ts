// Keeps the portal's page still. In older browsers `overscroll-behavior` does nothing for a box that
// has nothing to scroll, so the wheel and the keys are held here.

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

function hold(event: Event, way: number): void {
  if (!event.composedPath().some((box) => canScroll(box, way))) event.preventDefault();
}

export function holdScrolling(game: HTMLElement): void {
  document.documentElement.style.overscrollBehavior = "none";
  // With Ctrl the wheel zooms.
  addEventListener("wheel", (it) => it.ctrlKey || hold(it, Math.sign(it.deltaY)), {
    passive: false,
  });
  const holdKey = (event: KeyboardEvent): void => {
    const [way, target] = [DOWNWARDS[event.key], event.composedPath()[0] as Element];
    const users = `input,textarea,select${event.key === " " ? ",button,summary" : ""}`;
    if (way !== undefined && !event.altKey && !target.matches(users)) hold(event, way);
  };
  // Keys in the dialog never reach the window. Outside it the game takes the arrows itself, and
  // would ignore one that was held already.
  game.shadowRoot?.querySelector("dialog")?.addEventListener("keydown", holdKey);
  addEventListener("keydown", (event) => /^Arrow/.test(event.key) || holdKey(event));
}
