// The one text that a host holds: a JSON object of rows, with the format and the library's id.

import type { Change, Row } from "./backend.ts";
import { FORMAT, FORMAT_KEY } from "./old-data.ts";

const ID_KEY = "game-2048:library";
/** What JSON adds to a row: four quotes, a colon and a comma. `host_text.rs` counts in the same way. */
const PUNCTUATION = 6;

export interface Contents {
  /** Tells one player's library from another's, in a browser that both use. */
  id?: string;
  rows: Row[];
  /** The keys and values of format 1. */
  oldData: Row[];
  isNewer: boolean;
}

export function readText(text: string | null): Contents {
  const contents: Contents = { rows: [], oldData: [], isNewer: false };
  if (!text) return contents;
  const { [FORMAT_KEY]: format, [ID_KEY]: id, ...rest } = parse(text);
  const rows = Object.entries(rest).map(([key, value]): Row => [key, String(value)]);
  if (format === FORMAT) return { ...contents, id, rows };
  if (Number(format) > Number(FORMAT)) return { ...contents, isNewer: true };
  // A text that is not ours is passed on as a damaged value, which Rust keeps aside and reports.
  if (!format) return { ...contents, oldData: [[FORMAT_KEY, String(text)]] };
  // Format 1 has no id. That of its oldest game is one on which all of a player's devices agree.
  const gameIds = rows.flatMap(([key]) => /:game-(\d+)$/.exec(key)?.[1] ?? []);
  return { ...contents, id: gameIds.sort()[0], oldData: rows };
}

function parse(text: string): Record<string, string | undefined> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** The rows that the next text will hold. */
export class HostText {
  readonly rows: Map<string, string> = new Map();
  /** In characters, near enough. */
  length = 0;

  /** Returns whether that has changed the text. */
  apply([key, text]: Change): boolean {
    const old = this.rows.get(key);
    if (old !== undefined) this.length -= key.length + old.length + PUNCTUATION;
    if (text !== undefined) this.length += key.length + text.length + PUNCTUATION;
    if (text === undefined) this.rows.delete(key);
    else this.rows.set(key, text);
    return old !== text;
  }

  write(id: string): string {
    return JSON.stringify({ [FORMAT_KEY]: FORMAT, [ID_KEY]: id, ...Object.fromEntries(this.rows) });
  }
}
