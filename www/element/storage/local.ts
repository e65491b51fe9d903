// Saved data in localStorage. Even naming it throws where it is denied, so each call does so afresh.

import type { Look } from "../appearance.ts";
import type { Backend } from "./backend.ts";

const PREFIX = "game-2048:";
/** Not saved data: the settings are the truth, and the game rewrites this from them. */
const LOOK_KEY = "game-2048-first-paint";

export const localBackend: Backend = {
  read: () =>
    Object.fromEntries(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .sort()
        .map((key) => [key, localStorage[key]]),
    ),
  // Every game on itch.io has the one origin, so a save of the original there is not ours to take.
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
