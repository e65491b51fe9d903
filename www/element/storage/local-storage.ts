// Where localStorage is denied, even reading the global throws, and when it is full a write does.
// Nothing that is kept there is needed to play, so these functions pass over both.

export function getItem(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a text, it removes the key. */
export function setItem(key: string, text?: string): void {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {}
}

export function keysMatching(isWanted: (key: string) => boolean): string[] {
  try {
    return Object.keys(localStorage).filter(isWanted);
  } catch {
    return [];
  }
}

export function getJson<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(getItem(key) ?? "");
  } catch {
    return undefined;
  }
}
