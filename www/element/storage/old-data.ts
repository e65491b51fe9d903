// What earlier releases saved in localStorage, in format 1. Rust migrates it.

import type { Row } from "./backend.ts";
import { getItem, keysMatching, setItem } from "./local-storage.ts";

export const FORMAT_KEY = "game-2048:format";
export const FORMAT = "2";
/** With a `storage-key` after it, this key says that an edition's link has been played. */
export const PLAYED_EDITION = "game-2048-played:";

/** A portal's SDK may have a key of its own that starts as ours do. */
const OLD_KEY = /^game-2048:(.*:|settings$|exchanges$|told-of-room$|damaged-)/s;

export const oldKeys = (): string[] => keysMatching((key) => OLD_KEY.test(key));

/** Removes rows that have been migrated, unless a tab of an earlier release has changed them since. */
export function removeOldData(rows: Row[]): void {
  for (const [key, text] of rows) {
    if (getItem(key) === text) setItem(key);
    const [, edition] = /^game-2048:(edition:.*):last$/s.exec(key) ?? [];
    if (edition) setItem(PLAYED_EDITION + edition, "1");
  }
  // This makes such a tab stop saving, and ask its player to reload.
  setItem(FORMAT_KEY, FORMAT);
}
