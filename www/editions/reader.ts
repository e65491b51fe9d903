// Gets an edition from wherever it is, and has the wasm of `crates/editions` check it.

import { editionWasm } from "assets";
import createGlue, { type Glue } from "../../target/glue/edition.js";
import { withDownloadTimeout } from "../element/timeout.ts";
import type { Edition } from "../element/types.ts";
import { boundedText } from "./bounded-text.ts";

export type Checked = Glue["Checked"]["prototype"];

let program: Promise<Glue> | undefined;

async function start(): Promise<Glue> {
  try {
    const glue = createGlue();
    await withDownloadTimeout(async () => glue({ module_or_path: await editionWasm() }));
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

/** Resolves to the edition and to its address after redirects. */
export function fromAddress(address: string): Promise<[Checked, string]> {
  return withDownloadTimeout(async (signal) => {
    const [{ Checked }, response] = await Promise.all([reader(), fetch(address, { signal })]);
    if (!response.ok) throw new Error(`${address} answered HTTP ${response.status}`);
    return [Checked.fromText(await boundedText(response, Checked.limit())), response.url];
  });
}
