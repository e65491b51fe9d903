import type { Look } from "../look.ts";

/** Where saved data lives. `read`, `get` and `write` throw if the storage refuses. */
export interface Backend {
  /** Every entry of this game. They load quickest if sorted by key. */
  read(): Record<string, string>;
  get(key: string): string | null;
  /** Removes the key if there is no value. */
  write(key: string, value?: string): void;
  /** Whether a write that it accepted has since failed to be saved. */
  readonly isFailing: boolean;
  /** Remembers the player's look, so that the next visit can paint it before the wasm loads. */
  noteLook(look: Look): void;
}
