// The coach's strength in the wasm that players get, on one thread. After `cargo xtask dist`:
// node tests/bench/strength.mjs [budget in ms] [games] [size] [tile that ends a game] [first seed]

import { measure } from "./self-play.mjs";
import { loadCoach } from "./wasm-coach.mjs";

const given = process.argv.slice(2);
const [budget = 50, games = 100, , lastTile = Infinity, firstSeed = 1_000_000] = given.map(Number);
const [rows, columns = rows] = (given[2] ?? "4").split("x").map(Number);
const { ask, adviceQuestion, bestMove } = loadCoach();

measure({ rows, columns, lastTile, games, firstSeed }, (exponents) =>
  bestMove(ask(adviceQuestion(exponents, columns, budget * 1000))),
);
