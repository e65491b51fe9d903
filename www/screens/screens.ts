// The screens behind the menu and the game's companion, with their wasm, styles and English.

import { screensWasm, site } from "assets";
import createGlue from "../../target/glue/screens.js";
import STYLES from "../../target/glue/screens-styles.ts";
import { Engine } from "../engine.ts";
import type { Extras } from "../extras.ts";
import type { Host } from "../host.ts";
import english from "../texts/en-screens.json";
import { Platform } from "./platform.ts";

const engine = new Engine(createGlue, screensWasm);

export { english };

const styles = new CSSStyleSheet();
styles.replaceSync(STYLES);

/** A crash in this wasm file goes to `onCrash`, and leaves the game running. */
function guarded(host: Host, signal: AbortSignal, onCrash: (error: unknown) => void): Host {
  const guard = (listener: EventListener) => (event: Event) => {
    try {
      listener(event);
    } catch (error) {
      engine.discard();
      onCrash(error);
    }
  };
  return { ...host, signal, guard };
}

/** A handle may end from inside one of its own listeners, and cannot be freed just then. */
function freeOnAbort(signal: AbortSignal, handle: { free(): void }): void {
  signal.addEventListener("abort", () => queueMicrotask(() => handle.free()));
}

export async function show(
  { root, host, game }: Extras,
  signal: AbortSignal,
  onCrash: (error: unknown) => void,
  name: string,
  record?: string,
): Promise<void> {
  (root.querySelector("h2") as HTMLElement).textContent = host.text(name, {});
  const wasm = engine.loaded ?? (await engine.load());
  if (signal.aborted) return;
  if (!root.adoptedStyleSheets.includes(styles)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles];
  }
  const container = root.querySelector(".screen") as HTMLElement;
  const platform = new Platform(container, signal, root.host.getAttribute("share-url") ?? site);
  const screenHost = guarded(host, signal, onCrash);
  freeOnAbort(signal, wasm.mountScreen(container, screenHost, game, platform, name, record));
  signal.addEventListener("abort", () => {
    container.scrollTop = 0;
    container.replaceChildren();
  });
}

export async function accompany({ root, host, game }: Extras): Promise<void> {
  const wasm = await engine.load();
  const { signal } = host;
  if (signal.aborted) return;
  const platform = new Platform(document.createElement("div"), signal, site);
  freeOnAbort(
    signal,
    wasm.accompany(root.host, guarded(host, signal, console.error), game, platform),
  );
}
