// The `<game-2048>` element: it shows the frame, loads the wasm and passes calls on to it.

import MARKUP from "../target/glue/game-markup.ts";
import STYLES from "../target/glue/game-styles.ts";
import createGlue from "../target/glue/page.js";
import { Appearance, SYSTEM_QUERIES } from "./appearance.ts";
import { Engine } from "./engine.ts";
import { Extras } from "./extras.ts";
import { type Host, Refusal } from "./host.ts";
import { localShelf } from "./shelf.ts";
import { ENGLISH } from "./texts.ts";
import type { Direction, EarlierGame, NewGameOptions, State } from "./types.ts";

type Handle = ReturnType<ReturnType<typeof createGlue>["mount"]>;

const engine = new Engine(createGlue, () => new URL(GAME_WASM, import.meta.url));
let styles: CSSStyleSheet | undefined;

/** A change to one of these asks for another game. */
const CHOOSING_ATTRIBUTES = ["size", "rules", "seed", "board", "storage-key", "replay"];
/** A language that takes longer than this starts in English, and changes over when it comes. */
const LANGUAGE_PATIENCE_MS = 1500;

export class Game2048Element extends HTMLElement {
  static readonly observedAttributes = [
    ...CHOOSING_ATTRIBUTES,
    "keys",
    "without",
    "heading",
    "theme",
    "lang",
  ];

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #appearance: Appearance;
  #handle?: Handle;
  #extras?: Extras;
  /** Set while the element is connected. Aborting it removes every listener. */
  #life?: AbortController;
  #carried?: { game?: number };
  #paused = false;
  #ready!: Promise<void>;
  #settle?: { resolve: () => void; reject: (error: unknown) => void };

  constructor() {
    super();
    if (!styles) {
      styles = new CSSStyleSheet();
      styles.replaceSync(STYLES);
    }
    this.#root.adoptedStyleSheets = [styles];
    this.#root.innerHTML = MARKUP;
    this.#appearance = new Appearance(this, this.#part(".frame"), () => {
      this.#guarded(() => this.#handle?.reword());
      this.#part(".screen").dispatchEvent(new Event("reword"));
    });
    this.#part(".failure button").onclick = () => this.#start();
    this.#expectStart();
  }

  /** Resolves once the other members work. Rejects if the game cannot load. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  get state(): State {
    return this.#call((game) => game.state());
  }

  /** The current game as one URL-safe string. */
  get record(): string {
    return this.#call((game) => game.record());
  }

  /** Returns whether a turn was played. */
  move(direction: Direction): boolean {
    return this.#call((game) => game.play(direction));
  }

  newGame(options?: NewGameOptions): void {
    this.#call((game) => game.newGame(options));
  }

  undo(): boolean {
    return this.#call((game) => game.undo());
  }

  redo(): boolean {
    return this.#call((game) => game.redo());
  }

  /** Makes the recorded game the current one, at its last move. */
  load(record: string): void {
    this.#call((game) => game.load(record));
  }

  /** Earlier games, newest first. */
  games(): EarlierGame[] {
    return this.#call((game) => game.games());
  }

  /** Ignores the player's input until `resume()`. */
  pause(): void {
    this.#setPaused(true);
  }

  resume(): void {
    this.#setPaused(false);
  }

  connectedCallback(): void {
    this.#start();
  }

  disconnectedCallback(): void {
    this.#stop();
    this.#expectStart();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === "heading") {
      const [heading, text] = [this.#part("h1"), value || "2048"];
      heading.textContent = text;
      // Longer headings take two lines, at half the size.
      heading.style.setProperty("--letters", String(Math.min(text.length, 9 + text.length / 4)));
    } else if (name === "lang") {
      if (this.#life) this.#appearance.apply();
    } else if (old !== value) {
      const wasRunning = this.#handle !== undefined;
      if (wasRunning) this.#stop();
      if (CHOOSING_ATTRIBUTES.includes(name)) delete this.#carried?.game;
      if (wasRunning) this.#start();
    }
  }

  #part(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }

  #setPaused(paused: boolean): void {
    this.#paused = paused;
    if (this.#handle) this.#call((game) => game.pause(paused));
  }

  #expectStart(): void {
    if (this.#settle) return;
    this.#ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The player has been told, so a host that never awaits it is not at fault.
    this.#ready.catch(() => {});
  }

  async #start(): Promise<void> {
    if (this.#life || !this.isConnected) return;
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#expectStart();
    this.#part(".frame").removeAttribute("data-failed");
    const language = this.#appearance.apply();
    for (const query of SYSTEM_QUERIES) {
      matchMedia(query).addEventListener("change", () => this.#appearance.apply(), { signal });
    }
    try {
      // The first start always waits, since a script may go on to set attributes and listeners.
      let wasm = this.#carried && engine.loaded;
      if (!wasm) {
        const patience = new Promise((expire) => setTimeout(expire, LANGUAGE_PATIENCE_MS));
        [wasm] = await Promise.all([engine.load(), Promise.race([language, patience])]);
      }
      if (signal.aborted) return;
      const host = this.#host(signal);
      this.#handle = wasm.mount(this.#root, host, localShelf, this.#carried);
      this.#extras = new Extras(this.#root, host, this.#handle);
    } catch (error) {
      if (!signal.aborted) this.#fail("load-failed", error);
      return;
    }
    const settle = this.#settle;
    this.#guarded(() => {
      this.#handle?.begin();
      if (this.#paused) this.#handle?.pause(true);
    });
    if (this.#handle) {
      this.#settle = undefined;
      settle?.resolve();
    }
  }

  #stop(): void {
    const handle = this.#handle;
    this.#life?.abort();
    this.#life = this.#handle = undefined;
    if (!handle) return;
    this.#carried = handle.carry();
    // A listener may be removing the element from inside one of the handle's own calls.
    queueMicrotask(() => handle.free());
  }

  #host(signal: AbortSignal): Host {
    return {
      signal,
      guard: (listener) => (event) => this.#guarded(() => listener(event)),
      text: (key, values) => this.#appearance.texts.say(key, values),
      refusal: (key, values) => new Refusal(ENGLISH.say(key, values)),
      showScreen: (name, record) => this.#extras?.show(name, record),
      applySettings: (settings) => this.#appearance.apply(settings),
    };
  }

  #call<Result>(method: (game: Handle) => Result): Result {
    if (!this.#handle) throw new Error("The game is not running: await its `ready` first.");
    try {
      return method(this.#handle);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#fail("crashed", error);
      throw error;
    }
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail("crashed", error);
    }
  }

  #fail(reason: string, error: unknown): void {
    console.error(error);
    engine.discard();
    // A crashed handle cannot be asked for anything. Storage has every move up to the crash.
    this.#handle = undefined;
    this.#stop();
    this.#expectStart();
    this.#settle?.reject(error);
    this.#settle = undefined;
    const isBlocked = /unsafe-eval|CSP/.test(String(error));
    this.#part(".frame").setAttribute("data-failed", "");
    this.#part(".failure p").textContent = this.#appearance.texts.say(
      isBlocked ? "load-blocked" : reason,
    );
    this.#part(".failure code").textContent = String(error);
  }
}

if (!customElements.get("game-2048")) customElements.define("game-2048", Game2048Element);
