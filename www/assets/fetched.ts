// Where the element's parts come from on the site: files beside the module.
// `xtask` picks this file or `bundled.ts` for the import `assets`.

import type { Table } from "../element/texts.ts";

/** The page that opens shared links. */
export const site: string = new URL(".", import.meta.url).href;

let failures = 0;

async function file(name: string): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${response.url}`);
  return response;
}

export const gameWasm = (): Promise<Response | Uint8Array> => file(GAME_WASM);
export const screensWasm = (): Promise<Response | Uint8Array> => file(SCREENS_WASM);

export async function screensModule(): Promise<typeof import("../screens/screens.ts")> {
  try {
    // Browsers remember a failed import by its address.
    return await import(`${site}${SCREENS_SCRIPT}${failures ? `#${failures}` : ""}`);
  } catch (error) {
    failures++;
    throw error;
  }
}

export async function texts(language: string): Promise<Table> {
  return (await file(`${TEXTS_FOLDER}/${language}.json`)).json();
}
