// The time and memory that the exact solver takes in the wasm that players get.

import { play } from "./self-play.mjs";
import { loadCoach } from "./wasm-coach.mjs";

/** Each is the start of its kind's longest way to a target. */
const POSITIONS = [
  ["2×4, 512 from the opening", "2,2,0,0/0,0,0,0", 512],
  ["3×3, 512 from a new 256", "256,4,2/2,0,0/0,0,0", 512],
  ["3×3, 1024 from a new 512", "512,4,2/2,0,0/0,0,0", 1024],
  ["3×3, 1024 from the opening", "2,2,0/0,0,0/0,0,0", 1024],
  ["3×4, a chain from 256", "2048,1024,512,256/0,0,0,2/0,0,0,2", 4096],
  ["4×4, a chain from 128", "16384,8192,4096,2048/128,256,512,1024/2,2,0,0/0,0,0,0", 32768],
  ["4×4, 512 below two rows", "65536,32768,16384,8192/512,1024,2048,4096/2,2,0,0/0,0,0,0", 512],
];

function time(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

console.log("\nThe exact solver");
for (const [label, board, target] of POSITIONS) {
  const { ask, exactQuestion, bestChance, megabytes } = loadCoach();
  const exponents = Uint8Array.from(board.split(/[,/]/), (value) => Math.max(0, Math.log2(value)));
  const columns = board.split("/")[0].split(",").length;
  const solve = () => bestChance(ask(exactQuestion(exponents, columns, Math.log2(target))))[1];
  const [[chance, first], [, again]] = [time(solve), time(solve)];
  console.log(
    `${label}: ${chance.toFixed(6)} in ${(first / 1000).toFixed(1)} s, again in ${again.toFixed(1)} ms, ${megabytes().toFixed(0)} MB`,
  );
}

// The first game that gets to 512 has the chances of every tile up to 1024 worked out on its way.
for (let seed = 1, top = 0; top < 512; seed++) {
  const { ask, exactQuestion, bestChance, megabytes } = loadCoach();
  const game = play(
    { rows: 3, columns: 3 },
    seed,
    (exponents) => bestChance(ask(exactQuestion(exponents, 3, Math.max(...exponents) + 1)))[0],
  );
  top = game.top;
  console.log(
    `3×3, each of the ${game.moves} moves of a game to ${top}: ${(game.milliseconds / 1000).toFixed(1)} s, ${megabytes().toFixed(0)} MB`,
  );
}
