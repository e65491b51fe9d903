// Where the element's parts come from on the site: files beside the module.
// `xtask` picks this file or `bundled.ts` for the import `assets`.

import type { Table } from "../text-table.ts";
import { rejectAfter, withDownloadTimeout } from "../timeout.ts";

/** The page that opens shared links. */
export const site: string = new URL(".", import.meta.url).href;

/** How many imports of each script have failed or been given up. */
const failures: Record<string, number> = {};

/** A download that has no timeout of its own is ended after this long, so that it can be retried. */
const LONGEST_DOWNLOAD_MS = 60_000;

async function file(
  name: string,
  signal = AbortSignal.timeout(LONGEST_DOWNLOAD_MS),
  cache?: RequestCache,
): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url), { signal, cache });
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${response.url}`);
  return response;
}

/**
 * Downloads the element's script again, whatever its date. That replaces the browser's cached copy,
 * so a page that uses the script gets the latest build at its next load. It never rejects.
 */
export const latestScript = (): Promise<string> =>
  file("game-2048.js", undefined, "reload")
    .then((response) => response.text())
    .catch(() => "");

/** Returns the error to show for a file that did not load: "outdated" if the host has another build. */
export async function explainFailure(error: unknown): Promise<unknown> {
  const script = await Promise.race([latestScript(), rejectAfter(1500)]).catch(() => "");
  return /\/\*\w{8}\*\/$/.test(script) && !script.includes(BUILD) ? new Error("outdated") : error;
}

/** Whether the page has preloaded the game's wasm. */
export const hasGameWasm = (): boolean =>
  performance.getEntriesByName(new URL(GAME_WASM, import.meta.url).href).length > 0;

export const gameWasm = (): Promise<Response | BufferSource> => file(GAME_WASM);

/** Reads the whole file before any of it is used, so that a stalled download can be abandoned. */
export const screensWasm = async (signal: AbortSignal): Promise<BufferSource> =>
  (await file(SCREENS_WASM, signal)).arrayBuffer();

/**
 * An import cannot be aborted, and browsers remember a failed one by its address. So after a failure
 * or a timeout, the next try has a new address.
 */
async function script<Module>(name: string): Promise<Module> {
  const count = failures[name] ?? 0;
  try {
    return await withDownloadTimeout(() => import(`${site}${name}${count ? `?${count}` : ""}`));
  } catch (error) {
    failures[name] = count + 1;
    throw error;
  }
}

export const screensModule = (): Promise<typeof import("../../screens/screens.ts")> =>
  script(SCREENS_SCRIPT);

/** Only an element that is given a `storage` needs this module. */
export const hostedModule = (): Promise<typeof import("../storage/hosted.ts")> =>
  script(HOSTED_SCRIPT);

export const editionModule = (): Promise<typeof import("../../editions/applied-edition.ts")> =>
  script(EDITION_SCRIPT);

export const editionWasm = (signal: AbortSignal): Promise<Response | BufferSource> =>
  file(EDITION_WASM, signal);

export async function texts(language: string, signal: AbortSignal): Promise<Table> {
  return (await file(`${TEXTS_FOLDER}/${language}.json`, signal)).json();
}
