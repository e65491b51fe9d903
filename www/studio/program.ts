// The studio's wasm, built from `crates/editions`. It checks editions and makes links and downloads.

import createGlue, { type Glue } from "../../target/glue/studio.js";
import { fetchWhole, isHtml } from "../element/download.ts";
import type { Edition } from "../element/types.ts";
import { say } from "./texts.ts";

export type Checked = Glue["Checked"]["prototype"];

export const program: Glue = createGlue();

/** A file that lies beside the studio's script. */
export async function download(name: string): Promise<Response> {
  const response = await fetchWhole(new URL(name, import.meta.url)).catch(() => {
    throw new Error(say("no-connection"));
  });
  if (response.ok && !isHtml(response)) return response;
  throw new Error(say("missing-file", { file: name }));
}

export async function start(): Promise<void> {
  await program({ module_or_path: await download(STUDIO_WASM) });
}

/** Checks an edition, and throws if it is invalid. The value that `use` gets is freed afterwards. */
export function checked<Result>(edition: Edition | string, use: (it: Checked) => Result): Result {
  const it = program.Checked.fromText(
    typeof edition === "string" ? edition : JSON.stringify(edition),
  );
  try {
    return use(it);
  } finally {
    it.free();
  }
}

/** The edition in the canonical form that links and downloads hold. */
export const normalised = (edition: Edition | string): Edition =>
  checked(edition, (it) => JSON.parse(it.json()));
