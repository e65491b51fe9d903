import type { Look } from "../look.ts";

/** A key and its text. A row never changes, because its key ends in a checksum of its text. */
export type Row = [key: string, text: string];
/** A row to add, or with no text the key of one to remove. */
export type Change = [key: string, text?: string];
export type Health = "saved" | "saving" | "full" | "failing" | "newer";

/** Where one element's saved data lives. `src/library/storage.rs` describes the members that Rust uses. */
export interface Backend {
  /** Calls `onNews` whenever there is news or the health has changed, until `signal` aborts. */
  attach(onNews: () => void, signal: AbortSignal): void;
  readonly hasNews: boolean;

  read(prefixes: string[]): void;
  readonly isReading: boolean;
  takeNews(): Change[];
  write(key: string, text?: string): void;
  readonly health: Health;
  readonly hasOldData: boolean;
  oldData(): Row[];
  removeOldData(): void;
  readonly exceededLimit: number | undefined;
  replaceHostText(rows: Row[]): void;

  /** What the original 2048 has saved on this origin under a key. */
  originalValue(key: string): string | undefined;
  /** Remembers the player's look, so that the next visit can paint it before the wasm loads. */
  noteLook(look: Look): void;
}
