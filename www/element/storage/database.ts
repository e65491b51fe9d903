// The rows of one IndexedDB database. All elements of a page share it, and other tabs hear of its writes.

import { type IDBPDatabase, openDB, unwrap } from "idb";
import type { Change, Health } from "./backend.ts";
import { Journal } from "./journal.ts";

const VERSION = 1;
const STORE = "rows";
/** Rows are read this many at a time, so that a key never waits long behind them. */
const PAGE_ROWS = 250;
/** Safari sometimes never answers. After this long the game starts, and takes the rows if they come. */
const OPEN_TIMEOUT_MS = 5000;

/** It gets no changes when only the health has changed. */
export type Listener = (changes: Change[]) => void;

interface Stored {
  key: string;
  text: string;
}

const databases = new Map<string, Database>();

export class Database {
  readonly #name: string;
  readonly #journal: Journal;
  /** Resolves if the database has not opened in time. It is unset once it has opened. */
  #stalled?: Promise<void>;
  /** Each makes a read again that has failed. They run once a write shows that storage works. */
  #failedReads: (() => void)[] = [];
  /** The rows written since an element was first removed, for those that come back. */
  #recent?: Map<string, string>;
  readonly #removed = new WeakSet<Listener>();
  readonly #listeners = new Set<Listener>();
  readonly #channel?: BroadcastChannel;
  #connection?: Promise<IDBPDatabase>;
  #fault?: Health;
  /** The changes that the browser has not confirmed. */
  readonly #unconfirmed = new Map<string, string | undefined>();
  /** The changes that other tabs have yet to hear of. */
  #untold: Change[] = [];
  #onStored: (() => void)[] = [];
  #isCommitting = false;

  static named(name: string): Database {
    const database = databases.get(name) ?? new Database(name);
    databases.set(name, database);
    return database;
  }

  private constructor(name: string) {
    this.#name = name;
    this.#journal = new Journal(name);
    this.#stalled = new Promise((resolve) => {
      const timer = setTimeout(() => resolve(this.#setFault("failing")), OPEN_TIMEOUT_MS);
      const opened = (): void => {
        clearTimeout(timer);
        this.#stalled = undefined;
        this.#setFault(undefined);
      };
      this.#connect().then(opened, () => clearTimeout(timer));
    });
    try {
      this.#channel = new BroadcastChannel(name);
      this.#channel.onmessage = ({ data }) => this.#tell(data);
    } catch {
      // A browser that blocks storage may block this too. Tabs then have nothing to share.
    }
    for (const { changes, remove } of this.#journal.leftOver()) {
      for (const change of changes) this.write(change);
      this.whenStored(remove);
    }
  }

  get health(): Health {
    return this.#fault ?? (this.#isCommitting ? "saving" : "saved");
  }

