// The coach's weights are too large to be in the site's offline copy from the start. They are
// downloaded at their first use, and kept in a cache of their own once they have proved undamaged.

import { fetchFile } from "../element/download.ts";

/** Where storage is denied, even reading `caches` can throw. */
async function openCache(address: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`game-2048-coach ${new URL(".", address)}`);
  } catch {
    return undefined;
  }
}

/** `onProgress` is told how many bytes have come over the network. */
export async function readWeights(
  address: string,
  onProgress: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  let response = await (await openCache(address))?.match(address);
  if (!response) {
    onProgress(0);
    response = await fetchFile(address, {}, onProgress);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** Leaves only these weights in the cache, or nothing if none are given. It never rejects. */
export async function keepWeights(address: string, weights?: BodyInit): Promise<void> {
  try {
    const cache = await openCache(address);
    for (const { url } of (await cache?.keys()) ?? []) {
      if (!weights || url !== address) await cache?.delete(url);
    }
    if (weights && !(await cache?.match(address))) await cache?.put(address, new Response(weights));
  } catch {}
}
