// A closing tab takes its unfinished IndexedDB transactions with it. localStorage is written at once,
// so the unconfirmed changes go there when the page is hidden, and the next page finishes them.

import type { Change } from "./backend.ts";
import { getItem, getJson, keysMatching, setItem } from "./local-storage.ts";

export class Journal {
  readonly #prefix: string;
  readonly #key: string;

  constructor(databaseName: string) {
    this.#prefix = `${databaseName} unsaved `;
    this.#key = this.#prefix + crypto.getRandomValues(new Uint32Array(1));
  }

  /** Replaces this page's journal. With no changes, it removes it. */
  write(changes: Change[]): void {
    setItem(this.#key, changes.length ? JSON.stringify(changes) : undefined);
  }

  /** What other pages have left. Call `remove` once its changes are stored. */
  leftOver(): { changes: Change[]; remove(): void }[] {
    return keysMatching((key) => key.startsWith(this.#prefix)).map((key) => {
      const text = getItem(key);
      return {
        // JSON has turned each missing text into `null`.
        changes: (getJson<Change[]>(key) ?? []).map(([row, it]) => [row, it ?? undefined]),
        // Its page may still be open, and have written to it since.
        remove: () => getItem(key) === text && setItem(key),
      };
    });
  }
}
