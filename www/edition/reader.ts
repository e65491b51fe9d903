// Gets an edition from wherever it is, and has the wasm of `editions/` check it.

import { editionWasm } from "assets";
import createGlue, { type Exports } from "../../target/glue/edition.js";
import type { Edition } from "../element/types.ts";
import { inTime } from "../expiry.ts";
import { instantiate } from "../wasm.ts";
import { boundedText } from "./bounded-text.ts";

export type Checked = Exports["Checked"]["prototype"];

let program: Promise<Exports> | undefined;

async function start(): Promise<Exports> {
  try {
    const glue = createGlue();
    glue.adopt(await inTime(async () => instantiate(await editionWasm(), glue.imports)));
    return glue.exports;
  } catch (error) {
    program = undefined;
    throw error;
  }
}

function reader(): Promise<Exports> {
  program ??= start();
  return program;
}

export async function fromLink(code: string): Promise<Checked> {
  return (await reader()).Checked.fromLink(code);
}

export async function fromObject(edition: Edition): Promise<Checked> {
  return (await reader()).Checked.fromText(JSON.stringify(edition));
}

/** Also resolves to the address that the file came from in the end. */
export function fromAddress(address: string): Promise<[Checked, string]> {
  return inTime(async (signal) => {
    const [{ Checked }, response] = await Promise.all([reader(), fetch(address, { signal })]);
    if (!response.ok) throw new Error(`${address} answered HTTP ${response.status}`);
    return [Checked.fromText(await boundedText(response, Checked.limit())), response.url];
  });
}
