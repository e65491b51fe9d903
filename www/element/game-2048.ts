// The `<game-2048>` element: its public members, which pass calls on to the wasm.

import MARKUP from "../../target/glue/game-markup.ts";
import STYLES from "../../target/glue/game-styles.ts";
import { Runner } from "./runner.ts";
import type {
  Direction,
  EarlierGame,
  GameStorage,
  Hint,
  HintOptions,
  NewGameOptions,
  State,
} from "./types.ts";

export type * from "./types.ts";

/** `src/app/attributes.rs` says what each does, but for `heading`. */
const ATTRIBUTES =
  "size rules seed board replay storage-key keys without theme lang muted share-url heading data-challenge";

/** A server has no `HTMLElement`, and importing this module there must do no harm. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

let styles: CSSStyleSheet | undefined;

export class Game2048Element extends Base {
  static readonly observedAttributes: string[] = ATTRIBUTES.split(" ");

  /** Set before the element is connected, to hold its saved data in place of localStorage. */
  declare storage?: GameStorage;

  readonly #runner: Runner;

  constructor() {
    super();
    if (!styles) {
      styles = new CSSStyleSheet();
      styles.replaceSync(STYLES);
    }
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [styles];
    root.innerHTML = MARKUP;
    this.#runner = new Runner(root);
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
    if (name === "heading") this.#runner.appearance.showHeading(value || "2048");
    else if (old !== value) this.#runner.attributeChanged();
  }
}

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
