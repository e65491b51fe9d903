/** Rejects after a time, to race against something that may hang. Aborting clears its timer. */
export function expiry(milliseconds: number, signal?: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const timer = setTimeout(reject, milliseconds);
    signal?.addEventListener("abort", () => clearTimeout(timer));
  });
}

let patienceMs = 10_000;

/** Gives up on a download that stalls. Each time it waits longer, so a slow link gets there too. */
export function inTime<Value>(download: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const life = new AbortController();
  const giveUp = expiry(patienceMs, life.signal).catch(() => {
    patienceMs *= 2;
    throw new Error("timed out");
  });
  return Promise.race([download(life.signal), giveUp]).finally(() => life.abort());
}
