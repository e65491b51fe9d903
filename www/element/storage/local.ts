// Saved data that the browser holds.

import { noteLook } from "../first-paint.ts";
import type { Look } from "../look.ts";
import type { Backend, Change, Health, Row } from "./backend.ts";
import { Database } from "./database.ts";
import { Inbox } from "./inbox.ts";
import { getItem } from "./local-storage.ts";
import { oldKeys, removeOldData } from "./old-data.ts";

export const localDatabase = (): Database => Database.named("game-2048");

export class LocalBackend implements Backend {
  readonly exceededLimit = undefined;
  readonly #inbox = new Inbox();
  readonly #listener = (changes: Change[]): void => this.#inbox.add(changes);
  /** It is opened at the first read, so that an element without saving stores nothing at all. */
  #database?: Database;
  #oldKeys = oldKeys();

  attach(onNews: () => void, signal: AbortSignal): void {
    this.#inbox.attach(onNews, signal);
  }

  get hasNews(): boolean {
    return this.#inbox.hasNews;
  }

  read(prefixes: string[]): void {
    const database = localDatabase();
    this.#database = database;
    database.follow(this.#listener, this.#inbox.signal);
    const reads = prefixes.map((it) => database.read(it, this.#listener, this.#inbox.signal));
    this.#inbox.await(Promise.race([Promise.all(reads), database.stalled]));
  }

  get isReading(): boolean {
    return this.#inbox.isReading;
  }

  takeNews(): Change[] {
    // Every update starts here, so anything that the player does is a chance to save again.
    this.#database?.retry();
    return this.#inbox.take();
  }

  write(key: string, text?: string): void {
    this.#database?.write([key, text], this.#listener);
  }

  get health(): Health {
    return this.#database?.health ?? "saved";
  }

  get hasOldData(): boolean {
    return this.#oldKeys.length > 0;
  }

  takeOldData(): Row[] {
    this.#oldKeys = [];
    const rows = oldKeys().map((key): Row => [key, getItem(key) ?? ""]);
    this.#database?.whenStored(() => removeOldData(rows));
    return rows;
  }

  replaceHostText(): void {}

  originalValue(key: string): string | undefined {
    // All games on itch.io share an origin, so a save of the original 2048 there is another game's.
    return /itch\.zone$/.test(origin) ? undefined : getItem(key);
  }

  noteLook(look: Look): void {
    noteLook(look);
  }
}
