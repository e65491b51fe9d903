// The element's theme, language and heading. They are here, and not in Rust, because they are
// painted before the wasm arrives.

import { LOOK_EVENT, type Shown } from "./events.ts";
import { notedLook } from "./first-paint.ts";
import type { Look } from "./look.ts";
import { ENGLISH, loadTexts, type TextKey, type Texts, type Values } from "./texts.ts";
import type { Edition } from "./types.ts";

/** What an edition changes in the frame. `www/editions/applied-edition.ts` implements it. */
export interface EditionOverrides {
  readonly theme: string | undefined;
  apply(source: Edition | string | null): Promise<void>;
  attribute(name: string): string | undefined;
  say(key: TextKey, values?: Values): string;
}

const SYSTEM_QUERIES = ["(prefers-contrast: more)", "(prefers-color-scheme: dark)"];

export class Appearance {
  texts: Texts = ENGLISH;
  look: Look = {};
  /** Set when the element is first given an edition, which is when that code loads. */
  edition?: EditionOverrides;
  /** Why the edition cannot be used. */
  fault?: string;
  readonly #element: Element;
  readonly #frame: HTMLElement;
  readonly #onReword: () => void;
  #latest?: Promise<Texts | undefined>;
  #lacksLanguage = false;

  constructor(root: ShadowRoot, onReword: () => void) {
    this.#element = root.host;
    this.#frame = root.firstElementChild as HTMLElement;
    this.#onReword = onReword;
    ENGLISH.label(this.#frame);
  }

  /** The element's attribute, unless the edition overrides it. */
  attribute(name: string): string | null {
    const own = name === "data-fault" ? this.fault : this.edition?.attribute(name);
    return own ?? this.#element.getAttribute(name);
  }

  say(key: TextKey, values?: Values): string {
    return this.edition?.say(key, values) ?? this.texts.say(key, values);
  }

  followSystem(signal: AbortSignal): void {
    for (const query of SYSTEM_QUERIES) {
      matchMedia(query).addEventListener("change", () => this.show(this.look), { signal });
    }
    // A language that failed to load is tried again when the network returns or at the next input.
    for (const sign of ["online", "pointerup", "keyup"]) {
      addEventListener(sign, () => this.#lacksLanguage && this.show(this.look), { signal });
    }
  }

  /** Shows the look that the game will most likely ask for, before its wasm has loaded. */
  guess(): Promise<void> {
    return this.show({
      theme: this.attribute("theme") ?? undefined,
      language: this.attribute("lang") ?? undefined,
      ...notedLook(),
    });
  }

  /** Resolves when the language has arrived. */
  async show(look: Look): Promise<void> {
    this.look = look;
    const [wantsContrast, isDark] = SYSTEM_QUERIES.map((query) => matchMedia(query).matches);
    this.#frame.dataset.theme =
      look.theme ||
      (wantsContrast ? "high-contrast" : this.edition?.theme || (isDark ? "dark" : "classic"));
    this.#frame.toggleAttribute("data-buttons", Boolean(look.directionButtons));
    // Rust may be the caller, and a listener that called back into it now would make it panic.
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

  showHeading(): void {
    const heading = this.#frame.querySelector("h1") as HTMLElement;
    const text = this.attribute("heading") || "2048";
    if (heading.textContent === text) return;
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
