// Saved data that the host page holds, as one text.
//
// The browser keeps a copy of every row as well. It has the moves that do not fit into the text, and
// it brings back what another device has overwritten. Rust reads both, and merges them.

import { rejectAfter } from "../timeout.ts";
import type { GameStorage } from "../types.ts";
import type { Backend, Change, Health, Row } from "./backend.ts";
import { Database } from "./database.ts";
import { HostSaver } from "./host-saver.ts";
import { HostText, readText } from "./host-text.ts";
import { Inbox } from "./inbox.ts";
import { getItem, setItem } from "./local-storage.ts";

const COPY_PREFIX = "game-2048 host ";
const LOAD_TIMEOUT_MS = 3000;
/** Hosts are promised fewer than 1,000,000 characters. */
const LIMIT = 950_000;
/** Yandex Games holds 200 KB. */
const SMALL_LIMIT = 190_000;
/**
 * Before so many of its first saves, an element loads again, since another device may have saved. If
 * two start a new library at once, the second check is where one of them takes the other's id.
 */
const CHECKED_SAVES = 2;
/** A table of figures only repeats what other rows hold, so the browser's copy needs none. */
const TABLE_PREFIX = "figures/";

export class HostedBackend implements Backend {
  readonly #storage: GameStorage;
  readonly #limit: number;
  readonly #inbox = new Inbox();
  readonly #saver: HostSaver;
  #text = new HostText();
  /** The text that the host last gave or took. Until it has answered, nothing may be overwritten. */
  #hostsText?: string | null;
  #isNewer = false;
  #oldData: Row[] = [];
  /** Whether some moves have been left out of the text. */
  #isCut = false;
  /** The library's id, and the browser's copy. A new library gets them just before its first save. */
  #id?: string;
  #copy?: Database;
  /** The id in the name of the browser's copy. */
  #copyId?: string;
  /** The changes that the browser's copy has yet to be given. */
  readonly #uncopied = new Map<string, string | undefined>();
  #hasReadCopy = false;
  /** The text of format 1 must stay with the host until the browser's copy has all that was in it. */
  #isMigrating = false;
  #checksLeft = CHECKED_SAVES;

