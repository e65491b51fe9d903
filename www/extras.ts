// Fetches what a first game can start without: the screens, the coach, sound and gamepads.

import { screensModule } from "assets";
import type { Host } from "./host.ts";
import { addEnglish } from "./texts.ts";
import type { Hint, HintOptions, State } from "./types.ts";

type Screens = typeof import("./screens/screens.ts");
export interface Game {
  state(): State;
  hasCoach(): boolean;
  hinted(): void;
  screenFailed(): void;
}

let screens: Screens | undefined;

async function loadScreens(): Promise<Screens> {
  screens = await screensModule();
  addEnglish(screens.english);
  return screens;
}

/** The extras of one running game. They end when its host's signal aborts. */
export class Extras {
  readonly root: ShadowRoot;
  readonly host: Host;
  readonly game: Game;
  #screen?: AbortController;
  #companion?: Promise<void>;

  constructor(root: ShadowRoot, host: Host, game: Game) {
    this.root = root;
    this.host = host;
    this.game = game;
    const { signal } = host;
    signal.addEventListener("abort", () => this.#screen?.abort());
    // Any sign of a player fetches them, so that they are there when wanted.
    const wake = (): void => {
      this.#companion ??= loadScreens()
        .then((loaded) => loaded.accompany(this))
        .catch(() => {
          this.#companion = undefined;
        });
    };
    for (const sign of ["pointerdown", "game-move"]) {
      root.host.addEventListener(sign, wake, { signal });
    }
    addEventListener("gamepadconnected", wake, { signal });
    if (screens) wake();
  }

  async showHint(): Promise<void> {
    try {
      (await (screens ?? (await loadScreens())).tutor(this))?.hint();
    } catch (error) {
      console.error(error);
      if (!this.host.signal.aborted) this.game.screenFailed();
    }
  }

  async hint(options?: HintOptions): Promise<Hint> {
    const [state, stale] = [this.game.state(), new AbortController()];
    const position = ({ board, rules, over }: State): string => `${board}${rules}${over}`;
    const check = (): void => {
      if (this.host.signal.aborted || position(this.game.state()) !== position(state))
        stale.abort();
    };
    this.root.host.addEventListener("game-change", check, stale);
    this.host.signal.addEventListener("abort", check, stale);
    try {
      return await (screens ?? (await loadScreens())).hint(this, state, stale.signal, options);
    } finally {
      stale.abort(null);
    }
  }

  /** Shows a screen in place of the last. With no name, shows none. */
  async show(name?: string, record?: string): Promise<void> {
    this.#screen?.abort();
    if (!name) return;
    this.#screen = new AbortController();
    const { signal } = this.#screen;
    const fail = (error: unknown): void => {
      console.error(error);
      if (!signal.aborted) this.game.screenFailed();
    };
    try {
      await (screens ?? (await loadScreens())).show(this, signal, fail, name, record);
    } catch (error) {
      fail(error);
    }
  }
}
