// One game's theme and language: the player's choice, or else the host's, or else the system's.

import { ENGLISH, loadTexts, type Texts } from "./texts.ts";

const SETTINGS_KEY = "game-2048:settings";

export const SYSTEM_QUERIES = ["(prefers-contrast: more)", "(prefers-color-scheme: dark)"];

export class Appearance {
  texts: Texts = ENGLISH;
  readonly #element: Element;
  readonly #frame: HTMLElement;
  readonly #onReword: () => void;
  #settings = "";
  #latest?: Promise<Texts>;

  constructor(element: Element, frame: HTMLElement, onReword: () => void) {
    this.#element = element;
    this.#frame = frame;
    this.#onReword = onReword;
    ENGLISH.label(frame);
    try {
      // A first guess, so that the frame has its colours before the wasm confirms them.
      this.#settings = localStorage[SETTINGS_KEY].split(".")[0];
    } catch {}
  }

  /** Resolves when the language has arrived. */
  async apply(settings: string = this.#settings): Promise<void> {
    this.#settings = settings;
    const names = settings.split(",");
    const chosen = (attribute: string): string | null =>
      names.find((name) => name.startsWith(`${attribute}-`))?.slice(attribute.length + 1) ??
      this.#element.getAttribute(attribute);
    const [isStark, isDark] = SYSTEM_QUERIES.map((query) => matchMedia(query).matches);
    this.#frame.dataset.theme =
      chosen("theme") || (isStark ? "high-contrast" : isDark ? "dark" : "classic");
    this.#frame.dataset.settings = names.join(" ");

    const language = chosen("lang");
    const asked = loadTexts(language ? [language] : navigator.languages);
    this.#latest = asked;
    const texts = await asked;
    if (asked !== this.#latest || texts === this.texts) return;
    this.texts = texts;
    texts.label(this.#frame);
    this.#onReword();
  }
}
