// Saved data that the host page holds, as one text.

import { expiry } from "./expiry.ts";
import type { Shelf } from "./host.ts";
import type { GameStorage } from "./types.ts";

const LOAD_PATIENCE_MS = 3000;
/** Moves within this time share one save. */
const SAVE_DELAY_MS = 300;

export class HostedShelf implements Shelf {
  readonly #storage: GameStorage;
  readonly #onSaveFailed: () => void;
  /** Unset until the host has answered in time. Until then nothing may be overwritten. */
  #entries?: Record<string, string>;
  #isDirty = false;
  #isSaving = false;
  #timer?: number;

  constructor(storage: GameStorage, onSaveFailed: () => void) {
    this.#storage = storage;
    this.#onSaveFailed = onSaveFailed;
  }

  /** Never rejects: a shelf that has not loaded refuses to be read. */
  async load(signal: AbortSignal): Promise<void> {
    try {
      const text = await Promise.race([this.#storage.load(), expiry(LOAD_PATIENCE_MS, signal)]);
      if (!signal.aborted) this.#entries = parse(text);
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
    this.#isDirty = true;
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** One save at a time, so that an older text can never land after a newer. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isSaving || !this.#isDirty) return;
    this.#isSaving = true;
    this.#isDirty = false;
    try {
      await this.#storage.save(JSON.stringify(this.#entries));
    } catch {
      this.#onSaveFailed();
    }
    this.#isSaving = false;
    this.flush();
  }
}

function parse(text: string | null): Record<string, string> {
  try {
    const entries = text ? JSON.parse(text) : { "game-2048:format": "1" };
    if (entries["game-2048:format"]) return entries;
  } catch {}
  // The store finds this value damaged, keeps it aside and tells the player.
  return { "game-2048:format": String(text) };
}
