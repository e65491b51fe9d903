// The public types of `<game-2048>`.

export type Direction = "left" | "right" | "up" | "down";
export type Rules = "classic" | "relentless";
export type Theme = "classic" | "dark" | "high-contrast" | "colour-blind";

/** A game's own title, colours, tiles and texts. Pictures are addresses or `data:` URLs. */
export interface Edition {
  /** Names the saved games of a link and on a portal. */
  id?: string;
  title?: string;
  icon?: string;
  logo?: string;
  /** A `Theme`. This and `numbers` take any string, as an imported JSON file gives them. */
  theme?: string;
  palette?: Record<string, string>;
  goal?: number;
  /** By value. A `label` is what screen readers and the texts call the tile. */
  tiles?: Record<string, { image?: string; text?: string; label?: string }>;
  /** `corner` or `none`. */
  numbers?: string;
  /** By language, or `*` for all that have none of their own. */
  texts?: Record<string, { tip?: string; won?: string; over?: string; help?: string }>;
  /** False switches the coach off. */
  coach?: boolean;
  /** The game's id on GameDistribution. */
  gamedistribution?: string;
}

/** The side of a square, or else rows and columns, as in `"3x4"`. Each is 2 to 8. */
export type Size = number | `${number}x${number}`;

export interface State {
  size: Size;
  rows: number;
  columns: number;
  rules: Rules;
  seed: string;
  origin: "random" | "daily" | "seeded" | "set-up" | "imported" | "given";
  /** What the game is for. Practice, watching and games from elsewhere do not count towards `best`. */
  kind: "own" | "daily" | "challenge" | "practice" | "watching" | "contest" | "elsewhere";
  helped: ("undo" | "hint" | "autoplay")[];
  /** Rows of tile values from the top, with 0 for an empty cell. */
  board: number[][];
  score: number;
  best: number;
  moves: number;
  /** The tile that wins. */
  goal: number;
  won: boolean;
  over: boolean;
}

export interface NewGameOptions {
  size?: number | string;
  rules?: Rules;
  seed?: string | number;
  board?: string | number[][];
}

export interface HintOptions {
  /** The most time to think: 0 to 10,000 ms, and 50 by default. */
  budgetMs?: number;
  /** In place of a budget, look 1 to 20 moves ahead. The answer then depends on board and rules alone. */
  depth?: number;
  /** The tile that `chances` are about. By default it is twice the largest on the board. */
  target?: number;
  /** Waits for exact `chances`, whatever the budget. Rejects if the position is too large to solve. */
  exact?: boolean;
  /** Called while the exact chances are worked out, with the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Cancels the call. */
  signal?: AbortSignal;
}

export interface Hint {
  /** Null when the game is over. */
  best: Direction | null;
  /** For each legal direction. Higher is better, within one answer. */
  values: Partial<Record<Direction, number>>;
  /** For each legal direction, the chance from 0 to 1 of making `target` after that move. */
  chances: Partial<Record<Direction, number>>;
  /** Whether `chances` are exact for perfect play, or estimates for the coach's play. */
  exact: boolean;
  /** The cells of an endgame's large tiles. Its chances are exact only for play that keeps them in place. */
  held: { row: number; column: number }[];
}

export interface EarlierGame {
  record: string;
  score: number;
}

/** Holds all of a game's saved data as one text. `load` gives null if there is none yet. */
export interface GameStorage {
  load(): Promise<string | null>;
  save(text: string): Promise<void>;
}
