// Saved data that the host page holds, as one text: a JSON object of keys and values.

import { rejectAfter } from "../timeout.ts";
import type { GameStorage } from "../types.ts";
import type { Backend } from "./backend.ts";

const LOAD_TIMEOUT_MS = 3000;
const SAVE_TIMEOUT_MS = 5000;
/** Moves within this time share one save. */
const SAVE_DELAY_MS = 300;

export class HostedBackend implements Backend {
  isFailing = false;
  /** While this is set nothing is sent again, because another element may now own the host's text. */
  isElementGone = false;
  readonly #storage: GameStorage;
  readonly #onFailingChange: () => void;
  /** Unset until the host has answered in time. Until then nothing may be overwritten. */
  #entries?: Record<string, string>;
  // Each write makes a new version of the text. These are the latest that exists, that was handed
  // to the host, that the host has confirmed, and that was handed over a second time.
  #version = 0;
  #sent = 0;
  #confirmed = 0;
  #retried = 0;
  #isWaiting = false;
  #timer?: number;

  constructor(storage: GameStorage, onFailingChange: () => void) {
    this.#storage = storage;
    this.#onFailingChange = onFailingChange;
  }

  /** Never rejects: a backend that has not loaded refuses to be read. */
  async load(signal: AbortSignal): Promise<void> {
    try {
      const text = await Promise.race([this.#storage.load(), rejectAfter(LOAD_TIMEOUT_MS, signal)]);
      if (!signal.aborted) this.#entries = unpack(text);
    } catch {}
  }

  read(): Record<string, string> {
    if (!this.#entries) throw new Error("not loaded");
    return this.#entries;
  }

  get(key: string): string | null {
    return this.read()[key] ?? null;
  }

  write(key: string, value?: string): void {
    if (value === undefined) delete this.read()[key];
    else this.read()[key] = value;
    this.#version++;
    this.#timer ??= setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  /** Does nothing, because the host's text arrives too late for the first paint. */
  noteLook(): void {}

  /** Saves at once, because the page or the element is going away. */
  flush(): void {
    if (this.isFailing) this.#sendAgain();
    this.#save();
  }

  /** One save at a time, so that an older text does not land after a newer. */
  async #save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const version = this.#version;
    if (this.#isWaiting || this.#sent === version) return;
    [this.#isWaiting, this.#sent] = [true, version];
    const timer = new AbortController();
    const hanging = rejectAfter(SAVE_TIMEOUT_MS, timer.signal).catch(() => "hangs");
    const outcome = await Promise.race([this.#send(version), hanging]);
    timer.abort();
    this.#setFailing(this.#confirmed < version);
    // A save that hangs is tried again at once. After that, the next move tries.
    if (outcome === "hangs" && this.isFailing && this.#retried !== version) {
      this.#retried = version;
      this.#sendAgain();
    }
    this.#isWaiting = false;
    this.#save();
  }

  /** Hands the text to the host. This may finish long after `#save` has stopped waiting for it. */
  async #send(version: number): Promise<void> {
    try {
      await this.#storage.save(JSON.stringify(this.#entries));
    } catch {
      return;
    }
    const hasOverwrittenNewer = version < this.#confirmed;
    this.#confirmed = version;
    if (hasOverwrittenNewer) this.#sendAgain();
    if (version === this.#version) this.#setFailing(false);
    this.#save();
  }

  #sendAgain(): void {
    if (!this.isElementGone) this.#sent = 0;
  }

  #setFailing(isFailing: boolean): void {
    if (isFailing === this.isFailing) return;
    this.isFailing = isFailing;
    this.#onFailingChange();
  }
}

function unpack(text: string | null): Record<string, string> {
  try {
    const entries = text ? JSON.parse(text) : { "game-2048:format": "1" };
    if (entries["game-2048:format"]) return entries;
  } catch {}
  // Unreadable text is passed on as a damaged value, which the store backs up and reports.
  return { "game-2048:format": String(text) };
}
