// What the element gives to Rust. `src/dom/browser/host.rs` binds and describes each member.

import type { Look } from "./look.ts";
import type { Track } from "./motion.ts";
import type { TextKey, Values } from "./texts.ts";
import type { Hint } from "./types.ts";

export interface Host {
  readonly signal: AbortSignal;
  attribute(name: string): string | null;
  guard(callback: (value: unknown) => void): (value: unknown) => void;
  text(key: TextKey, values: Values): string;
  refusal(key: TextKey, values: Values): Error;
  showLook(look: Look): void;
  loadScreens(): void;
  notePlayable(): void;
  noteReady(): void;
  reportHintProgress(id: number, share: number): void;
  resolveHint(id: number, hint: Hint): void;
  rejectHint(id: number, error?: Error): void;
  animationFrame(): number;
  createTrack(keyframes: PropertyIndexedKeyframes, milliseconds: number): Track;
  finishAnimationsIn(milliseconds: number): void;
}

/** A caller's mistake. Any other error from the wasm means that the game has crashed. */
export class Refusal extends Error {}
