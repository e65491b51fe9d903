// Times the solver in the shipped wasm on each puzzle's first move, which is the slowest to answer.

import { readFileSync } from "node:fs";
import { loadCoach } from "./wasm-coach.mjs";

const { ask, puzzleQuestion, countSolutions } = loadCoach();
const exponent = (value) => Math.max(0, Math.log2(value));

const rows = readFileSync("www/coach/puzzles.tsv", "utf8").trim().split("\n").slice(1);
const times = rows.map((row) => {
  const [board, goal, moves] = row.split("\t");
  const exponents = Uint8Array.from(board.split(/[,/]/), exponent);
  const question = puzzleQuestion(exponents, exponent(goal), Number(moves));
  const start = performance.now();
  if (countSolutions(ask(question)) !== 1) throw new Error(`Not exactly one solution: ${row}`);
  return performance.now() - start;
});
times.sort((one, other) => one - other);

const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
console.log(`\nThe replies to all four first moves, over ${rows.length} puzzles`);
console.log(`Median ${at(0.5)} ms, 99 in 100 within ${at(0.99)} ms, at worst ${at(1)} ms`);
