// Fetches the puzzles at their first use.

import { coachAssets } from "coach-assets";
import { fetchFile } from "../element/download.ts";

/** `skipsCache` is for when the cached copy has turned out to be damaged. */
export async function loadBank(skipsCache: boolean): Promise<string> {
  const { bank } = coachAssets;
  if (typeof bank !== "string") return bank();
  return (await fetchFile(bank, { cache: skipsCache ? "reload" : "default" })).text();
}
