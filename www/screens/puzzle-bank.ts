// Fetches the puzzles at their first use, and caches them with the coach's files.

import { coachAssets } from "coach-assets";
import { cache, download, uncache } from "../coach/files.ts";

const TYPE = "text/tab-separated-values";

/** `skipsCache` is for when the cached copy has turned out to be damaged. */
export async function loadBank(skipsCache: boolean): Promise<string> {
  const { bank } = coachAssets;
  if (typeof bank !== "string") return bank();
  if (skipsCache) await uncache(bank);
  const bytes = await download(bank);
  cache(bank, TYPE, bytes);
  return new TextDecoder().decode(bytes);
}
