// Starts, stops and guards the game behind one element.

import { hasGameWasm, hostedModule } from "assets";
import { expiry } from "../expiry.ts";
import type { HostedBackend } from "../storage/hosted.ts";
import { localBackend } from "../storage/local.ts";
import { Appearance } from "./appearance.ts";
import { keepFitted } from "./fit.ts";
import { type Host, Refusal } from "./host.ts";
import { frameNumber, motionTimer } from "./motion.ts";
import { type Handle, Program, type Screens } from "./program.ts";
import { ENGLISH, type TextKey } from "./texts.ts";
import type { GameStorage, Hint, HintOptions } from "./types.ts";

interface Settlers<Value> {
  resolve(value: Value): void;
  reject(error: unknown): void;
}

/** A language that takes longer than this starts in English, and changes over when it comes. */
const LANGUAGE_PATIENCE_MS = 1500;

export class Runner {
  ready!: Promise<void>;
  readonly appearance: Appearance;
  readonly #root: ShadowRoot;
  readonly #hints = new Map<number, Settlers<Hint>>();
  #lastHint = 0;
  #starting?: Settlers<void>;
  /** Set from a start to the next stop. Aborting it ends every listener and timer. */
  #life?: AbortController;
  /** Lasts until a crash, so that an element carries on when it is added again. */
  #game?: { program: Program; handle: Handle };
  /** The same handle, while it is mounted. */
  #running?: Handle;
  #hosted?: HostedBackend;
  #paused = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.appearance = new Appearance(root, () => this.#guarded((game) => game.reword()));
    this.#part(".failure button").onclick = () => this.start();
    this.#expectStart();
  }

  /** Calls the game for a program, which gets any error. A crash also reaches the player. */
  call<Result>(method: (game: Handle) => Result): Result {
    if (!this.#running) throw new Error("The game is not running: await its `ready` first.");
    try {
      return method(this.#running);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#fail("crashed", error);
      throw error;
    }
  }

  hint(options?: HintOptions): Promise<Hint> {
    const id = ++this.#lastHint;
    return new Promise<Hint>((resolve, reject) => {
      this.#hints.set(id, { resolve, reject });
      this.call((game) => game.hint(id, options));
    }).finally(() => this.#hints.delete(id));
  }

  pause(paused: boolean): void {
    this.#paused = paused;
    this.#guarded((game) => game.pause(paused));
  }

  attributeChanged(): void {
    if (this.#running) this.#guarded((game) => game.attributeChanged());
    else if (this.#life) this.appearance.guess();
  }

  async start(): Promise<void> {
    if (this.#life || !this.#root.isConnected) return;
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#expectStart();
    this.#part(".frame").removeAttribute("data-failed");
    this.appearance.followSystem(signal);
    keepFitted(this.#part(".frame"), signal);
    document.addEventListener("visibilitychange", () => this.#hosted?.flush(), { signal });
    // The first start always waits, since a script may go on to set attributes and listeners.
    if (!this.#game) await this.#load(signal);
    if (!this.#game || signal.aborted) return;

    const { program, handle } = this.#game;
    const host = this.#host(program, signal);
    this.#running = handle;
    if (this.#hosted) this.#hosted.isElementGone = false;
    this.#guarded((game) => game.mount(this.#root, host, this.#hosted ?? localBackend));
    if (signal.aborted) return;
    if (this.#paused) this.pause(true);
    if (program.screens) host.loadLateCode();
    this.#starting?.resolve();
    this.#starting = undefined;
  }

  stop(): void {
    const running = this.#running;
    this.#life?.abort();
    this.#life = this.#running = undefined;
    this.#expectStart();
    running?.unmount();
    this.#hosted?.flush();
    if (this.#hosted) this.#hosted.isElementGone = true;
    for (const id of this.#hints.keys()) this.#endHint(id);
  }

  async #load(signal: AbortSignal): Promise<void> {
    try {
      const language = [this.appearance.guess(), expiry(LANGUAGE_PATIENCE_MS, signal)];
      const [program] = await Promise.all([
        this.#loadProgram(),
        Promise.race(language).catch(() => {}),
      ]);
      await this.#loadHostedData(signal);
      if (!signal.aborted) this.#game = { program, handle: program.createHandle() };
    } catch (error) {
      if (!signal.aborted) this.#fail("load-failed", error);
    }
  }

  /** With the wasm at hand, laying out an empty board first would only hold up the game. */
  #loadProgram(): Promise<Program> {
    const game = this.#part(".game");
    game.hidden = hasGameWasm();
    return Program.load().finally(() => game.removeAttribute("hidden"));
  }

  async #loadHostedData(signal: AbortSignal): Promise<void> {
    const { storage } = this.#root.host as { storage?: GameStorage };
    if (!storage || this.#hosted || signal.aborted) return;
    const { HostedBackend } = await hostedModule();
    const backend = new HostedBackend(storage, () => this.#guarded((game) => game.redraw()));
    await backend.load(signal);
    if (!signal.aborted) this.#hosted = backend;
  }

  #expectStart(): void {
    if (this.#starting) return;
    this.ready = new Promise((resolve, reject) => {
      this.#starting = { resolve, reject };
    });
    // The player has been told, so a host that never awaits it is not at fault.
    this.ready.catch(() => {});
  }

  #host(program: Program, signal: AbortSignal): Host {
    const whileMounted = (work: (game: Handle) => void): void => {
      if (!signal.aborted) this.#guarded(work);
    };
    const useLateCode = (screens: Screens): void =>
      whileMounted((game) => game.useLateCode(screens.attach(this.#root, signal, program)));
    const loadLateCode = (): void => {
      if (program.screens) useLateCode(program.screens);
      else program.loadLateCode().then(useLateCode, lackLateCode);
    };
    const lackLateCode = (error: unknown): void => {
      console.warn("game-2048: the menu's code did not load.", error);
      whileMounted((game) => game.lateCodeFailed(String(error)));
      addEventListener("online", loadLateCode, { once: true, signal });
    };
    return {
      signal,
      frame: frameNumber,
      endMotionsIn: motionTimer(this.#root, signal),
      guard: (callback) => (value) => whileMounted(() => callback(value)),
      text: (key, values) => this.appearance.texts.say(key, values),
      refusal: (key, values) => new Refusal(ENGLISH.say(key, values)),
      showLook: (look) => this.appearance.show(look),
      endCall: (id, hint, error) => this.#endHint(id, hint, error),
      failCall: (id, cause) => this.#endHint(id, undefined, cause ? new Error(cause) : undefined),
      loadLateCode,
    };
  }

  #endHint(id: number, hint?: Hint, error?: Error): void {
    const call = this.#hints.get(id);
    if (hint) call?.resolve(hint);
    else call?.reject(error ?? AbortSignal.abort().reason);
  }

  /** Calls the game, if it is running, where there is no caller to take an error. */
  #guarded(work: (game: Handle) => void): void {
    try {
      if (this.#running) this.call(work);
    } catch {}
  }

  #fail(reason: TextKey, error: unknown): void {
    console.error(error);
    Program.discard();
    // A crashed handle cannot be asked for anything. Storage has every move up to the crash.
    this.#game = this.#running = undefined;
    this.stop();
    this.#starting?.reject(error);
    this.#starting = undefined;
    const key = /unsafe-eval|CSP/.test(String(error)) ? "load-blocked" : reason;
    this.#part(".frame").setAttribute("data-failed", "");
    this.#part(".failure p").textContent = this.appearance.texts.say(key, {
      cause: String(error),
    });
    this.#part(".failure code").textContent = String(error);
  }

  #part(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }
}
