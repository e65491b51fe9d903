// The frame's theme, language and heading. They are here, and not in Rust, because the frame is
// painted before the wasm arrives.

import { notedLook } from "../storage/local.ts";
import { LOOK_EVENT, type Shown } from "./events.ts";
import { ENGLISH, loadTexts, type Texts } from "./texts.ts";

/** What is left out follows the system. */
export interface Look {
  theme?: string;
  language?: string;
  directionButtons?: boolean;
}

const SYSTEM_QUERIES = ["(prefers-contrast: more)", "(prefers-color-scheme: dark)"];

export class Appearance {
  texts: Texts = ENGLISH;
  readonly #element: Element;
  readonly #frame: HTMLElement;
  readonly #onReword: () => void;
  #look: Look = {};
  #latest?: Promise<Texts | undefined>;
  #lacksLanguage = false;

  constructor(root: ShadowRoot, onReword: () => void) {
    this.#element = root.host;
    this.#frame = root.firstElementChild as HTMLElement;
    this.#onReword = onReword;
    ENGLISH.label(this.#frame);
  }

  followSystem(signal: AbortSignal): void {
    for (const query of SYSTEM_QUERIES) {
      matchMedia(query).addEventListener("change", () => this.show(this.#look), { signal });
    }
    // A language that failed to load is tried again at the next sign of life.
    for (const sign of ["online", "pointerup", "keyup"]) {
      addEventListener(sign, () => this.#lacksLanguage && this.show(this.#look), { signal });
    }
  }

  /** Shows what the game will most likely ask for once it runs. */
  guess(): Promise<void> {
    return this.show({
      theme: this.#element.getAttribute("theme") ?? undefined,
      language: this.#element.getAttribute("lang") ?? undefined,
      ...notedLook(),
    });
  }

  /** Resolves when the language has arrived. */
  async show(look: Look): Promise<void> {
    this.#look = look;
    const [isStark, isDark] = SYSTEM_QUERIES.map((query) => matchMedia(query).matches);
    this.#frame.dataset.theme =
      look.theme || (isStark ? "high-contrast" : isDark ? "dark" : "classic");
    this.#frame.toggleAttribute("data-buttons", Boolean(look.directionButtons));
    // Rust may be drawing now, and no listener may run until it has finished.
    queueMicrotask(() => this.#announce());

    const asked = loadTexts(look.language ? [look.language] : navigator.languages);
    this.#latest = asked;
    this.#lacksLanguage = false;
    const texts = await asked;
    if (asked !== this.#latest) return;
    this.#lacksLanguage = !texts;
    if (!texts || texts === this.texts) return;
    this.texts = texts;
    texts.label(this.#frame);
    this.#onReword();
    this.#announce();
  }

  showHeading(text: string): void {
    const heading = this.#frame.querySelector("h1") as HTMLElement;
    heading.textContent = text;
    // Longer headings take two lines, at half the size.
    heading.style.setProperty("--letters", String(Math.min(text.length, 9 + text.length / 4)));
  }

  #announce(): void {
    const detail: Shown = {
      language: this.texts.language,
      background: () => getComputedStyle(this.#frame).backgroundColor,
    };
    this.#element.dispatchEvent(new CustomEvent(LOOK_EVENT, { detail }));
  }
}
