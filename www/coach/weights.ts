// Fetches the coach's files, and caches those that worked for use without a network.
// The site's service worker answers from this cache too.

import { isHtml } from "../element/responses.ts";

/** A download that gives nothing for this long has failed. */
const STALL_MS = 15_000;

/** Where storage is denied, even reading `caches` can throw. */
async function openCache(address: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`game-2048-coach ${new URL(".", address)}`);
  } catch {
    return undefined;
  }
}

/** `onProgress` is told how many bytes have come over the network. */
export async function download(
  address: string,
  onProgress?: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const cached = await (await openCache(address))?.match(address);
  if (cached) return new Uint8Array(await cached.arrayBuffer());

  const stalled = new AbortController();
  const [chunks, watch] = [[] as BlobPart[], () => setTimeout(() => stalled.abort(), STALL_MS)];
  let [timer, bytes] = [watch(), 0];
  try {
    onProgress?.(0);
    const response = await fetch(address, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}: ${address}`);
    if (isHtml(response)) throw new Error(`${address} is a web page`);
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

/** Caches a file in place of any earlier build's. */
export async function cache(address: string, type: string, contents: BodyInit): Promise<void> {
  try {
    const files = await openCache(address);
    if (await files?.match(address)) return;
    await uncache(address);
    await files?.put(address, new Response(contents, { headers: { "content-type": type } }));
  } catch {}
}

/** Removes every build's copy of a file. The cache holds one file for each ending. */
export async function uncache(address: string): Promise<void> {
  try {
    const files = await openCache(address);
    const ending = address.slice(address.lastIndexOf("."));
    for (const { url } of (await files?.keys()) ?? []) {
      if (url.endsWith(ending)) await files?.delete(url);
    }
  } catch {}
}
