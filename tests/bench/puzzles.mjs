// How long the solver in the shipped wasm takes for each puzzle's first replies, which are its longest.

import { readFileSync } from "node:fs";
import createGlue from "../../target/glue/coach.js";

const glue = createGlue();
glue.adopt(
  (await WebAssembly.instantiate(readFileSync("target/glue/coach.wasm"), glue.imports)).instance,
);
const coach = new glue.exports.Coach();
const exponent = (value) => Math.max(0, Math.log2(value));

const rows = readFileSync("www/learn/puzzles.tsv", "utf8").trim().split("\n").slice(1);
const times = rows.map((row) => {
  const [board, goal, moves] = row.split("\t");
  // As `src/coach/wire.rs` writes it.
  const question = Uint8Array.of(4, exponent(goal), moves, 4, ...board.split(/[,/]/).map(exponent));
  const start = performance.now();
  coach.begin(question);
  const wins = coach.work(0).filter((number, index) => index % 3 === 0 && number === 1);
  if (wins.length !== 1) throw new Error(`Not one first move: ${row}`);
  return performance.now() - start;
});
times.sort((one, other) => one - other);

const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
console.log(`\nThe replies to all four first moves, over ${rows.length} puzzles`);
console.log(`Median ${at(0.5)} ms, 99 in 100 within ${at(0.99)} ms, at worst ${at(1)} ms`);
