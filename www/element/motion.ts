// What `src/dom/animation.rs` and `src/app/play/tempo.rs` need: two clocks, and animations.

import type { Host } from "./host.ts";

/** A slide that begins in the middle of another has keyframes of its own, so there is no end of them. */
const KINDS_KEPT = 200;

let frame = 0;

export function frameNumber(): number {
  // The id of the one request that waits for the next frame.
  frame ||= requestAnimationFrame(() => {
    frame = 0;
  });
  return frame;
}

/** Setting up keyframes costs a browser more than playing them, so stopped animations serve again. */
export function animator(): Host["animate"] {
  const kinds = new Map<string, Animation[]>();
  return (element, keyframes, milliseconds, ghost) => {
    if (kinds.size > KINDS_KEPT) kinds.clear();
    const spares = kinds.get(keyframes + milliseconds) ?? [];
    kinds.set(keyframes + milliseconds, spares);
    const spare = spares.pop();
    const animation = spare ?? element.animate(JSON.parse(keyframes), milliseconds);
    const effect = animation.effect as KeyframeEffect;
    effect.target = element;
    spare?.play();
    // The event comes with the next frame, and so may be of the animation's last use.
    if (ghost) animation.onfinish = () => animation.playState === "finished" && ghost.remove();
    return {
      time: () => animation.currentTime as number | null,
      stop() {
        animation.cancel();
        spares.push(animation);
        if (!ghost) return;
        // A spare must not keep its ghost alive.
        ghost.remove();
        animation.onfinish = effect.target = null;
      },
    };
  };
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
