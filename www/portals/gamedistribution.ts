import { settings } from "../site/standalone/branded.ts";
import { playOn } from "./portal.ts";
import { type Session, setHeld } from "./session.ts";

declare const gdsdk: { showAd(): Promise<unknown> };

/** The SDK stops the game for its own notices too. */
function onEvent({ name }: { name: string }): void {
  if (name === "SDK_GAME_PAUSE") setHeld(true);
  if (name === "SDK_GAME_START") setHeld(false);
}

function prepare(): void {
  Object.assign(window, {
    GD_OPTIONS: { gameId: settings.gamedistribution || settings.id, onEvent },
  });
}

async function connect(): Promise<Session> {
  return {
    // `onEvent` pauses and resumes the game around the ad.
    adBreak: () => gdsdk.showAd(),
  };
}

playOn({ script: "https://html5.api.gamedistribution.com/main.min.js", connect, prepare });
