// Sets `data-unseen` on a game that is scrolled out of view. The game then leaves keys to the page.

export function watchVisibility(root: ShadowRoot, signal: AbortSignal): void {
  const frame = root.firstElementChild as Element;
  const stage = root.querySelector(".stage") as Element;

  // Unlike `getBoundingClientRect`, this also notices when a parent page scrolls our iframe away.
  const observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting, boundingClientRect } of entries) {
      frame.toggleAttribute("data-unseen", !isIntersecting && boundingClientRect.width > 0);
    }
  });
  // Focus scrolls the game into view, but a key may come before the observer reports that.
  const assumeVisible = (): void => {
    frame.removeAttribute("data-unseen");
    observer.disconnect();
    observer.observe(stage);
  };
  assumeVisible();
  root.addEventListener("focusin", assumeVisible, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
