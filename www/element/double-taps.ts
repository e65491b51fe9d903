// Keeps a second tap from pressing what the first one has put under the finger, on every screen. It
// is here, and not in Rust, because it must also know of taps from before a screen's code had loaded.

const CONTROLS = "button,label,summary,input,select,textarea";
/** The dimmed area lies under all of the dialog, so it counts only where a finger really meets it. */
const PRESSABLE = `${CONTROLS},[data-action]`;
/** A tap this soon after a finger lifted, or after the control under it changed, was not aimed. */
const MOMENT_MS = 400;
/** How far apart the two halves of a double tap may be. */
const NEAR_PIXELS = 30;

/** The last tap or swipe that was let through. */
interface Contact {
  x: number;
  y: number;
  time: number;
  /** How near the next tap has to be to count as a part of this one. */
  reach: number;
  /** The controls that were near it, each with its text. A screen may reuse a button for another. */
  controls: Map<Element | null, string | null | undefined>;
}

export function guardDoubleTaps(root: ShadowRoot, signal: AbortSignal): void {
  const options = { capture: true, signal };
  let last: Contact | undefined;
  let isFinger = false;
  let isUnaimed = false;
  let textUnderFinger: string | null | undefined;

  const controlAt = (x: number, y: number): Element | null =>
    root.elementFromPoint(x, y)?.closest(PRESSABLE) ?? null;

  const land = ({ x, y, timeStamp, pointerType }: PointerEvent): void => {
    const control = controlAt(x, y);
    isFinger = pointerType !== "mouse";
    textUnderFinger = control?.textContent;
    isUnaimed =
      !!last &&
      timeStamp - last.time < MOMENT_MS &&
      Math.hypot(x - last.x, y - last.y) < last.reach &&
      !(last.controls.has(control) && last.controls.get(control) === textUnderFinger);
    if (isUnaimed) return;
    // A move can end the game, and the player's next one may land anywhere.
    const isMove = root.elementFromPoint(x, y)?.closest(".stage,.pad");
    const reach = isMove ? Number.POSITIVE_INFINITY : NEAR_PIXELS;
    const isNear = (it: Element): boolean => {
      const { left, right, top, bottom } = it.getBoundingClientRect();
      const isShown = right > left && !it.closest("[inert]");
      return isShown && Math.max(left - x, x - right, top - y, y - bottom) < reach;
    };
    const near = [control, ...[...root.querySelectorAll(CONTROLS)].filter(isNear)];
    last = {
      x,
      y,
      time: timeStamp,
      reach,
      controls: new Map(near.map((it) => [it, it?.textContent])),
    };
  };

  // Only clicks are refused, so a swipe is never lost.
  const refuse = (event: MouseEvent): void => {
    // `detail` counts the clicks in a row, as the user's system defines them. It is 0 for a key.
    const isTapOrDoubleClick = isFinger ? event.detail > 0 : event.detail > 1;
    if (!isUnaimed || !isTapOrDoubleClick) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // A screen reader may send the next click with no touch before it.
    if (event.type === "click") isUnaimed = false;
  };

  // Each tap starts the moment again, for a player who goes on tapping after the game has ended.
  const restart = (): void => {
    if (last) last.time = performance.now();
  };

  // A screen that was slow to load may appear just as an impatient finger taps again.
  const changes = new MutationObserver(() => {
    const text = last && isFinger ? controlAt(last.x, last.y)?.textContent : textUnderFinger;
    if (text !== textUnderFinger) restart();
    textUnderFinger = text;
  });
  for (const area of root.querySelectorAll(".message,dialog"))
    changes.observe(area, { childList: true, subtree: true });
  signal.addEventListener("abort", () => changes.disconnect());

  const frame = root.firstElementChild as HTMLElement;
  frame.addEventListener("pointerdown", land, options);
  frame.addEventListener("pointerup", restart, options);
  frame.addEventListener("mousedown", refuse, options);
  frame.addEventListener("click", refuse, options);
}
