import { settings } from "../standalone/branded.ts";
import { playOn } from "./portal.ts";
import type { Session } from "./session.ts";

declare const gdsdk: { showAd(): Promise<unknown> };

/** The SDK stops the game for its own notices too, and may do so before the game has started. */
let isHeld = false;
const listeners = new Set<(isHeld: boolean) => void>();

function onEvent({ name }: { name: string }): void {
  if (name !== "SDK_GAME_PAUSE" && name !== "SDK_GAME_START") return;
  isHeld = name === "SDK_GAME_PAUSE";
  for (const listener of listeners) listener(isHeld);
}

function prepare(): void {
  Object.assign(window, {
    GD_OPTIONS: { gameId: settings.gamedistribution || settings.id, onEvent },
  });
}

async function connect(): Promise<Session> {
  return {
    // The two events mark the ad itself.
    adBreak: () => gdsdk.showAd(),
    onHold(listener) {
      listeners.add(listener);
      listener(isHeld);
    },
  };
}

playOn({ script: "https://html5.api.gamedistribution.com/main.min.js", connect, prepare });
