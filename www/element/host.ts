// What Rust asks of the glue. `src/dom/host.rs` binds the same interface.

import type { Look } from "./look.ts";
import type { TextKey, Values } from "./texts.ts";
import type { Hint } from "./types.ts";

export interface Motion {
  time(): number | null;
  stop(): void;
}

export interface Host {
  readonly signal: AbortSignal;
  attribute(name: string): string | null;
  frame(): number;
  animate(element: Element, keyframes: string, milliseconds: number, ghost?: Element): Motion;
  endMotionsIn(milliseconds: number): void;
  guard(callback: (value: unknown) => void): (value: unknown) => void;
  text(key: TextKey, values: Values): string;
  refusal(key: TextKey, values: Values): Error;
  showLook(look: Look): void;
  loadLateCode(): void;
  endCall(id: number, hint?: Hint, error?: Error): void;
  failCall(id: number, cause?: string): void;
}

/** A caller's mistake. Any other error from the wasm means that the game has crashed. */
export class Refusal extends Error {}