  constructor(storage: GameStorage, isSmall: boolean) {
    this.#storage = storage;
    this.#limit = isSmall ? SMALL_LIMIT : LIMIT;
    this.#saver = new HostSaver({
      prepare: async () => {
        if (this.#checksLeft-- > 0) await this.load();
      },
      text: () => this.#textToSave(),
      save: async (text) => {
        await storage.save(text);
        this.#hostsText = text;
      },
      onFailingChange: () => this.#inbox.add([]),
    });
  }

  /** Asks the host for its text, and takes in what is new. It never rejects. */
  async load(signal?: AbortSignal): Promise<void> {
    const timer = new AbortController();
    try {
      const text = await Promise.race([
        this.#storage.load(),
        rejectAfter(LOAD_TIMEOUT_MS, timer.signal),
      ]);
      if (!signal?.aborted && (text ?? null) !== this.#hostsText) this.#take(text ?? null);
    } catch {}
    timer.abort();
  }

  attach(onNews: () => void, signal: AbortSignal): void {
    this.#inbox.attach(onNews, signal);
    this.#saver.isElementGone = false;
    this.#copy?.follow(this.#hear, signal);
    const follow = (): void => {
      if (document.hidden) this.#saver.flush();
      else if (this.#hostsText !== undefined) this.load(signal);
    };
    document.addEventListener("visibilitychange", follow, { signal });
  }

  /** Call it once the element's last changes have been written. */
  detach(): void {
    this.#saver.flush();
    this.#saver.isElementGone = true;
  }

  get hasNews(): boolean {
    return this.#inbox.hasNews;
  }

  read(prefixes: string[]): void {
    const isWanted = ([key]: Row): boolean => prefixes.some((prefix) => key.startsWith(prefix));
    this.#inbox.add([...this.#text.rows].filter(isWanted));
    this.#inbox.await(this.#readCopy(prefixes));
  }

  get isReading(): boolean {
    return this.#inbox.isReading;
  }

  takeNews(): Change[] {
    this.#copy?.retry();
    return this.#inbox.take();
  }

  write(key: string, text?: string): void {
    if (this.#hostsText === undefined || this.#isNewer) return;
    this.#text.apply([key, text]);
    this.#uncopied.delete(key);
    if (this.#copy) this.#copy.write([key, text], this.#hear);
    else this.#uncopied.set(key, text);
    this.#saver.noteChange();
  }

  get health(): Health {
    if (this.#isNewer) return "newer";
    if (this.#hostsText === undefined || this.#saver.isFailing) return "failing";
    const ofCopy = this.#copy?.health ?? "saved";
    if (ofCopy === "saved" || ofCopy === "saving") return ofCopy;
    // Without the browser's copy, only what the text leaves out is in danger.
    return this.#isCut ? "full" : "saved";
  }

  get hasOldData(): boolean {
    return this.#oldData.length > 0;
  }

  takeOldData(): Row[] {
    this.#isMigrating = true;
    this.#saver.noteChange();
    if (this.#copy) this.#finishMigration(this.#copy);
    return this.#oldData.splice(0);
  }

  get exceededLimit(): number | undefined {
    return this.#text.length > this.#limit ? this.#limit : undefined;
  }

  replaceHostText(rows: Row[]): void {
    this.#text = new HostText();
    for (const row of rows) this.#text.apply(row);
    this.#isCut = true;
    this.#saver.noteChange();
    this.#inbox.add([]);
  }

  originalValue(): undefined {}

  /** Does nothing, because the host's text arrives too late for the first paint. */
  noteLook(): void {}

  #take(text: string | null): void {
    const isFirst = this.#hostsText === undefined;
    const { id, rows, oldData, isNewer } = readText(text);
    [this.#hostsText, this.#isNewer, this.#oldData] = [text, isNewer, oldData];
    const news = rows.filter((row) => this.#text.apply(row));
    for (const [key, value] of news) {
      if (!key.startsWith(TABLE_PREFIX)) this.#uncopied.set(key, value);
    }
    if (id) this.#useId(id);
    // At the start, Rust asks for the rows in the order in which it needs them.
    if (isFirst) return;
    this.#inbox.add(news);
    this.#fillCopy();
    // The other device's text may lack some of our rows.
    this.#saver.noteChange();
  }

  #textToSave(): string | undefined {
    // A text that is too long comes back shortened, and one in format 1 comes back migrated.
    if (this.#isNewer || this.exceededLimit || this.hasOldData) return undefined;
    const id = this.#id ?? this.#useId(crypto.getRandomValues(new Uint32Array(2)).join("-"));
    const isAtRisk = this.#isMigrating && this.#isCut && this.health !== "full";
    return isAtRisk ? undefined : this.#text.write(id);
  }

  /** Two ids that one host has given are the same player's, so both lead to one copy from then on. */
  #useId(id: string): string {
    this.#id = id;
    if (!this.#copyId) this.#openCopy(getItem(COPY_PREFIX + id) ?? id);
    else if (id !== this.#copyId) setItem(COPY_PREFIX + id, this.#copyId);
    return id;
  }

  #openCopy(id: string): void {
    const database = Database.named(COPY_PREFIX + id);
    [this.#copyId, this.#copy] = [id, database];
    database.follow(this.#hear, this.#inbox.signal);
    this.#fillCopy();
    if (this.#isMigrating) this.#finishMigration(database);
    // An id that has come late may be one whose copy this browser has already.
    if (this.#hasReadCopy) this.#readCopy([""]);
  }

  async #readCopy(prefixes: string[]): Promise<void> {
    const take = (rows: Change[]): void => {
      for (const [key] of rows) this.#uncopied.delete(key);
      const news = rows.filter((row) => this.#text.apply(row));
      if (news.length) this.#saver.noteChange();
      this.#inbox.add(rows);
    };
    const database = this.#copy;
    if (database) {
      const reads = prefixes.map((prefix) => database.read(prefix, take, this.#inbox.signal));
      await Promise.race([Promise.all(reads), database.stalled]);
    }
    this.#hasReadCopy ||= prefixes.includes("");
    this.#fillCopy();
  }

  /** It waits until the copy has been read, so that the rows which that has are not written again. */
  #fillCopy(): void {
    if (!this.#copy || !this.#hasReadCopy) return;
    for (const change of this.#uncopied) this.#copy.write(change, this.#hear);
    this.#uncopied.clear();
  }

  #finishMigration(database: Database): void {
    database.whenStored(() => {
      this.#isMigrating = false;
      this.#saver.noteChange();
    });
  }

  /** Another tab of this player has written, or the health of the browser's copy has changed. */
  readonly #hear = (changes: Change[]): void => {
    for (const change of changes) this.#text.apply(change);
    if (this.#isMigrating) this.#saver.noteChange();
    this.#inbox.add(changes);
  };
}