  /** Tells `listener` of others' writes, and guards the page's own, until `signal` aborts. */
  follow(listener: Listener, signal: AbortSignal): void {
    if (signal.aborted || this.#listeners.has(listener)) return;
    this.#listeners.add(listener);
    if (this.#removed.has(listener)) listener([...(this.#recent ?? [])]);
    const writeJournal = (): void => this.#writeJournal();
    addEventListener("pagehide", writeJournal, { signal });
    document.addEventListener("visibilitychange", writeJournal, { signal });
    signal.addEventListener("abort", () => {
      this.#listeners.delete(listener);
      this.#removed.add(listener);
      this.#recent ??= new Map();
      writeJournal();
    });
  }

  /** Gives `take` the rows whose keys start with one of `prefixes`, a page at a time. It never rejects. */
  async read(prefixes: string[], take: Listener, signal: AbortSignal): Promise<void> {
    const isWanted = ([key, text]: Change): boolean =>
      text !== undefined && prefixes.some((prefix) => key.startsWith(prefix));
    take([...this.#unconfirmed].filter(isWanted));
    const reads = Promise.all(prefixes.map((prefix) => this.#readStored(prefix, take, signal)));
    await Promise.race([reads, this.#stalled ?? reads]);
  }

  async #readStored(prefix: string, take: Listener, signal: AbortSignal): Promise<void> {
    const pageAfter = (key: string): Promise<Stored[]> => {
      const range = IDBKeyRange.bound(key, `${prefix}\uffff`, true);
      return this.#use((db) => db.getAll(STORE, range, PAGE_ROWS));
    };
    try {
      let next: Promise<Stored[]> | undefined = pageAfter(prefix);
      while (next) {
        const page: Stored[] = await next;
        const last = page[PAGE_ROWS - 1];
        next = last && !signal.aborted ? pageAfter(last.key) : undefined;
        take(page.map(({ key, text }) => [key, String(text)]));
      }
    } catch (error) {
      this.#failedReads.push(() => signal.aborted || this.#readStored(prefix, take, signal));
      this.#fail(error);
    }
  }

  /** The writes of one task share a transaction. `writer` is not told of its own. */
  write(change: Change, writer?: Listener): void {
    this.#unconfirmed.set(change[0], change[1]);
    this.#tell([change], writer);
    if (this.#untold.push(change) > 1) return;
    queueMicrotask(() => {
      this.#channel?.postMessage(this.#untold);
      this.#untold = [];
      this.#commit();
    });
  }

  /** Tries the writes that have failed again. */
  retry(): void {
    if (this.#fault) queueMicrotask(() => this.#commit());
  }

  /** Calls back once all writes so far, and those of this task, are on the disk. */
  whenStored(callback: () => void): void {
    this.#onStored.push(callback);
    queueMicrotask(() => this.#commit());
  }

  async #commit(): Promise<void> {
    if (this.#isCommitting || !(this.#unconfirmed.size || this.#onStored.length)) return;
    this.#isCommitting = true;
    const [changes, callbacks] = [[...this.#unconfirmed], [...this.#onStored]];
    try {
      // "relaxed" outlasts a crash of the browser. Only "strict" outlasts a power cut, but it is slow.
      await this.#use((db) => store(db, changes, callbacks.length ? "strict" : "relaxed"));
    } catch (error) {
      this.#isCommitting = false;
      return this.#fail(error);
    }
    for (const [key, text] of changes) {
      if (this.#unconfirmed.get(key) === text) this.#unconfirmed.delete(key);
    }
    this.#isCommitting = false;
    this.#onStored.splice(0, callbacks.length);
    for (const callback of callbacks) callback();
    this.#setFault(undefined);
    for (const readAgain of this.#failedReads.splice(0)) readAgain();
    this.#commit();
  }

  #writeJournal(): void {
    if (!this.#unconfirmed.size) return;
    this.#journal.write([...this.#unconfirmed]);
    this.whenStored(() => {
      this.#journal.write([]);
      this.#writeJournal();
    });
  }

  /** A phone that has slept may have lost its connection, so a failure is tried again with a new one. */
  async #use<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.#connect());
    } catch {
      this.#disconnect();
      return work(await this.#connect());
    }
  }

  async #connect(): Promise<IDBPDatabase> {
    this.#connection ??= openDB(this.#name, VERSION, {
      upgrade: (db) => db.createObjectStore(STORE, { keyPath: "key" }),
      // A later release wants to upgrade the database, or the player is clearing it.
      blocking: () => this.#disconnect(),
    });
    return this.#connection;
  }

  #disconnect(): void {
    this.#connection?.then((db) => db.close()).catch(() => {});
    this.#connection = undefined;
  }

  #fail(error: unknown): void {
    const faults: Record<string, Health> = { QuotaExceededError: "full", VersionError: "newer" };
    this.#setFault(faults[(error as Error | null)?.name ?? ""] ?? "failing");
  }

  #setFault(fault: Health | undefined): void {
    if (fault === this.#fault) return;
    this.#fault = fault;
    this.#tell([]);
  }

  #tell(changes: Change[], writer?: Listener): void {
    for (const [key, text] of changes) {
      if (text === undefined) this.#recent?.delete(key);
      else this.#recent?.set(key, text);
    }
    for (const listener of this.#listeners) if (listener !== writer) listener(changes);
  }
}

function store(
  db: IDBPDatabase,
  changes: Change[],
  durability: IDBTransactionDurability,
): Promise<void> {
  const transaction = db.transaction(STORE, "readwrite", { durability });
  // The wrapper would make a promise for each request, and only the transaction's outcome matters.
  const rows = unwrap(transaction.store);
  for (const [key, text] of changes) {
    if (text === undefined) rows.delete(key);
    else rows.put({ key, text });
  }
  transaction.commit();
  return transaction.done;
}
