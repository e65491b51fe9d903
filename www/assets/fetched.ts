// Where the element's parts come from on the site: files beside the module.
// `xtask` picks this file or `bundled.ts` for the import `assets`.

import type { Table } from "../element/texts.ts";
import { expiry } from "../expiry.ts";

/** The page that opens shared links. */
export const site: string = new URL(".", import.meta.url).href;

let failures = 0;

async function file(name: string, signal?: AbortSignal, cache?: RequestCache): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url), { signal, cache });
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${response.url}`);
  return response;
}

/**
 * The cause to tell for a file that did not load: a new build may have replaced this one's files.
 * Asking also renews the browser's copy of the script, so that a reload gets that build.
 */
export async function blame(error: unknown): Promise<unknown> {
  const latest = file("game-2048.js", undefined, "reload").then((response) => response.text());
  const script = await Promise.race([latest, expiry(1500)]).catch(() => "");
  return /\/\*\w{8}\*\/$/.test(script) && !script.includes(BUILD) ? new Error("outdated") : error;
}

/** Whether the page has fetched it already. */
export const hasGameWasm = (): boolean =>
  performance.getEntriesByName(new URL(GAME_WASM, import.meta.url).href).length > 0;

export const gameWasm = (): Promise<Response | Uint8Array> => file(GAME_WASM);

/** Whole, so that a download that stalls half way has changed nothing. */
const bytes = async (name: string, signal: AbortSignal): Promise<Uint8Array> =>
  new Uint8Array(await (await file(name, signal)).arrayBuffer());

export const screensWasm = (signal: AbortSignal): Promise<Uint8Array>[] =>
  [COMMON_WASM, SCREENS_WASM].map((name) => bytes(name, signal));

export const rareWasm = (signal: AbortSignal): Promise<Uint8Array> => bytes(RARE_WASM, signal);

async function script<Module>(name: string): Promise<Module> {
  try {
    // Browsers remember a failed import by its address.
    return await import(`${site}${name}${failures ? `#${failures}` : ""}`);
  } catch (error) {
    failures++;
    throw error;
  }
}

export const screensModule = (): Promise<typeof import("../screens/screens.ts")> =>
  script(SCREENS_SCRIPT);

export const rareModule = (): Promise<typeof import("../rare/rare.ts")> => script(RARE_SCRIPT);

/** Only an element with a `storage` needs it. */
export const hostedModule = (): Promise<typeof import("../storage/hosted.ts")> =>
  script(HOSTED_SCRIPT);

export const editionModule = (): Promise<typeof import("../edition/outfit.ts")> =>
  script(EDITION_SCRIPT);

export const editionWasm = (): Promise<Response | Uint8Array> => file(EDITION_WASM);

export async function texts(language: string): Promise<Table> {
  return (await file(`${TEXTS_FOLDER}/${language}.json`)).json();
}
