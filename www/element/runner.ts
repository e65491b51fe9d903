// Starts, stops and guards the game behind one element.

import { editionModule, hasGameWasm, hostedModule } from "assets";
import { Appearance } from "./appearance.ts";
import { guardDoubleTaps } from "./double-taps.ts";
import { recordEarlyInput } from "./early-input.ts";
import { keepNotingBoard, paintNotedBoard } from "./first-paint.ts";
import { keepFitted } from "./fit.ts";
import { type Host, Refusal } from "./host.ts";
import { finishTimer, frameNumber, Track } from "./motion.ts";
import { Sheets } from "./sheets.ts";
import type { Backend } from "./storage/backend.ts";
import type { HostedBackend } from "./storage/hosted.ts";
import { LocalBackend, localDatabase } from "./storage/local.ts";
import { ENGLISH, type TextKey } from "./texts.ts";
import { rejectAfter } from "./timeout.ts";
import type { Edition, GameStorage, Hint, HintOptions } from "./types.ts";
import { watchVisibility } from "./visibility.ts";
import { type Handle, type Screens, WasmInstance } from "./wasm-instance.ts";

type HostElement = Element & { edition?: unknown; storage?: GameStorage };

interface Settlers<Value> {
  resolve(value: Value): void;
  reject(error: unknown): void;
}

/** If a language takes longer than this, the game starts in English and changes over later. */
const LANGUAGE_TIMEOUT_MS = 1500;
/** If an edition takes longer than this, the game starts plain and changes over later. */
const EDITION_TIMEOUT_MS = 4000;

/**
 * The code that reads gamepads comes with the screens. Listening for one starts a slow service in the
 * browser, so it waits until the first frame has been painted.
 */
function loadScreensForGamepad({ ownerDocument }: ShadowRoot, { loadScreens, signal }: Host): void {
  const listen = (): void =>
    ownerDocument.defaultView?.addEventListener("gamepadconnected", loadScreens, { signal });
  requestAnimationFrame(() => setTimeout(listen));
}

export class Runner {
  ready!: Promise<void>;
  storage?: GameStorage;
  /** The value of the `edition` property, until the attribute changes. */
  edition?: Edition | string | null;
  readonly appearance: Appearance;
  readonly sheets: Sheets;
  readonly #root: ShadowRoot;
  readonly #hints = new Map<number, Settlers<Hint> & Pick<HintOptions, "onProgress">>();
  #lastHint = 0;
  /** Settles `ready`. It is set while that promise is pending. */
  #readySettlers?: Settlers<void>;
  /** Set from a start to the next stop. Aborting it ends every listener and timer. */
  #lifetime?: AbortController;
  /** It is kept while the element is out of the page, so that the game carries on when it returns. */
  #game?: { instance: WasmInstance; handle: Handle; backend: Backend };
  /** The same handle, while it is mounted. */
  #mountedHandle?: Handle;
  #hosted?: HostedBackend;
  #paused = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.sheets = new Sheets(root);
    this.appearance = new Appearance(root, () => this.#guarded((game) => game.redrawTexts()));
    this.#find(".failure button").onclick = () => this.start();
    this.#renewReady();
  }

  /** Calls the game for the host's script, which gets any error. A crash is also shown to the player. */
  call<Result>(method: (game: Handle) => Result): Result {
    // Another element of this page may have saved a moment ago.
    if (this.#game?.backend.hasNews) this.#guarded((game) => game.refresh());
    if (!this.#mountedHandle || this.#readySettlers) {
      throw new Error("The game is not running: await its `ready` first.");
    }
    return this.#run(method, this.#mountedHandle);
  }

  hint(options?: HintOptions): Promise<Hint> {
    const id = ++this.#lastHint;
    const settled = new AbortController();
    return new Promise<Hint>((resolve, reject) => {
      const { signal, onProgress } = options ?? {};
      const cancel = (): void => {
        reject(signal?.reason);
        this.#guarded((game) => game.cancelHint(id));
      };
      if (onProgress && typeof onProgress !== "function")
        throw new TypeError("onProgress must be a function.");
      if (signal && !signal.throwIfAborted) throw new TypeError("signal must be an AbortSignal.");
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel, { signal: settled.signal });
      this.#hints.set(id, { resolve, reject, onProgress });
      this.call((game) => game.hint(id, options));
    }).finally(() => {
      this.#hints.delete(id);
      settled.abort();
    });
  }

  pause(paused: boolean): void {
    this.#paused = paused;
    this.#guarded((game) => game.pause(paused));
  }

