// Fetches the site's edition file, and tells which version it belongs to.
//
// The file keeps its name, so that owners can edit it and other pages can use it. The site's page
// asks for it as `edition.json?<hash>`, with the CRC-32 of the contents that it was published with.

import { fetchWhole } from "../element/download.ts";

/** The address of the edition file that the studio or the build has put into this HTML. */
export const editionIn = (html: string): string | undefined =>
  /edition="(edition\.json\?\w+)"/.exec(html)?.[1];

/** The browser has no CRC-32, and offers its own hashes only over HTTPS. */
function crc32(bytes: Uint8Array): string {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/** The address that a page would have for these contents. */
const addressOf = async (response: Response): Promise<string> =>
  `edition.json?${crc32(new Uint8Array(await response.clone().arrayBuffer()))}`;

export interface FetchedEdition {
  response: Response;
  /** The host has the new page, but still the edition of the page before it. */
  isStale: boolean;
}

/** `previous` is the address in the page that the visitor has now. */
export async function fetchEdition(address: string, previous?: string): Promise<FetchedEdition> {
  // The host's dates are trusted only when they lead to the contents that the page was made with.
  const cached = await fetchWhole(address, { cache: "no-cache" });
  if ((await addressOf(cached)) === address) return { response: cached, isStale: false };
  const response = await fetchWhole(address, { cache: "reload" });
  return { response, isStale: address !== previous && (await addressOf(response)) === previous };
}
