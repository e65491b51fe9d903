// Where the element's parts come from on the site: files beside the module.
// `xtask` picks this file or `bundled.ts` for the import `assets`.

import type { Table } from "../text-table.ts";
import { rejectAfter } from "../timeout.ts";

/** The page that opens shared links. */
export const site: string = new URL(".", import.meta.url).href;

let failedImports = 0;

async function file(name: string, signal?: AbortSignal, cache?: RequestCache): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url), { signal, cache });
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${response.url}`);
  return response;
}

/**
 * Returns the error to show for a file that did not load. That is "outdated" if the host now has a
 * newer build. The check also refreshes the browser's cached script, so a reload gets that build.
 */
export async function explainFailure(error: unknown): Promise<unknown> {
  const latest = file("game-2048.js", undefined, "reload").then((response) => response.text());
  const script = await Promise.race([latest, rejectAfter(1500)]).catch(() => "");
  return /\/\*\w{8}\*\/$/.test(script) && !script.includes(BUILD) ? new Error("outdated") : error;
}

/** Whether the page has preloaded the game's wasm. */
export const hasGameWasm = (): boolean =>
  performance.getEntriesByName(new URL(GAME_WASM, import.meta.url).href).length > 0;

export const gameWasm = (): Promise<Response | BufferSource> => file(GAME_WASM);

/** Reads the whole file before any of it is used, so that a stalled download can be abandoned. */
export const screensWasm = async (signal: AbortSignal): Promise<BufferSource> =>
  (await file(SCREENS_WASM, signal)).arrayBuffer();

async function script<Module>(name: string): Promise<Module> {
  try {
    // Browsers remember a failed import by its address, so a retry needs a new address.
    return await import(`${site}${name}${failedImports ? `#${failedImports}` : ""}`);
  } catch (error) {
    failedImports++;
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

export const editionWasm = (): Promise<Response | BufferSource> => file(EDITION_WASM);

export async function texts(language: string): Promise<Table> {
  return (await file(`${TEXTS_FOLDER}/${language}.json`)).json();
}
