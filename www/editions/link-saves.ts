// Where the games of an edition from a link are saved: apart from the visitor's own game, and from
// those of other editions.

import { getItem, setItem } from "../element/storage/local-storage.ts";
import { PLAYED_EDITION } from "../element/storage/old-data.ts";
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
  const pointer = `game-2048-edition:${id}`;
  // Format 1 has the second of these keys until it is migrated.
  const hasGames = (key: string): boolean =>
    Boolean(getItem(PLAYED_EDITION + key) ?? getItem(`game-2048:${key}:last`));
  const known = (): string | undefined =>
    getItem(pointer) ?? [keyFor(id), keyFor(title)].find(hasGames);
  const key = id ? (known() ?? keyFor(id)) : keyFor(title);
  if (id && key !== keyFor(id)) setItem(pointer, key);
  setItem(PLAYED_EDITION + key, "1");
  return key;
}
