// The screens behind the menu: their wasm, styles and English, fetched on first use.

import createGlue from "../../target/glue/screens.js";
import { Engine } from "../engine.ts";
import type { Host } from "../host.ts";
import english from "../texts/en-screens.json";
import { Platform } from "./platform.ts";

export const engine = new Engine(createGlue, () => new URL(SCREENS_WASM, import.meta.url));
export { english };

const styles = new CSSStyleSheet();
styles.replaceSync(STYLES);

export interface Request {
  root: ShadowRoot;
  /** Its signal ends the screen. */
  host: Host;
  game: object;
  name: string;
  record?: string;
}

export async function show({ root, host, game, name, record }: Request): Promise<void> {
  const wasm = engine.loaded ?? (await engine.load());
  if (host.signal.aborted) return;
  if (!root.adoptedStyleSheets.includes(styles)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles];
  }
  const container = root.querySelector(".screen") as HTMLElement;
  // Links lead to the site that this module is a part of.
  const platform = new Platform(container, host.signal, new URL(".", import.meta.url).href);
  const screen = wasm.mountScreen(container, host, game, platform, name, record);
  host.signal.addEventListener("abort", () => {
    container.scrollTop = 0;
    container.replaceChildren();
    // A screen closes itself from inside one of its own listeners.
    queueMicrotask(() => screen.free());
  });
}
