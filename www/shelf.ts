import type { Shelf } from "./host.ts";

const PREFIX = "game-2048:";

/** Even naming `localStorage` throws where it is denied, so each call does so afresh. */
export const localShelf: Shelf = {
  read: () =>
    Object.fromEntries(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .sort()
        .map((key) => [key, localStorage[key]]),
    ),
  get: (key) => localStorage.getItem(key),
  write: (key, value) =>
    value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, value),
};
