// Reports the state of play to a portal, and pauses the game for its ads.

import { DIALOG_EVENT } from "../element/events.ts";
import type { Game2048Element } from "../element/game-2048.ts";
import { rejectAfter } from "../element/timeout.ts";
import type { GameStorage } from "../element/types.ts";

export interface Session {
  language?: string;
  storage?: GameStorage;
  /** Whether play counts as started only at the first input, and not when it is possible. */
  waitsForInput?: boolean;
  loaded?(): void;
  /** Never called twice running with the same value, nor during an ad. */
  setPlaying?(isPlaying: boolean): void;
  /** Settles when the ad is over, or when there is none. */
  adBreak(onStart: () => void): Promise<unknown>;
  won?(): void;
  onMute?(listener: (isMuted: boolean) => void): void;
}

const AD_START_TIMEOUT_MS = 5000;
const AD_END_TIMEOUT_MS = 120_000;

let isHeldByPortal = false;
let onHold = (): void => {};

/** Pauses or resumes at the portal's request. It may be called before the game has started. */
export function setHeld(isHeld: boolean): void {
  isHeldByPortal = isHeld;
  onHold();
}

/** Calls the SDK, and only logs its errors, so that they cannot stop the game. */
function safely(call: () => unknown): void {
  (async () => call())().catch(console.warn);
}

export function report(game: Game2048Element, session: Session, hasMoved: boolean): void {
  let hasInput = hasMoved || !session.waitsForInput;
  let [isPlaying, isInAd, wasPlayed] = [false, false, game.state.moves > 0];
  // If the SDK connected late, the dialog may be open already.
  let isInDialog = Boolean(game.shadowRoot?.querySelector("dialog[open]"));

  const update = (): void => {
    const should = hasInput && !isInAd && !isInDialog && !game.state.over;
    if (should === isPlaying) return;
    isPlaying = should;
    safely(() => session.setPlaying?.(should));
  };

  // A paused game is also silent.
  let isHeldByAd = false;
  onHold = () => (isHeldByAd || isHeldByPortal ? game.pause() : game.resume());
  const holdForAd = (isHeld: boolean): void => {
    isHeldByAd = isHeld;
    onHold();
  };

  const takeBreak = async (): Promise<void> => {
    isInAd = true;
    update();
    holdForAd(true);
    let [hasStarted, hasEnded] = [false, false];
    const start = (): void => {
      if (hasEnded) return;
      hasStarted = true;
      holdForAd(true);
    };
    const ad = (async () => session.adBreak(start))().catch(() => {});
    const waitFor = (time: number): Promise<unknown> =>
      Promise.race([ad, rejectAfter(time)]).catch(() => {});
    await waitFor(AD_START_TIMEOUT_MS);
    // Play resumes if the ad has not started. It still may, so play is not reported until it ends.
    if (!hasStarted) holdForAd(false);
    await waitFor(AD_END_TIMEOUT_MS);
    [hasEnded, isInAd] = [true, false];
    holdForAd(false);
    update();
  };

  safely(() => session.loaded?.());
  safely(() => session.onMute?.((isMuted) => game.toggleAttribute("muted", isMuted)));
  onHold();
  game.addEventListener("game-move", () => {
    hasInput = wasPlayed = true;
  });
  game.addEventListener("game-start", () => {
    // Choosing a size in the menu also starts a game, but is no moment for an ad.
    if (wasPlayed && !isInAd && !isInDialog) takeBreak();
    wasPlayed = false;
  });
  game.addEventListener("game-win", () => safely(() => session.won?.()));
  game.addEventListener("game-change", update);
  game.addEventListener(DIALOG_EVENT, ({ detail }) => {
    isInDialog = detail;
    // The dialog may be closing for a new game, whose ad comes before play starts again.
    queueMicrotask(update);
  });
  update();
}
