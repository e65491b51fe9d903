// Plays classic games for any engine, by rules that share no code with it.

import { createHash } from "node:crypto";

/** Seeded numbers from 0 up to 1. */
function dice(seed) {
  let [block, used] = [createHash("sha512").update(String(seed)).digest(), 0];
  return () => {
    if (used === block.length) [block, used] = [createHash("sha512").update(block).digest(), 0];
    used += 4;
    return block.readUInt32LE(used - 4) / 2 ** 32;
  };
}

/** For left, right, up and down: each line's cells, from the wall. */
function lines({ rows, columns }) {
  const count = (length, item) => Array.from({ length }, (_, index) => item(index));
  const across = count(rows, (row) => count(columns, (column) => row * columns + column));
  const down = count(columns, (column) => count(rows, (row) => row * columns + column));
  return [across, down].flatMap((each) => [each, each.map((line) => line.toReversed())]);
}

/** Returns the points gained, or -1 if nothing moved. */
function slide(cells, lines) {
  let [gained, moved] = [0, false];
  for (const line of lines) {
    let [settled, partner] = [0, 0];
    for (const from of line) {
      const tile = cells[from];
      if (!tile) continue;
      const merges = tile === partner;
      const to = line[merges ? settled - 1 : settled++];
      cells[from] = 0;
      cells[to] = merges ? tile + 1 : tile;
      partner = merges ? 0 : tile;
      if (merges) gained += 2 << tile;
      moved ||= to !== from;
    }
  }
  return moved ? gained : -1;
}

/** A game ends early if it makes `lastTile`. `choose` gets the cells' exponents, and gives 0 to 3 for left, right, up or down. */
export function play({ lastTile = Infinity, ...size }, seed, choose) {
  const [cells, roll, ways] = [new Uint8Array(size.rows * size.columns), dice(seed), lines(size)];
  const deal = () => {
    const gaps = [...cells.keys()].filter((cell) => !cells[cell]);
    cells[gaps[Math.floor(roll() * gaps.length)]] = roll() < 0.1 ? 2 : 1;
  };
  const game = { score: 0, moves: 0, milliseconds: 0, slowest: 0 };
  deal();
  for (deal(); cells.includes(0) || ways.some((way) => slide(cells.slice(), way) >= 0); deal()) {
    const start = performance.now();
    const way = choose(cells);
    const taken = performance.now() - start;
    game.milliseconds += taken;
    game.slowest = Math.max(game.slowest, taken);
    const gained = slide(cells, ways[way]);
    if (gained < 0) throw new Error(`An illegal move, on seed ${seed}`);
    game.score += gained;
    game.moves++;
    if (gained >= lastTile && cells.includes(Math.log2(lastTile))) break;
  }
  return { ...game, top: 2 ** Math.max(...cells) };
}

/** Plays the games, and prints their figures with standard errors. */
export function measure({ games, firstSeed, ...rules }, choose) {
  const ends = [];
  for (let number = 0; number < games; number++) {
    const bar = "█".repeat((40 * number) / games).padEnd(40, "░");
    if (process.stderr.isTTY) process.stderr.write(`${bar} ${number}/${games}\r`);
    ends.push(play(rules, firstSeed + number, choose));
  }
  const sum = (of) => ends.reduce((total, end) => total + of(end), 0);
  const mean = sum((end) => end.score) / games;
  const error = Math.sqrt(sum((end) => (end.score - mean) ** 2) / (games - 1) / games);
  const time = sum((end) => end.milliseconds) / sum((end) => end.moves);
  const highest = Math.max(...ends.map((end) => end.top));
  const tops = [4, 2, 1].map((part) => {
    const share = sum((end) => end.top >= highest / part) / games;
    const error = Math.sqrt((share * (1 - share)) / games);
    return `${highest / part} in ${(100 * share).toFixed(0)}% ± ${(100 * error).toFixed(0)}`;
  });
  const slowest = Math.max(...ends.map((end) => end.slowest));
  console.log(
    `${games} games: mean score ${mean.toFixed(0)} ± ${error.toFixed(0)}, ${time.toFixed(4)} ms a move and at most ${slowest.toFixed(0)}, ${tops.join(", ")}`,
  );
}
