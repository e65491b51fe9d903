/** A promise to race against something that may hang. Aborting the signal clears its timer. */
export function rejectAfter(milliseconds: number, signal?: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const timer = setTimeout(reject, milliseconds);
    signal?.addEventListener("abort", () => clearTimeout(timer));
  });
}

let downloadTimeoutMs = 10_000;

/**
 * Aborts a download that takes too long. The time allowed doubles after each timeout, so that a
 * retry on a slow connection can succeed.
 */
export function withDownloadTimeout<Value>(
  download: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const allowed = downloadTimeoutMs;
  const timeout = rejectAfter(allowed, controller.signal).catch(() => {
    downloadTimeoutMs = 2 * allowed;
    throw new Error("timed out");
  });
  return Promise.race([download(controller.signal), timeout]).finally(() => controller.abort());
}
