// Gets an edition from wherever it is, and has the wasm of `crates/editions` check it.

import { editionWasm } from "assets";
import createGlue, { type Glue } from "../../target/glue/edition.js";
import { withDownloadTimeout } from "../element/timeout.ts";
import type { Edition } from "../element/types.ts";
import { editionText } from "./file.ts";

export type Checked = Glue["Checked"]["prototype"];

let program: Promise<Glue> | undefined;

async function start(): Promise<Glue> {
  try {
    const glue = createGlue();
    await withDownloadTimeout(async (signal) =>
      glue({ module_or_path: await editionWasm(signal) }),
    );
    return glue;
  } catch (error) {
    program = undefined;
    throw error;
  }
}

function reader(): Promise<Glue> {
  program ??= start();
  return program;
}

export async function fromLink(code: string): Promise<Checked> {
  return (await reader()).Checked.fromLink(code);
}

export async function fromObject(edition: Edition): Promise<Checked> {
  return (await reader()).Checked.fromText(JSON.stringify(edition));
}

/** Whether this is how a published site's page names its edition: with a hash of the file's contents. */
export const isSitesOwn = (address: string): boolean => /^edition\.json\?[\da-f]{8}$/.test(address);

/**
 * Downloads the whole file each time, because a host's dates are no sure sign of whether it has
 * changed. The browser's cached copy is for when there is no connection.
 */
function fetchLatest(address: string, signal: AbortSignal): Promise<Response> {
  if (isSitesOwn(address)) return fetch(address, { signal });
  const cached = (): Promise<Response> => fetch(address, { signal, cache: "force-cache" });
  return fetch(address, { signal, cache: "reload" }).catch(cached);
}

/** Resolves to the edition and to its address after redirects. */
export function fromAddress(address: string): Promise<[Checked, string]> {
  return withDownloadTimeout(async (signal) => {
    const [{ Checked }, response] = await Promise.all([reader(), fetchLatest(address, signal)]);
    if (!response.ok) throw new Error(`${address} answered HTTP ${response.status}`);
    return [Checked.fromText(await editionText(response.body, Checked.limit())), response.url];
  });
}
