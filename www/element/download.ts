// Downloads that always end.

/** A download that gives nothing for this long has failed. */
const STALL_MS = 15_000;

/** Some hosts answer for a missing file with their home page, so a status of 200 is not enough. */
export const isHtml = (response: Response): boolean =>
  /html/.test(`${response.headers.get("content-type")}`);

/**
 * Resolves once the whole response has arrived. A request that stalls is aborted, because a browser
 * makes the next request for the same address wait behind it. `onProgress` gets the bytes so far.
 */
export async function fetchWhole(
  address: string | URL,
  options: RequestInit = {},
  onProgress?: (bytes: number) => void,
): Promise<Response> {
  const controller = new AbortController();
  options.signal?.addEventListener("abort", () => controller.abort());
  const watch = (): number => setTimeout(() => controller.abort(new Error("timed out")), STALL_MS);
  let [timer, bytes] = [watch(), 0];
  try {
    const response = await fetch(address, { ...options, signal: controller.signal });
    const reader = response.clone().body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = watch();
      bytes += part.value.length;
      onProgress?.(bytes);
    }
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/** Like `fetchWhole`, but it rejects unless the host has the file. */
export async function fetchFile(...request: Parameters<typeof fetchWhole>): Promise<Response> {
  const response = await fetchWhole(...request);
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${request[0]}`);
  if (isHtml(response)) throw new Error(`${request[0]} is a web page`);
  return response;
}
