// The lesson or puzzle that is open. sessionStorage keeps it through a reload, and for this tab only.

const KEY = "game-2048-place";

/** Without a place, it forgets the last one. */
export function notePlace(place?: string): void {
  try {
    if (place) sessionStorage.setItem(KEY, JSON.stringify({ place, address: location.href }));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is denied, a reload returns to the game.
  }
}

/** Gives nothing if the tab has gone on to another link since. */
export function notedPlace(): string | undefined {
  try {
    const { place, address } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return address === location.href ? place : undefined;
  } catch {
    return undefined;
  }
}
