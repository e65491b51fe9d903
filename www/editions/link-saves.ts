// Where the games of an edition from a link are saved: apart from the visitor's own game, and from
// those of other editions.

import type { Edition } from "../element/types.ts";

const LONGEST_NAME = 40;

const keyFor = (name = ""): string => `edition:${name.slice(0, LONGEST_NAME)}`;

/**
 * Returns the `storage-key`. It is made from the id, so that a change of title keeps the games.
 *
 * A link without an id has only its title to go by. If the player has games from such a link when
 * they first open one with an id, that id leads to those games from then on.
 */
export function storageKeyOf({ id, title }: Edition): string {
  if (!id) return keyFor(title);
  try {
    const pointer = `game-2048-edition:${id}`;
    const hasGames = (key: string): boolean => `game-2048:${key}:last` in localStorage;
    const key = localStorage[pointer] ?? [keyFor(id), keyFor(title)].find(hasGames) ?? keyFor(id);
    if (key !== keyFor(id)) localStorage[pointer] = key;
    return key;
  } catch {
    // Storage is denied, so there are no games to find.
    return keyFor(id);
  }
}
