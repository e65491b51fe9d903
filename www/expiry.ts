/** Rejects after a time, to race against something that may hang. Aborting clears its timer. */
export function expiry(milliseconds: number, signal?: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const timer = setTimeout(reject, milliseconds);
    signal?.addEventListener("abort", () => clearTimeout(timer));
  });
}
