// What the late wasm file needs beside it: its styles, its English and the browser's slow calls.

import type { Program } from "../element/program.ts";
import english from "../texts/en-screens.json";
import { Platform } from "./platform.ts";
import { styles } from "./styles.ts";

export { english };

export function attach(root: ShadowRoot, signal: AbortSignal, program: Program): Platform {
  if (!root.adoptedStyleSheets.includes(styles)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles];
  }
  return new Platform(root.host, signal, program);
}
