// Fetches the coach's files, and keeps those that worked for use without a network.
// The site's service worker answers from this cache too.

/** A download that gives nothing for this long has failed. */
const STALL_MS = 15_000;

/** Where storage is denied, even naming `caches` can throw. */
async function cache(address: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`game-2048-coach ${new URL(".", address)}`);
  } catch {
    return undefined;
  }
}

/** `onProgress` hears how many bytes have come over the network. */
export async function download(
  address: string,
  onProgress?: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const kept = await (await cache(address))?.match(address);
  if (kept) return new Uint8Array(await kept.arrayBuffer());

  const stalled = new AbortController();
  const [chunks, watch] = [[] as BlobPart[], () => setTimeout(() => stalled.abort(), STALL_MS)];
  let [timer, bytes] = [watch(), 0];
  try {
    onProgress?.(0);
    const response = await fetch(address, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}: ${address}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(part.value);
      bytes += part.value.length;
      onProgress?.(bytes);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

/** Keeps a file in place of any earlier build's. With no contents, forgets it. */
export async function keep(address: string, type: string, contents?: BodyInit): Promise<void> {
  try {
    const files = await cache(address);
    const ending = address.slice(address.lastIndexOf("."));
    for (const { url } of (await files?.keys()) ?? []) {
      if (url === address && contents) return;
      if (url.endsWith(ending)) await files?.delete(url);
    }
    if (contents)
      await files?.put(address, new Response(contents, { headers: { "content-type": type } }));
  } catch {}
}
