// The Web Animations behind `src/dom/play/animation.rs`, and a way to tell frames apart.

export interface Playback {
  time(): number | null;
  stop(): void;
}

/** Keyframes to play many times. Setting them up is the costly part, so animations are reused. */
export class Track {
  readonly #keyframes: PropertyIndexedKeyframes;
  readonly #milliseconds: number;
  readonly #stopped: Animation[] = [];

  constructor(keyframes: PropertyIndexedKeyframes, milliseconds: number) {
    this.#keyframes = keyframes;
    this.#milliseconds = milliseconds;
  }

  play(element: Element, ghost?: Element): Playback {
    const reused = this.#stopped.pop();
    const animation = reused ?? element.animate(this.#keyframes, this.#milliseconds);
    const effect = animation.effect as KeyframeEffect;
    effect.target = element;
    reused?.play();
    // The event comes with the next frame, so it may be left over from the animation's last use.
    if (ghost) animation.onfinish = () => animation.playState === "finished" && ghost.remove();
    return {
      time: () => animation.currentTime as number | null,
      stop: () => {
        animation.cancel();
        this.#stopped.push(animation);
        if (!ghost) return;
        ghost.remove();
        // Otherwise the stopped animation would keep its ghost in memory.
        animation.onfinish = effect.target = null;
      },
    };
  }
}

let frameRequest = 0;

/** Returns a number that changes with each animation frame: the id of a request for the next one. */
export function frameNumber(): number {
  frameRequest ||= requestAnimationFrame(() => {
    frameRequest = 0;
  });
  return frameRequest;
}

/** Returns a function that finishes the animations in `root` after a time, or puts that off again. */
export function finishTimer(root: ShadowRoot, signal: AbortSignal): (milliseconds: number) => void {
  let timer: ReturnType<typeof setTimeout>;
  const finish = (): void => {
    for (const animation of root.getAnimations()) {
      const isFromStyleSheet = "animationName" in animation;
      if (animation.playState === "running" && !isFromStyleSheet) animation.finish();
    }
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  return (milliseconds) => {
    clearTimeout(timer);
    timer = setTimeout(finish, milliseconds);
  };
}
