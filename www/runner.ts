// Starts, stops and guards the wasm game behind one element.

import { gameWasm } from "assets";
import createGlue, { type Exports } from "../target/glue/page.js";
import { Appearance, SYSTEM_QUERIES } from "./appearance.ts";
import { Engine } from "./engine.ts";
import { expiry } from "./expiry.ts";
import { Extras } from "./extras.ts";
import { type Host, Refusal } from "./host.ts";
import { HostedShelf } from "./hosted-shelf.ts";
import { localShelf } from "./shelf.ts";
import { ENGLISH } from "./texts.ts";
import type { GameStorage, Hint, HintOptions } from "./types.ts";

type Handle = ReturnType<Exports["mount"]>;

/** A language that takes longer than this starts in English, and changes over when it comes. */
const LANGUAGE_PATIENCE_MS = 1500;

const engine = new Engine(createGlue, gameWasm);

export class Runner {
  ready!: Promise<void>;
  readonly #root: ShadowRoot;
  readonly #appearance: Appearance;
  #settle?: { resolve: () => void; reject: (error: unknown) => void };
  /** Set from a start to the next stop. Aborting it ends every listener and timer. */
  #life?: AbortController;
  #handle?: Handle;
  #extras?: Extras;
  #hosted?: HostedShelf;
  #carried?: { game?: number };
  #paused = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.#appearance = new Appearance(root.host, this.part(".frame"), () => {
      this.#guarded((game) => game.reword());
      this.part(".screen").dispatchEvent(new Event("reword", { bubbles: true }));
    });
    this.part(".failure button").onclick = () => this.start();
    this.#expectStart();
  }

  part(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }

  /** Calls the game for a program, which gets any error. A crash also reaches the player. */
  call<Result>(method: (game: Handle) => Result): Result {
    if (!this.#handle) throw new Error("The game is not running: await its `ready` first.");
    try {
      return method(this.#handle);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#fail("crashed", error);
      throw error;
    }
  }

  async hint(options?: HintOptions): Promise<Hint> {
    return (this.call(() => this.#extras) as Extras).hint(options);
  }

  pause(paused: boolean): void {
    this.#paused = paused;
    this.#guarded((game) => game.pause(paused));
  }

  changeLanguage(): void {
    if (this.#life) this.#appearance.apply();
  }

  /** Makes a running game read its attributes again, and with `afresh` choose its game again. */
  restart(afresh: boolean): void {
    const wasRunning = this.#handle !== undefined;
    if (wasRunning) this.stop();
    if (afresh) delete this.#carried?.game;
    if (wasRunning) this.start();
  }

  async start(): Promise<void> {
    if (this.#life || !this.#root.isConnected) return;
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#expectStart();
    this.part(".frame").removeAttribute("data-failed");
    const language = this.#appearance.apply();
    for (const query of SYSTEM_QUERIES) {
      matchMedia(query).addEventListener("change", () => this.#appearance.apply(), { signal });
    }
    document.addEventListener("visibilitychange", () => this.#hosted?.flush(), { signal });
    try {
      // The first start always waits, since a script may go on to set attributes and listeners.
      let wasm = this.#carried && engine.loaded;
      if (!wasm) {
        const patient = Promise.race([language, expiry(LANGUAGE_PATIENCE_MS, signal)]);
        [wasm] = await Promise.all([engine.load(), patient.catch(() => {})]);
        await this.#loadHostedData(signal);
      }
      if (signal.aborted) return;
      const host = this.#host(signal);
      this.#handle = wasm.mount(this.#root, host, this.#hosted ?? localShelf, this.#carried);
      this.#extras = new Extras(this.#root, host, this.#handle);
    } catch (error) {
      if (!signal.aborted) this.#fail("load-failed", error);
      return;
    }
    this.#guarded((game) => game.begin());
    if (this.#paused) this.pause(true);
    if (this.#handle) {
      this.#settle?.resolve();
      this.#settle = undefined;
    }
  }

  stop(): void {
    const handle = this.#handle;
    this.#life?.abort();
    this.#life = this.#handle = this.#extras = undefined;
    this.#hosted?.flush();
    this.#expectStart();
    if (!handle) return;
    this.#carried = handle.carry();
    // A listener may be removing the element from inside one of the handle's own calls.
    queueMicrotask(() => handle.free());
  }

  async #loadHostedData(signal: AbortSignal): Promise<void> {
    const { storage } = this.#root.host as { storage?: GameStorage };
    if (!storage || this.#hosted || signal.aborted) return;
    const shelf = new HostedShelf(storage, () => this.#guarded((game) => game.saveFailed()));
    await shelf.load(signal);
    if (!signal.aborted) this.#hosted = shelf;
  }

  #expectStart(): void {
    if (this.#settle) return;
    this.ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The player has been told, so a host that never awaits it is not at fault.
    this.ready.catch(() => {});
  }

  #host(signal: AbortSignal): Host {
    return {
      signal,
      guard: (listener) => (event) => this.#guarded(() => listener(event)),
      text: (key, values) => this.#appearance.texts.say(key, values),
      refusal: (key, values) => new Refusal(ENGLISH.say(key, values)),
      showScreen: (name, record) => this.#extras?.show(name, record),
      showHint: () => this.#extras?.showHint(),
      applySettings: (settings) => this.#appearance.apply(settings),
    };
  }

  /** Calls the game, if it is running, where there is no caller to take an error. */
  #guarded(work: (game: Handle) => void): void {
    try {
      if (this.#handle) this.call(work);
    } catch {}
  }

  #fail(reason: string, error: unknown): void {
    console.error(error);
    engine.discard();
    // A crashed handle cannot be asked for anything. Storage has every move up to the crash.
    this.#handle = undefined;
    this.stop();
    this.#settle?.reject(error);
    this.#settle = undefined;
    const key = /unsafe-eval|CSP/.test(String(error)) ? "load-blocked" : reason;
    this.part(".frame").setAttribute("data-failed", "");
    this.part(".failure p").textContent = this.#appearance.texts.say(key);
    this.part(".failure code").textContent = String(error);
  }
}
