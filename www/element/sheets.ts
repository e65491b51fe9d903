// The style sheets of one element. A sheet belongs to a document, so they are made again in another.

import { styles } from "frame-assets";

/** Their places in the cascade, after the game's own. */
export const SCREENS_SHEET = 1;
export const EDITION_SHEET = 2;

export class Sheets {
  onChange?: () => void;
  readonly #root: ShadowRoot;
  readonly #texts = [styles, "", ""];
  #sheets: CSSStyleSheet[] = [];
  #window?: Window;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  adopt(): void {
    const view = this.#root.ownerDocument.defaultView;
    if (!view || view === this.#window) return;
    this.#window = view;
    this.#root.adoptedStyleSheets = this.#sheets = this.#texts.map((text) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    });
  }

  set(place: number, text: string): void {
    if (text === this.#texts[place]) return;
    this.#texts[place] = text;
    this.#sheets[place]?.replaceSync(text);
    this.onChange?.();
  }
}