  /**
   * A game that has begun on the browser's storage starts again from the host's data. A game that already
   * uses a host's storage keeps it, because saving to another could overwrite somebody else's games.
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
    if (this.#lifetime) this.#applyEdition();
  }

  #showAttributes(): void {
    this.appearance.showHeading();
    if (this.#mountedHandle) this.#guarded((game) => game.attributeChanged());
    else if (this.#lifetime) this.appearance.guess();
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
        this.#guarded((game) => game.redrawTexts());
      });
      await appearance.edition.apply(source());
    } catch (error) {
      appearance.fault = String(error);
      this.#showAttributes();
    }
  }

  async start(): Promise<void> {
    if (this.#lifetime || !this.#root.isConnected) return;
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    this.#renewReady();
    this.sheets.adopt();
    this.appearance.showHeading();
    watchVisibility(this.#root, signal);
    guardDoubleTaps(this.#root, signal);
    this.#find(".frame").removeAttribute("data-failed");
    this.appearance.followSystem(signal);
    this.sheets.onChange = keepFitted(this.#find(".frame"), signal);
    this.#followPage(signal);
    // A script that adds the element may go on to give it an edition.
    const edition = Promise.resolve().then(() => this.#applyEdition());
    const hasPageKeys = (): boolean => this.appearance.attribute("keys") === "page";
    // With this attribute, a swipe on the board no longer scrolls the page.
    this.#find(".frame").toggleAttribute("data-page-keys", hasPageKeys());
    const takeEarlyInput = recordEarlyInput(this.#find(".frame"), hasPageKeys, signal);
    // The first start is always asynchronous, so that the script which added the element can set its
    // attributes and listeners first.
    if (!this.#game) await this.#load(edition, signal);
    if (!this.#game || signal.aborted) return;

    const { instance, handle, backend } = this.#game;
    const host = this.#host(instance, takeEarlyInput, signal);
    this.#mountedHandle = handle;
    backend.attach(() => this.#guarded((game) => game.refresh()), signal);
    this.#guarded((game) => game.mount(this.#root, host, backend));
    if (signal.aborted) return;
    if (this.#paused) this.pause(true);
    if (instance.screens) host.loadScreens();
    else loadScreensForGamepad(this.#root, host);
  }

  stop(): void {
    const running = this.#mountedHandle;
    this.#lifetime?.abort();
    this.#lifetime = this.#mountedHandle = undefined;
    this.#renewReady();
    running?.unmount();
    this.#hosted?.detach();
    for (const id of this.#hints.keys()) this.#rejectHint(id);
  }

  async #load(edition: Promise<void>, signal: AbortSignal): Promise<void> {
    const markup = this.#find(".game");
    const { edition: given, storage } = this.#root.host as HostElement;
    if (this.#savesInBrowser() && !storage) localDatabase();
    // If the wasm has been fetched already, laying out an empty board first would only delay the game.
    // With an edition, it would show the wrong colours.
    markup.hidden = hasGameWasm() || !!given;
    try {
      const language = [this.appearance.guess(), rejectAfter(LANGUAGE_TIMEOUT_MS, signal)];
      const hasEdition = given || this.appearance.attribute("data-edition");
      if (this.#savesInBrowser() && !storage && !hasEdition && paintNotedBoard(this.#root)) {
        markup.hidden = false;
      }
      const [instance] = await Promise.all([
        WasmInstance.load(),
        Promise.race(language).catch(() => {}),
        Promise.race([edition, rejectAfter(EDITION_TIMEOUT_MS, signal)]).catch(() => {}),
      ]).finally(() => markup.removeAttribute("hidden"));
      await this.#loadHostedData(signal);
      const backend = this.#hosted ?? new LocalBackend();
      if (!signal.aborted) this.#game = { instance, handle: instance.createHandle(), backend };
    } catch (error) {
      if (!signal.aborted) this.#fail("load-failed", error);
    }
  }

  async #loadHostedData(signal: AbortSignal): Promise<void> {
    // It is read from the element, because a subclass may define `storage` as a field of its own.
    const { storage } = this.#root.host as HostElement;
    if (!storage || this.#hosted || signal.aborted) return;
    const { HostedBackend } = await hostedModule();
    const backend = new HostedBackend(storage, {
      isSmall: this.#root.host.hasAttribute("data-small"),
      isOnePlayer: this.#root.host.hasAttribute("data-portal"),
    });
    await backend.load(signal);
    if (!signal.aborted) this.#hosted = backend;
  }

  #savesInBrowser(): boolean {
    return !this.#hosted && !this.appearance.attribute("without")?.includes("saving");
  }

  #followPage(signal: AbortSignal): void {
    // A page that slept, or waited in the browser's cache, may have missed what other tabs saved.
    const wake = (wasCached: boolean): void => this.#guarded((game) => game.wake(wasCached));
    document.addEventListener("visibilitychange", () => document.hidden || wake(false), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && wake(true), { signal });
    keepNotingBoard(this.#root.host as HTMLElement, () => this.#savesInBrowser(), signal);
  }

  /** Makes `ready` a new pending promise, unless it is pending already. */
  #renewReady(): void {
    if (this.#readySettlers) return;
    this.ready = new Promise((resolve, reject) => {
      this.#readySettlers = { resolve, reject };
    });
    // The player is told of a failure, so a host that never awaits `ready` gets no unhandled rejection.
    this.ready.catch(() => {});
  }

