// Fetches the puzzles at their first use, and keeps them beside the coach's files.

import { coachAssets } from "coach-assets";
import { download, keep } from "../coach/files.ts";

const TYPE = "text/tab-separated-values";

/** `afresh` is for when the copy that was kept has turned out to be damaged. */
export async function loadBank(afresh: boolean): Promise<string> {
  const { bank } = coachAssets;
  if (typeof bank !== "string") return bank();
  if (afresh) await keep(bank, TYPE);
  const bytes = await download(bank);
  keep(bank, TYPE, bytes);
  return new TextDecoder().decode(bytes);
}
