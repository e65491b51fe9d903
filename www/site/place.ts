// The lesson or puzzle that is open. sessionStorage keeps it through a reload, and for this tab only.

const KEY = "game-2048-place";
/** A phone that reloads the tab the next morning should open on the new day. */
const KEPT_MS = 4 * 3_600_000;

interface Note {
  place: string;
  address: string;
  at: number;
}

/** Without a place, it forgets the last one. */
export function notePlace(place?: string): void {
  try {
    if (place)
      sessionStorage.setItem(
        KEY,
        JSON.stringify({ place, address: location.href, at: Date.now() }),
      );
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is denied, a reload returns to the game.
  }
}

/** Gives nothing if the tab has gone on to another link since. */
export function notedPlace(): string | undefined {
  try {
    const note: Note | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    const isCurrent = note?.address === location.href && Date.now() - note.at < KEPT_MS;
    return isCurrent ? note.place : undefined;
  } catch {
    return undefined;
  }
}
