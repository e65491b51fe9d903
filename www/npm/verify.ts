// `game-2048/verify`: replays a record on the game's own rules. It needs no DOM.

import createGlue, { type Glue } from "../../target/glue/verify.js";
import WASM from "../../target/glue/verify.wasm";
import type { Rules, State } from "../element/types.ts";

/** What `game-2048 verify --json` prints. */
export interface Verified {
  rules: Rules;
  size: State["size"];
  seed: string;
  origin: State["origin"];
  /** Accept only `opening` for a leaderboard: any other game is only what the record claims. */
  start: "opening" | "position" | "given";
  helped: State["helped"];
  score: number;
  /** The largest tile. */
  top: number;
  moves: number;
  over: boolean;
}

let program: Promise<Glue> | undefined;

async function start(): Promise<Glue> {
  const glue = createGlue();
  await glue({ module_or_path: WASM });
  return glue;
}

/** Takes a record, a link to one, or a 2048verse replay. Rejects with an `Error` that names the cause. */
export async function verify(record: string): Promise<Verified> {
  if (typeof record !== "string") throw new TypeError("the record must be a string");
  program ??= start();
  // An instance's memory never shrinks, and this much is enough to be refused as too long.
  return JSON.parse((await program).verify(record.slice(0, 2_000_001)));
}
