// The coach's strength in the wasm that players get, on one thread.
// After `cargo xtask dist`: node tests/bench/strength.mjs [budget in ms] [games] [size] [first seed]

import { readFileSync } from "node:fs";
import createGlue from "../../target/glue/coach.js";
import { measure } from "./self-play.mjs";

const [budget = 1, games = 100, side = 4, firstSeed = 1_000_000] = process.argv
  .slice(2)
  .map(Number);

const glue = createGlue();
glue.initSync({ module: readFileSync("target/glue/coach.wasm") });
const { Coach, adviceQuestion, bestMove } = glue;
const coach = new Coach();
if (!coach.learn(readFileSync("www/coach/weights.bin"))) throw new Error("The weights are damaged");

measure({ side, games, firstSeed }, (exponents) => {
  coach.begin(adviceQuestion(exponents, budget * 1000));
  const start = performance.now();
  let answer = coach.work(0);
  while (!answer) answer = coach.work(performance.now() - start);
  return bestMove(answer);
});
