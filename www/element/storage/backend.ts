import type { Look } from "../appearance.ts";

/** Where saved data lives. `src/dom/world.rs` binds it. The first three throw if it refuses. */
export interface Backend {
  /** Every entry of this game. They load quickest if sorted by key. */
  read(): Record<string, string>;
  get(key: string): string | null;
  /** Removes the key if there is no value. */
  write(key: string, value?: string): void;
  /** Whether it took writes that it has since failed to keep. */
  readonly isFailing: boolean;
  /** Notes the player's own choices, for the first paint of the next start. */
  noteLook(look: Look): void;
}
