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
  #hasOldData = oldKeys().length > 0;
  /** What Rust was given to migrate. */
  #oldData: Row[] = [];

  attach(onNews: () => void, signal: AbortSignal): void {
    this.#inbox.attach(onNews, signal);
    this.#database?.follow(this.#listener, signal);
  }

  get hasNews(): boolean {
    return this.#inbox.hasNews;
  }

  read(prefixes: string[]): void {
    this.#database = localDatabase();
    this.#database.follow(this.#listener, this.#inbox.signal);
    this.#inbox.trackRead(this.#database.read(prefixes, this.#listener, this.#inbox.signal));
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
    return this.#hasOldData;
  }

  oldData(): Row[] {
    this.#oldData = oldKeys().map((key) => [key, getItem(key) ?? ""]);
    return this.#oldData;
  }

  removeOldData(): void {
    this.#hasOldData = false;
    this.#database?.whenStored(() => removeOldData(this.#oldData.splice(0)));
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
