// Saved data that the host page holds, as one text. Rust reads the rows of that text and those of the
// browser's copy, and merges them.

import { rejectAfter } from "../timeout.ts";
import type { GameStorage } from "../types.ts";
import type { Backend, Change, Health, Row } from "./backend.ts";
import { BrowserCopy } from "./browser-copy.ts";
import { HostSaver } from "./host-saver.ts";
import { HostText, readText } from "./host-text.ts";
import { Inbox } from "./inbox.ts";

const LOAD_TIMEOUT_MS = 3000;
/** Hosts are promised fewer than 1,000,000 characters. */
const LIMIT = 950_000;
/** Yandex Games holds 200 KB. */
const SMALL_LIMIT = 190_000;
/** By this long after a new library's first save, that of a device which began at the same time has landed. */
const SETTLE_MS = 6000;
/** As in `src/library/format/table.rs`. A table only repeats other rows, so the copy needs none. */
const TABLE_PREFIX = "figures/";

export interface HostOptions {
  isSmall: boolean;
  /** The storage can never turn to another player's text, as a portal's SDK guarantees. */
  isOnePlayer: boolean;
}

export class HostedBackend implements Backend {
  readonly #storage: GameStorage;
  readonly #options: HostOptions;
  readonly #inbox = new Inbox();
  readonly #saver: HostSaver;
  readonly #copy = new BrowserCopy((changes) => {
    for (const change of changes) this.#text.apply(change);
    this.#inbox.add(changes);
  });
  #text = new HostText();
  /** Why the host's text must not be overwritten. */
  #block?: "not loaded" | "newer" | "another player's" = "not loaded";
  /** The first text that the host gave, and the latest that it gave or took. Neither is news. */
  #firstText?: string | null;
  #latestText?: string | null;
  #id?: string;
  /**
   * Two devices may each start a library for one new player. Until ours has settled, another id is
   * taken for that. Afterwards it means that the host has turned to another player.
   */
  #isSettled = false;
  #hasSaved = false;
  #oldData: Row[] = [];
  /** Old data has been migrated, and the browser's copy has not confirmed it. */
  #isMigrating = false;
  /** Whether some moves have been left out of the text. */
  #isCut = false;

  constructor(storage: GameStorage, options: HostOptions) {
    [this.#storage, this.#options] = [storage, options];
    this.#saver = new HostSaver({
      // Another device may have saved since we loaded.
      prepare: async () => {
        if (!this.#hasSaved || (!this.#isSettled && !options.isOnePlayer)) await this.load();
      },
      text: () => this.#textToSave(),
      save: (text) => this.#save(text),
      onFailingChange: () => this.#inbox.add([]),
    });
  }

  /** Asks the host for its text, and takes in what is new. It never rejects. */
  async load(signal?: AbortSignal): Promise<void> {
    const timer = new AbortController();
    try {
      const timeout = rejectAfter(LOAD_TIMEOUT_MS, timer.signal);
      const text = (await Promise.race([this.#storage.load(), timeout])) ?? null;
      const isKnown = text === this.#firstText || text === this.#latestText;
      if (!signal?.aborted && (this.#block || !isKnown)) this.#take(text);
    } catch {}
    timer.abort();
  }

  attach(onNews: () => void, signal: AbortSignal): void {
    this.#inbox.attach(onNews, signal);
    this.#saver.isElementGone = false;
    this.#copy.follow(signal);
    const followVisibility = (): void => {
      if (document.hidden) this.#saver.flush();
      else if (this.#block !== "not loaded") this.load(signal);
    };
    document.addEventListener("visibilitychange", followVisibility, { signal });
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
    const take = (rows: Change[]): void => {
      if (rows.filter((row) => this.#text.apply(row)).length) this.#saver.noteChange();
      this.#inbox.add(rows);
    };
    this.#inbox.trackRead(this.#copy.read(prefixes, take));
  }

  get isReading(): boolean {
    return this.#inbox.isReading;
  }

  takeNews(): Change[] {
    this.#copy.retry();
    return this.#inbox.take();
  }

  write(key: string, text?: string): void {
    if (this.#block === "not loaded" || this.#block === "newer") return;
    this.#text.apply([key, text]);
    this.#copy.write([key, text]);
    this.#saver.noteChange();
  }

  get health(): Health {
    if (this.#block === "newer") return "newer";
    if (this.#block || this.#saver.isFailing) return "failing";
    const ofCopy = this.#copy.health;
    if (ofCopy === "saved" || ofCopy === "saving") return ofCopy;
    // Without the browser's copy, only what the text leaves out is in danger.
    return this.#isCut ? "full" : "saved";
  }

  get hasOldData(): boolean {
    return this.#oldData.length > 0;
  }

  oldData(): Row[] {
    return this.#oldData;
  }

  removeOldData(): void {
    [this.#oldData, this.#isMigrating] = [[], true];
    this.#saver.noteChange();
    this.#copy.whenStored(() => {
      this.#isMigrating = false;
      this.#saver.noteChange();
    });
  }

  get exceededLimit(): number | undefined {
    const limit = this.#options.isSmall ? SMALL_LIMIT : LIMIT;
    return this.#text.length > limit ? limit : undefined;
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
    const { id, rows, oldData, isNewer } = readText(text);
    const isFirst = this.#block === "not loaded";
    const isOurs = !this.#isSettled || this.#options.isOnePlayer || id === this.#id;
    this.#block = isNewer ? "newer" : isOurs ? undefined : "another player's";
    this.#inbox.add([]);
    if (this.#block) return;

    [this.#latestText, this.#oldData] = [text, oldData];
    if (id) this.#useId(id);
    const news = rows.filter((row) => this.#text.apply(row));
    this.#copy.addMissing(news.filter(([key]) => !key.startsWith(TABLE_PREFIX)));
    if (isFirst) {
      // Rust asks for these rows in the order in which it needs them.
      [this.#firstText, this.#isSettled] = [text, Boolean(id)];
    } else {
      this.#inbox.add(news);
      // The other device's text may lack some of our rows.
      this.#saver.noteChange();
    }
  }

  #useId(id: string): string {
    this.#id = id;
    this.#copy.open(id);
    return id;
  }

  #textToSave(): string | undefined {
    // Rust first has to shorten a text that is too long, and to migrate one in format 1.
    if (this.#block || this.exceededLimit || this.hasOldData) return undefined;
    // The old text may be the only whole copy of the games that the new one leaves out.
    if (this.#isMigrating && this.#isCut) return undefined;
    const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");
    return this.#text.write(this.#id ?? this.#useId(newId()));
  }

  async #save(text: string): Promise<void> {
    await this.#storage.save(text);
    this.#latestText = text;
    const { signal } = this.#inbox;
    if (!this.#hasSaved && !this.#isSettled && !signal.aborted) {
      rejectAfter(SETTLE_MS, signal).catch(async () => {
        await this.load(signal);
        this.#isSettled = true;
      });
    }
    this.#hasSaved = true;
  }
}
