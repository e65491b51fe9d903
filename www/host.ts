// What Rust asks of the glue. `src/dom/host.rs` binds the same interfaces.

import type { Values } from "./texts.ts";

export interface Host {
  readonly signal: AbortSignal;
  guard(listener: EventListener): EventListener;
  text(key: string, values: Values): string;
  refusal(key: string, values: Values): Error;
  showScreen(name?: string, record?: string): void;
  showHint(): void;
  applySettings(settings: string): void;
}

/** Where saved data lives. Each method throws if storage refuses. */
export interface Shelf {
  /** Every entry of this game, sorted by key. */
  read(): Record<string, string>;
  get(key: string): string | null;
  /** Removes the key if there is no value. */
  write(key: string, value?: string): void;
}

/** A caller's mistake. Any other error from the wasm means that the game has crashed. */
export class Refusal extends Error {}