  #host(instance: WasmInstance, takeEarlyInput: () => Event[], signal: AbortSignal): Host {
    const whileMounted = (work: (game: Handle) => void): void => {
      if (!signal.aborted) this.#guarded(work);
    };
    const useScreens = (screens: Screens): void =>
      whileMounted((game) =>
        game.useScreens(screens.attach(this.#root, signal, instance, this.sheets)),
      );
    const loadScreens = (): void => {
      if (instance.screens) useScreens(instance.screens);
      else instance.loadScreens().then(useScreens, reportFailure);
    };
    const reportFailure = (error: unknown): void => {
      // That code also migrates old saves, and the game must not start without the player's games.
      if (this.#game?.backend.hasOldData && this.#readySettlers && !signal.aborted) {
        this.#fail("load-failed", error);
        return;
      }
      console.warn("game-2048: the dialogs' code did not load.", error);
      whileMounted((game) => game.screensFailed(String(error)));
      addEventListener("online", loadScreens, { once: true, signal });
    };
    return {
      signal,
      attribute: (name) => this.appearance.attribute(name),
      animationFrame: frameNumber,
      createTrack: (keyframes, milliseconds) => new Track(keyframes, milliseconds),
      finishAnimationsIn: finishTimer(this.#root, signal),
      guard: (callback) => (value) => whileMounted(() => callback(value)),
      text: (key, values) => this.appearance.say(key, values),
      refusal: (key, values) => new Refusal(ENGLISH.say(key, values)),
      showLook: (look) => this.appearance.show(look),
      // An error in the caller's function must not pass through the wasm, which would count as a crash.
      reportHintProgress: (id, share) =>
        queueMicrotask(() => this.#hints.get(id)?.onProgress?.(share)),
      resolveHint: (id, hint) => this.#hints.get(id)?.resolve(hint),
      rejectHint: (id, error) => this.#rejectHint(id, error),
      loadScreens,
      notePlayable: () => whileMounted((game) => game.listen(takeEarlyInput())),
      noteReady: () =>
        whileMounted(() => {
          this.#readySettlers?.resolve();
          this.#readySettlers = undefined;
        }),
    };
  }

  /** Without an error, the promise is rejected with an `AbortError`. */
  #rejectHint(id: number, error?: Error): void {
    this.#hints.get(id)?.reject(error ?? AbortSignal.abort().reason);
  }

  /** Calls the game if it is running. Nobody would catch an error here, and `#run` reports a crash. */
  #guarded(work: (game: Handle) => void): void {
    try {
      if (this.#mountedHandle) this.#run(work, this.#mountedHandle);
    } catch {}
  }

  #run<Result>(method: (game: Handle) => Result, handle: Handle): Result {
    try {
      return method(handle);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#fail("crashed", error);
      throw error;
    }
  }

  #fail(reason: TextKey, error: unknown): void {
    console.error(error);
    WasmInstance.discard();
    // A crashed handle cannot be asked for anything. Storage has every move up to the crash.
    this.#game = this.#mountedHandle = undefined;
    this.stop();
    this.#readySettlers?.reject(error);
    this.#readySettlers = undefined;
    const key = /unsafe-eval|CSP/.test(String(error)) ? "load-blocked" : reason;
    this.#find(".frame").setAttribute("data-failed", "");
    this.#find(".failure p").textContent = this.appearance.texts.say(key, {
      cause: String(error),
    });
    this.#find(".failure code").textContent = String(error);
  }

  #find(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }
}
