// The browser's copy of a host's library. It has the moves that do not fit into the host's text, and
// it brings back what another device has overwritten. Each library has a database of its own.

import type { Change, Health } from "./backend.ts";
import { Database, type Listener } from "./database.ts";
import { getItem, setItem } from "./local-storage.ts";

const PREFIX = "game-2048 host ";

export class BrowserCopy {
  readonly #onChanges: Listener;
  #signal = AbortSignal.abort();
  /** It is opened once the library has an id. */
  #opened?: { id: string; database: Database };
  /** The changes that the database has yet to be given. */
  readonly #waiting = new Map<string, string | undefined>();
  #hasReadAll = false;

  /** `onChanges` hears of other tabs' writes, and of rows that are found after the start. */
  constructor(onChanges: Listener) {
    this.#onChanges = onChanges;
  }

  get health(): Health {
    return this.#opened?.database.health ?? "saved";
  }

  follow(signal: AbortSignal): void {
    this.#signal = signal;
    this.#opened?.database.follow(this.#onChanges, signal);
  }

  /** If it is open already, `id` becomes another name for this copy. */
  open(id: string): void {
    if (this.#opened) {
      if (id !== this.#opened.id) setItem(PREFIX + id, this.#opened.id);
      return;
    }
    const ownId = getItem(PREFIX + id) ?? id;
    this.#opened = { id: ownId, database: Database.named(PREFIX + ownId) };
    this.follow(this.#signal);
    this.#fill();
    // An id that has come late may be one whose copy this browser has already.
    if (this.#hasReadAll) this.read([""], this.#onChanges);
  }

  async read(prefixes: string[], take: Listener): Promise<void> {
    const takeStored = (rows: Change[]): void => {
      for (const [key] of rows) this.#waiting.delete(key);
      take(rows);
    };
    await this.#opened?.database.read(prefixes, takeStored, this.#signal);
    this.#hasReadAll ||= prefixes.includes("");
    this.#fill();
  }

  write(change: Change): void {
    this.#waiting.delete(change[0]);
    if (this.#opened) this.#opened.database.write(change, this.#onChanges);
    else this.#waiting.set(change[0], change[1]);
  }

  /** Adds rows from the host's text, unless reading the copy shows that it has them. */
  addMissing(rows: Change[]): void {
    for (const [key, text] of rows) this.#waiting.set(key, text);
    this.#fill();
  }

  retry(): void {
    this.#opened?.database.retry();
  }

  /** It never calls back if the copy is not open. */
  whenStored(callback: () => void): void {
    this.#opened?.database.whenStored(callback);
  }

  #fill(): void {
    if (this.#opened && this.#hasReadAll) for (const change of this.#waiting) this.write(change);
  }
}
