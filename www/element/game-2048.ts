// The `<game-2048>` element: its public members, which pass calls on to the wasm.

import { markup } from "frame-assets";
import { REFLECTED, reflect } from "./reflect.ts";
import { Runner } from "./runner.ts";
import type {
  Direction,
  EarlierGame,
  Edition,
  GameStorage,
  Hint,
  HintOptions,
  NewGameOptions,
  Rules,
  State,
  Theme,
} from "./types.ts";

export type * from "./types.ts";

/** A server has no `HTMLElement`, and importing this module there must do no harm. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class Game2048Element extends Base {
  static readonly observedAttributes: string[] = [
    ...REFLECTED,
    "lang",
    "edition",
    "data-edition",
    "data-challenge",
    "data-update",
  ];

  // Each of these reflects the attribute of the same name, so reading one gives a string.
  declare size: string | number | null;
  declare rules: Rules | null;
  declare seed: string | number | null;
  declare board: string | number[][] | null;
  declare replay: string | null;
  declare storageKey: string | null;
  declare keys: "focus" | "page" | null;
  declare without: string | null;
  declare theme: Theme | null;
  declare shareUrl: string | null;
  declare heading: string | null;
  declare goal: string | number | null;
  declare contest: string | null;
  declare muted: boolean;
  declare locked: boolean;

  readonly #runner: Runner;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    root.innerHTML = markup;
    this.#runner = new Runner(root);
    // Properties that were set before the element was defined would hide its accessors.
    for (const [name, value] of Object.entries(this)) {
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Holds the saved data, in place of the browser. */
  get storage(): GameStorage | undefined {
    return this.#runner.storage;
  }

  set storage(storage: GameStorage | undefined) {
    this.#runner.useStorage(storage);
  }

  /** The address of an edition file, or its contents. */
  get edition(): Edition | string | null {
    return this.#runner.edition ?? this.getAttribute("edition");
  }

  set edition(edition: Edition | string | null | undefined) {
    if (typeof edition === "string") this.setAttribute("edition", edition);
    else this.removeAttribute("edition");
    this.#runner.edition = edition;
    this.#runner.attributeChanged();
  }

  /** Resolves once the other members work. Rejects if the game cannot load. */
  get ready(): Promise<void> {
    return this.#runner.ready;
  }

  get state(): State {
    return this.#runner.call((game) => game.state());
  }

  /** The current game as one URL-safe string. */
  get record(): string {
    return this.#runner.call((game) => game.record());
  }

  /** Returns whether a turn was played. */
  move(direction: Direction): boolean {
    return this.#runner.call((game) => game.play(direction));
  }

  newGame(options?: NewGameOptions): void {
    this.#runner.call((game) => game.newGame(options));
  }

  undo(): boolean {
    return this.#runner.call((game) => game.undo());
  }

  redo(): boolean {
    return this.#runner.call((game) => game.redo());
  }

  /** Makes the recorded game the current one, at its last move. */
  load(record: string): void {
    this.#runner.call((game) => game.load(record));
  }

  /** Earlier games, newest first. */
  games(): EarlierGame[] {
    return this.#runner.call((game) => game.games());
  }

  /** Asks the coach, and marks the game as helped. Rejects with `AbortError` if the board changes first. */
  hint(options?: HintOptions): Promise<Hint> {
    return this.#runner.hint(options);
  }

  /** Stops the player's input, autoplay and all sound until `resume()`. */
  pause(): void {
    this.#runner.pause(true);
  }

  resume(): void {
    this.#runner.pause(false);
  }

  connectedCallback(): void {
    this.#runner.start();
  }

  disconnectedCallback(): void {
    this.#runner.stop();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === "edition") this.#runner.edition = null;
    if (old !== value) this.#runner.attributeChanged();
  }
}

reflect(Game2048Element.prototype);

declare global {
  interface HTMLElementTagNameMap {
    "game-2048": Game2048Element;
  }

  interface GlobalEventHandlersEventMap
    extends Record<`game-${"start" | "move" | "win" | "over" | "change"}`, CustomEvent<State>> {}
}

if (globalThis.customElements && !customElements.get("game-2048")) {
  customElements.define("game-2048", Game2048Element);
}
