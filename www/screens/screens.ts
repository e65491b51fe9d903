// The screens behind the menu and the game's companion, with their wasm, styles and English.

import { screensWasm, site } from "assets";
import createGlue, { type Exports } from "../../target/glue/screens.js";
import STYLES from "../../target/glue/screens-styles.ts";
import { ask } from "../coach/coach.ts";
import { Engine } from "../engine.ts";
import type { Extras } from "../extras.ts";
import type { Host } from "../host.ts";
import english from "../texts/en-screens.json";
import type { Hint, HintOptions, State } from "../types.ts";
import { Platform } from "./platform.ts";

const engine = new Engine(createGlue, screensWasm);

export { english };

const styles = new CSSStyleSheet();
styles.replaceSync(STYLES);

type TutorHandle = ReturnType<Exports["mountTutor"]>;
const tutors = new WeakMap<Extras, TutorHandle>();

function adoptStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets.includes(styles)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles];
  }
}

/** Tells the site to keep the screens, which the coach needs offline. */
function announceUse(root: ShadowRoot): void {
  root.host.dispatchEvent(new Event("game-2048-coach"));
}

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

/** A phone's Back gesture then turns back a page, and does not leave the game. */
function catchBackGesture(root: ShadowRoot, signal: AbortSignal): void {
  if (signal.aborted || !("CloseWatcher" in window) || !root.host.matches("[keys=page]")) return;
  const back = root.querySelector("[data-action=back]") as HTMLElement;
  new CloseWatcher({ signal }).onclose = () => back.click();
}

export async function show(
  extras: Extras,
  signal: AbortSignal,
  onCrash: (error: unknown) => void,
  name: string,
  record?: string,
): Promise<void> {
  const { root, host, game } = extras;
  (root.querySelector("h2") as HTMLElement).textContent = host.text(name, {});
  adoptStyles(root);
  catchBackGesture(root, signal);
  const wasm = engine.loaded ?? (await engine.load());
  if (signal.aborted) return;
  const container = root.querySelector(".screen") as HTMLElement;
  const platform = new Platform(container, signal, root.host.getAttribute("share-url") ?? site);
  platform.autoplay = async (speed) => (await tutor(extras))?.autoplay(speed);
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

/** The game's tutor, which starts when it is first wanted. There is none once the game has stopped. */
export async function tutor(extras: Extras): Promise<TutorHandle | undefined> {
  const { root, host, game } = extras;
  const wasm = await engine.load();
  const { signal } = host;
  if (signal.aborted) return undefined;
  if (!tutors.has(extras)) {
    adoptStyles(root);
    announceUse(root);
    const platform = new Platform(document.createElement("div"), signal, site);
    const handle = wasm.mountTutor(root, guarded(host, signal, console.error), game, platform);
    freeOnAbort(signal, handle);
    tutors.set(extras, handle);
  }
  return tutors.get(extras);
}

/** The element's `hint()`, for a game that was in `state` until `signal` aborts. */
export async function hint(
  { root, host, game }: Extras,
  state: State,
  signal: AbortSignal,
  options?: HintOptions,
): Promise<Hint> {
  if (!game.hasCoach()) throw host.refusal("no-coach", {});
  const wasm = await engine.load();
  const request = wasm.hintQuestion(host, state, options);
  announceUse(root);
  const answer = state.over ? new Float32Array() : await ask(request, true, signal);
  signal.throwIfAborted();
  if (!state.over) game.hinted();
  return wasm.hintResult(answer);
}
