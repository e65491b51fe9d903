// Where the coach's files come from on the site. `xtask` picks this file or `coach-bundled.ts`
// for the import `coach-assets`.

import { weightsFiles } from "./weights-files.ts";

export interface CoachAssets {
  /** An address, or a function that loads the bytes. */
  wasm: string | (() => Promise<Uint8Array>);
  /** Without an address the worker starts from a blob. */
  worker?: string;
  /** The address of each file of weights that this build has, by its name. */
  weights: Record<string, string>;
  /** The puzzles: an address, or a function that loads the text. */
  bank: string | (() => Promise<string>);
}

const beside = (name: string): string => new URL(name, import.meta.url).href;

export const coachAssets: CoachAssets = {
  wasm: beside(COACH_WASM),
  worker: beside(COACH_WORKER),
  weights: weightsFiles(COACH_WEIGHTS, import.meta.url),
  bank: beside(PUZZLE_BANK),
};
