// Runs the game on a portal. Each portal's file says only how its SDK spells these things.

import publisher from "../../publisher.json";
import { DIALOG_EVENT } from "../element/events.ts";
import type { Game2048Element } from "../element/game-2048.ts";
import type { GameStorage } from "../element/types.ts";
import { expiry } from "../expiry.ts";
import { brandedGame, show } from "../standalone/branded.ts";

export interface Portal {
  /** The SDK's address. */
  script?: string;
  /** Starts the SDK. If this rejects or hangs, the game runs without it. */
  connect?(): Promise<Session>;
  /** Adapts the page, with or without the SDK. */
  prepare?(game: Game2048Element): void;
}

export interface Session {
  language?: string;
  storage?: GameStorage;
  /** Whether play counts as started only at the first input, and not when it is possible. */
  waitsForInput?: boolean;
  loaded(): void;
  /** Never called twice running with the same value, nor during an ad. */
  setPlaying(isPlaying: boolean): void;
  /** Settles when the ad is over, or when there is none. */
  adBreak(onStart: () => void): Promise<unknown>;
  won?(): void;
  onMute?(listener: (isMuted: boolean) => void): void;
}

const SDK_PATIENCE_MS = 4000;
const AD_START_PATIENCE_MS = 5000;
const AD_END_PATIENCE_MS = 120_000;

export async function playOn(portal: Portal): Promise<void> {
  const game = brandedGame();
  // A portal's origin may be shared with other games, the original among them.
  game.setAttribute("storage-key", publisher.id);
  portal.prepare?.(game);
  const session = await Promise.race([connect(portal), expiry(SDK_PATIENCE_MS)]).catch(() => {});
  if (session?.language) game.setAttribute("lang", session.language);
  game.storage = session?.storage;
  show(game);
  if (session) game.ready.then(() => report(game, session), console.error);
}

async function connect({ script, connect }: Portal): Promise<Session | undefined> {
  if (script) {
    await new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("script"), { src: script, onload, onerror }),
      );
    });
  }
  return connect?.();
}

/** An SDK's errors are its own. */
function safely(call: () => unknown): void {
  (async () => call())().catch(console.warn);
}

function report(game: Game2048Element, session: Session): void {
  let hasInput = !session.waitsForInput;
  let [isPlaying, isInAd, isInDialog, wasPlayed] = [false, false, false, game.state.moves > 0];

  const update = (): void => {
    const should = hasInput && !isInAd && !isInDialog && !game.state.over;
    if (should === isPlaying) return;
    isPlaying = should;
    safely(() => session.setPlaying(should));
  };

  const takeBreak = async (): Promise<void> => {
    isInAd = true;
    update();
    // A paused game is also silent.
    game.pause();
    let hasStarted = false;
    const ad = (async () => session.adBreak(() => (hasStarted = true)))().catch(() => {});
    const waitFor = (time: number): Promise<unknown> =>
      Promise.race([ad, expiry(time)]).catch(() => {});
    await waitFor(AD_START_PATIENCE_MS);
    if (hasStarted) await waitFor(AD_END_PATIENCE_MS);
    game.resume();
    // An ad that gave no sign may still be running, so the portal hears nothing until it ends.
    await waitFor(AD_END_PATIENCE_MS);
    isInAd = false;
    update();
  };

  safely(() => session.loaded());
  safely(() => session.onMute?.((isMuted) => game.toggleAttribute("muted", isMuted)));
  game.addEventListener("game-move", () => {
    hasInput = wasPlayed = true;
  });
  game.addEventListener("game-start", () => {
    // Choosing a size in the menu starts a game too, but ends none.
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
