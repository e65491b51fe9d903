// The script that loads with the dialogs' wasm: their styles, their English and their browser calls.

import STYLES from "../../target/glue/screens-styles.ts";
import { SCREENS_SHEET, type Sheets } from "../element/sheets.ts";
import type { WasmInstance } from "../element/wasm-instance.ts";
import english from "../texts/en-screens.json";
import { Platform } from "./platform.ts";

export { english };

/** Stops the dialog's keys here. The host page cannot see its fields, and would treat them as shortcuts. */
function keepFromPage(event: KeyboardEvent): void {
  const isShared = /Tab|Esc/.test(event.key) || event.ctrlKey || event.metaKey;
  if (!isShared || event.defaultPrevented || event.isComposing) event.stopPropagation();
}

export function attach(
  root: ShadowRoot,
  signal: AbortSignal,
  instance: WasmInstance,
  sheets: Sheets,
): Platform {
  root.querySelector("dialog")?.addEventListener("keydown", keepFromPage, { signal });
  sheets.set(SCREENS_SHEET, STYLES);
  return new Platform(root.host, signal, instance);
}
