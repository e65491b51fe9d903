// Makes 2048verse replays for tests and benchmarks. It shares no code with the game.

const range = (first, last) =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
const DIGITS = `${range(48, 57)}${range(97, 122)}${range(65, 90)}${range(0xc0, 0xff)}¤¾`;
const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];

/** Seven moves, which end at `4,0,2,0/8,4,0,2` with 20 points. */
export const SAMPLE = "2x4-1_¾ú0¾ûQ¾úhÜ1j¾Âi78yjÓy9pO2êx";

/** The board after a slide, and the points that it gains. */
function slide(board, direction) {
  const transpose = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
  const isVertical = direction === UP || direction === DOWN;
  const isBackwards = direction === DOWN || direction === RIGHT;
  let gained = 0;
  const lines = (isVertical ? transpose(board) : board).map((line) => {
    const tiles = (isBackwards ? line.toReversed() : line).filter(Boolean);
    for (let index = 0; index + 1 < tiles.length; index++) {
      if (tiles[index] !== tiles[index + 1]) continue;
      tiles.splice(index, 2, tiles[index] * 2);
      gained += tiles[index];
    }
    const padded = line.map((_, index) => tiles[index] ?? 0);
    return isBackwards ? padded.reverse() : padded;
  });
  return [isVertical ? transpose(lines) : lines, gained];
}

/** Plays left, down, right and up in turn. Each move takes `milliseconds`, which is at most 255. */
export function makeReplay({ rows = 4, columns = 4, moves = 100, seed = 1, milliseconds = 200 }) {
  let board = Array.from({ length: rows }, () => Array(columns).fill(0));
  let [text, score, played] = [`${rows}x${columns}-1_`, 0, 0];
  const random = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const spawn = (direction, time) => {
    const gaps = board.flat().flatMap((value, cell) => (value ? [] : cell));
    const [cell, isFour] = [gaps[random(gaps.length)], random(10) === 0];
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    board[row][column] = isFour ? 4 : 2;
    const timeBits = time === undefined ? 0x7ff : time << 3;
    const bits = direction | (isFour << 2) | (column << 4) | (row << 7) | (timeBits << 10);
    text += DIGITS[bits >> 14] + DIGITS[(bits >> 7) & 127] + DIGITS[bits & 127];
  };
  spawn(UP);
  spawn(UP);
  for (let press = 0, refused = 0; played < moves && refused < 4; press++) {
    const direction = [LEFT, DOWN, RIGHT, UP][press % 4];
    const [slid, gained] = slide(board, direction);
    refused = String(slid) === String(board) ? refused + 1 : 0;
    if (refused) continue;
    [board, score] = [slid, score + gained];
    spawn(direction, played++ ? milliseconds : undefined);
  }
  return { text, board, score, moves: played };
}
