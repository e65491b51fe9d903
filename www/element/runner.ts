// Starts, stops and guards the game behind one element.

import { editionModule, hasGameWasm, hostedModule } from "assets";
import { Appearance } from "./appearance.ts";
import { keepFitted } from "./fit.ts";
import { type Host, Refusal } from "./host.ts";
import { animator, frameNumber, motionTimer } from "./motion.ts";
import { type Handle, Program, type Screens } from "./program.ts";
import { Sheets } from "./sheets.ts";
import type { HostedBackend } from "./storage/hosted.ts";
import { localBackend } from "./storage/local.ts";
import { ENGLISH, type TextKey } from "./texts.ts";
import { rejectAfter } from "./timeout.ts";
import type { Edition, GameStorage, Hint, HintOptions } from "./types.ts";
import { watchVisibility } from "./visibility.ts";

type HostElement = Element & { edition?: unknown; storage?: GameStorage };

interface Settlers<Value> {
  resolve(value: Value): void;
  reject(error: unknown): void;
}

/** A language that takes longer than this starts in English, and changes over when it comes. */
const LANGUAGE_TIMEOUT_MS = 1500;
/** So does an edition, from the plain game. */
const EDITION_TIMEOUT_MS = 4000;

/** Listening starts the browser's gamepad service, which the first frame must not wait for. */
function awaitGamepad({ ownerDocument }: ShadowRoot, { loadLateCode, signal }: Host): void {
  const listen = (): void =>
    ownerDocument.defaultView?.addEventListener("gamepadconnected", loadLateCode, { signal });
  requestAnimationFrame(() => setTimeout(listen));
}

export class Runner {
  ready!: Promise<void>;
  storage?: GameStorage;
  /** What the property was given, until the attribute changes. */
  edition?: Edition | string | null;
  readonly appearance: Appearance;
  readonly sheets: Sheets;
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
    this.sheets = new Sheets(root);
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

  /**
   * A game that has begun on localStorage starts again from the host's data. One that has a host's
   * storage keeps it: another may hold somebody else's games, which a save would overwrite.
   */
  useStorage(storage?: GameStorage): void {
    this.storage = storage;
    if (!storage || this.#hosted || !this.#game) return;
    this.stop();
    this.#game = undefined;
    this.start();
  }

  attributeChanged(): void {
    this.#showAttributes();
    if (this.#life) this.#applyEdition();
  }

  #showAttributes(): void {
    this.appearance.showHeading();
    if (this.#running) this.#guarded((game) => game.attributeChanged());
    else if (this.#life) this.appearance.guess();
  }

  async #applyEdition(): Promise<void> {
    const { appearance } = this;
    const source = (): Edition | string | null =>
      appearance.attribute("data-edition") ?? this.edition ?? appearance.attribute("edition");
    if (!source() && !appearance.edition && !appearance.fault) return;
    try {
      const { AppliedEdition } = await editionModule();
      appearance.edition ??= new AppliedEdition(this.#root, appearance, this.sheets, () => {
        this.#showAttributes();
        this.#guarded((game) => game.reword());
      });
      await appearance.edition.apply(source());
    } catch (error) {
      appearance.fault = String(error);
      this.#showAttributes();
    }
  }

  async start(): Promise<void> {
    if (this.#life || !this.#root.isConnected) return;
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#expectStart();
    this.sheets.adopt();
    this.appearance.showHeading();
    watchVisibility(this.#root, signal);
    this.#part(".frame").removeAttribute("data-failed");
    this.appearance.followSystem(signal);
    this.sheets.onChange = keepFitted(this.#part(".frame"), signal);
    document.addEventListener("visibilitychange", () => this.#hosted?.flush(), { signal });
    // A script that adds the element may go on to give it an edition.
    const edition = Promise.resolve().then(() => this.#applyEdition());
    // The first start always waits, since a script may go on to set attributes and listeners.
    if (!this.#game) await this.#load(edition, signal);
    if (!this.#game || signal.aborted) return;

    const { program, handle } = this.#game;
    const host = this.#host(program, signal);
    this.#running = handle;
    if (this.#hosted) this.#hosted.isElementGone = false;
    this.#guarded((game) => game.mount(this.#root, host, this.#hosted ?? localBackend));
    if (signal.aborted) return;
    if (this.#paused) this.pause(true);
    if (program.screens) host.loadLateCode();
    else awaitGamepad(this.#root, host);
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

  async #load(edition: Promise<void>, signal: AbortSignal): Promise<void> {
    const game = this.#part(".game");
    // With the wasm at hand, laying out an empty board first would only hold up the game.
    game.hidden = hasGameWasm() || !!(this.#root.host as HostElement).edition;
    try {
      const language = [this.appearance.guess(), rejectAfter(LANGUAGE_TIMEOUT_MS, signal)];
      const [program] = await Promise.all([
        Program.load(),
        Promise.race(language).catch(() => {}),
        Promise.race([edition, rejectAfter(EDITION_TIMEOUT_MS, signal)]).catch(() => {}),
      ]).finally(() => game.removeAttribute("hidden"));
      await this.#loadHostedData(signal);
      if (!signal.aborted) this.#game = { program, handle: program.createHandle() };
    } catch (error) {
      if (!signal.aborted) this.#fail("load-failed", error);
    }
  }

  async #loadHostedData(signal: AbortSignal): Promise<void> {
    // Through the element, whose subclass may have a field of that name.
    const { storage } = this.#root.host as HostElement;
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
      whileMounted((game) =>
        game.useLateCode(screens.attach(this.#root, signal, program, this.sheets)),
      );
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
      attribute: (name) => this.appearance.attribute(name),
      frame: frameNumber,
      animate: animator(),
      endMotionsIn: motionTimer(this.#root, signal),
      guard: (callback) => (value) => whileMounted(() => callback(value)),
      text: (key, values) => this.appearance.say(key, values),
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
