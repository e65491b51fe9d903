// Saved data in localStorage. Where it is denied, even reading the global throws, so it is not cached.

import type { Look } from "../look.ts";
import type { Backend } from "./backend.ts";

const PREFIX = "game-2048:";
/** A copy of the player's look, which the game rewrites from the saved settings. */
const LOOK_KEY = "game-2048-first-paint";

export const localBackend: Backend = {
  read: () =>
    Object.fromEntries(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .sort()
        .map((key) => [key, localStorage[key]]),
    ),
  // All games on itch.io share an origin, so a save of the original 2048 there is another game's.
  get: (key) =>
    key.startsWith(PREFIX) || !/itch\.zone$/.test(origin) ? localStorage.getItem(key) : null,
  write: (key, value) =>
    value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, value),
  isFailing: false,
  noteLook(look) {
    try {
      this.write(LOOK_KEY, Object.values(look).some(Boolean) ? JSON.stringify(look) : undefined);
    } catch {}
  },
};

export function notedLook(): Look | undefined {
  try {
    return JSON.parse(localStorage[LOOK_KEY]);
  } catch {
    return undefined;
  }
}
