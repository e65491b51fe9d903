// The coach's strength in the wasm that players get, on one thread.
// After `cargo xtask dist`: node tests/bench/strength.mjs [budget in ms] [games] [size] [first seed]

import { readFileSync } from "node:fs";
import createGlue from "../../target/glue/coach.js";
import { measure } from "./self-play.mjs";

const [budget = 1, games = 100, side = 4, firstSeed = 1_000_000] = process.argv
  .slice(2)
  .map(Number);

const glue = createGlue();
glue.adopt(
  (await WebAssembly.instantiate(readFileSync("target/glue/coach.wasm"), glue.imports)).instance,
);
const coach = new glue.exports.Coach();
if (!coach.learn(readFileSync("www/coach/weights.bin"))) throw new Error("The weights are damaged");

// A question for advice by time, on classic rules, as `src/coach/question.rs` writes it.
const question = new Uint8Array(7 + side * side);
question.set([1, 0, 0, 0, 0, 0, side]);
new DataView(question.buffer).setUint32(2, budget * 1000, true);

measure({ side, games, firstSeed }, (exponents) => {
  question.set(exponents, 7);
  coach.begin(question);
  const start = performance.now();
  let outlooks = coach.work(0);
  while (!outlooks) outlooks = coach.work(performance.now() - start);
  return outlooks.reduce((best, it, way) => (it >= 0 && !(outlooks[best] >= it) ? way : best), 0);
});
