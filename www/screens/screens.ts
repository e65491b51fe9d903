// What the late wasm file needs beside it: its styles, its English and the browser's slow calls.

import STYLES from "../../target/glue/screens-styles.ts";
import type { Program } from "../element/program.ts";
import { SCREENS_SHEET, type Sheets } from "../element/sheets.ts";
import english from "../texts/en-screens.json";
import { Platform } from "./platform.ts";

export { english };

/** To the page around, even typing in the dialog looks like a shortcut pressed outside any field. */
function keepFromPage(event: KeyboardEvent): void {
  const isShared = /Tab|Esc/.test(event.key) || event.ctrlKey || event.metaKey;
  if (!isShared || event.defaultPrevented) event.stopPropagation();
}

export function attach(
  root: ShadowRoot,
  signal: AbortSignal,
  program: Program,
  sheets: Sheets,
): Platform {
  root.querySelector("dialog")?.addEventListener("keydown", keepFromPage, { signal });
  sheets.set(SCREENS_SHEET, STYLES);
  return new Platform(root.host, signal, program);
}
