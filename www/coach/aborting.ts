/** Settles as `work` does, unless a signal aborts first. It leaves no listener behind. */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signals: AbortSignal[],
): Promise<Result> {
  const done = new AbortController();
  return new Promise<Result>((resolve, reject) => {
    for (const signal of signals) {
      if (signal.aborted) reject(signal.reason);
      signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    }
    work.then(resolve, reject);
  }).finally(() => done.abort(null));
}
