// Lets go of a reader who scrolls on. It sets two attributes on the frame:
//
// - `data-unseen` while the board is out of view. The game then leaves keys to the page.
// - `data-released` once most of the board has left the view, or the board fills so much of it that a
//   finger has nowhere else to scroll by. The game then leaves swipes to the page, until it is tapped.

/** The least room for a finger above or below the board. Beside it, that is needed on both sides. */
const FINGER_PIXELS = 44;

export function watchVisibility(root: ShadowRoot, signal: AbortSignal): void {
  const frame = root.firstElementChild as Element;
  const stage = root.querySelector(".stage") as Element;

  // Unlike `getBoundingClientRect`, an observer also knows when a parent page scrolls our iframe away.
  const ofFrame = new IntersectionObserver(([entry]) => {
    ofFrame.disconnect();
    const seen = entry?.intersectionRect as DOMRect;
    const { top, bottom, width } = stage.getBoundingClientRect();
    const shown = Math.min(seen.bottom, bottom) - Math.max(seen.top, top);
    // The page beside the game scrolls too. An iframe knows only the width of the whole window.
    const beside = Math.max(seen.width, outerWidth) - width;
    const hasRoom = seen.height - shown > FINGER_PIXELS || beside > 2 * FINGER_PIXELS;
    if (width > 0 && !hasRoom) frame.setAttribute("data-released", "");
  });
  const ofBoard = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, intersectionRatio, boundingClientRect } of entries) {
        // A game that is hidden while it loads has not been scrolled away.
        const isLaidOut = boundingClientRect.width > 0;
        frame.toggleAttribute("data-unseen", isLaidOut && !isIntersecting);
        if (isLaidOut && intersectionRatio < 0.5) frame.setAttribute("data-released", "");
      }
      ofFrame.observe(frame);
    },
    { threshold: Array.from({ length: 21 }, (_, step) => step / 20) },
  );
  const stop = (): void => {
    ofBoard.disconnect();
    ofFrame.disconnect();
  };
  // Focus scrolls the game into view, but a key may come before the observer reports that.
  const assumeVisible = (): void => {
    frame.removeAttribute("data-unseen");
    frame.removeAttribute("data-released");
    stop();
    ofBoard.observe(stage);
  };
  assumeVisible();
  for (const name of ["focusin", "click"]) root.addEventListener(name, assumeVisible, { signal });
  signal.addEventListener("abort", stop);
}
