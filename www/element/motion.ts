// The two clocks that `src/dom/animation.rs` and `src/app/play/tempo.rs` need.

let frame = 0;

export function frameNumber(): number {
  // The id of the one request that waits for the next frame.
  frame ||= requestAnimationFrame(() => {
    frame = 0;
  });
  return frame;
}

export function motionTimer(root: ShadowRoot, signal: AbortSignal): (milliseconds: number) => void {
  let timer: ReturnType<typeof setTimeout>;
  const finish = (): void => {
    for (const it of root.getAnimations()) {
      // Those of the style sheet end by themselves.
      if (it.playState === "running" && !("animationName" in it)) it.finish();
    }
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  return (milliseconds) => {
    clearTimeout(timer);
    timer = setTimeout(finish, milliseconds);
  };
}
