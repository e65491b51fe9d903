// Marks a game that is out of sight, whose keys `src/dom/play/input.rs` then leaves to the page.

export function watchVisibility(root: ShadowRoot, signal: AbortSignal): void {
  const frame = root.firstElementChild as Element;
  const stage = root.querySelector(".stage") as Element;

  // Unlike a rectangle, this also knows of a frame that its parent has scrolled away.
  const sight = new IntersectionObserver((entries) => {
    for (const { isIntersecting, boundingClientRect } of entries) {
      frame.toggleAttribute("data-unseen", !isIntersecting && boundingClientRect.width > 0);
    }
  });
  // Focus scrolls the game into sight, and a key may come before the next report does.
  const lookAgain = (): void => {
    frame.removeAttribute("data-unseen");
    sight.disconnect();
    sight.observe(stage);
  };
  lookAgain();
  root.addEventListener("focusin", lookAgain, { signal });
  signal.addEventListener("abort", () => sight.disconnect());
}
