// Makes words fit their areas, in any language, font and size of type. It is here, and not in Rust,
// because the frame is painted before the wasm arrives. `layout.css` says what each step means.

const overflow = (box: Element): number =>
  Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);

function fitControls(box: HTMLElement): void {
  for (const step of "0123") {
    box.dataset.fit = step;
    if (overflow(box) < 1) return;
  }
}

/** Refits the text whenever it or the frame changes. Returns a function that refits it on demand. */
export function keepFitted(frame: HTMLElement, signal: AbortSignal): () => void {
  const [game, stage, board, banner, message, toolbar] = frame.querySelectorAll<HTMLElement>(
    ".game,.stage,[part=board],[data-fit]",
  ) as unknown as [HTMLElement, HTMLElement, HTMLElement, HTMLElement, HTMLElement, HTMLElement];

  const fit = (): void => {
    fitControls(banner);
    fitControls(toolbar);
    // The message tries smaller type, and then the same with room borrowed from the board.
    [..."012123"].some((step, attempt) => {
      game.dataset.step = message.dataset.fit = step;
      game.style.removeProperty("--wanted");
      if (attempt > 2) game.style.setProperty("--wanted", `${overflow(message) + 1}px`);
      return overflow(message) < 1;
    });
    const shrunk = stage.clientHeight / board.offsetHeight;
    stage.style.setProperty("--shrunk", shrunk < 1 ? `${shrunk}` : "");
  };

  const [sizes, changes] = [new ResizeObserver(fit), new MutationObserver(fit)];
  sizes.observe(game);
  sizes.observe(board);
  changes.observe(frame, { attributeFilter: ["data-buttons", "lang"] });
  // Only the elements with text are observed, so that an ordinary move forces no layout here.
  changes.observe(game, { attributeFilter: ["data-today"] });
  const withText = ".name,.live,.race,.tip,.praise,.card,.summary,.caption";
  for (const words of frame.querySelectorAll(withText)) {
    changes.observe(words, { childList: true, subtree: words.matches(".caption") });
  }
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    changes.disconnect();
  });
  return fit;
}
