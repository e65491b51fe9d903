// The check of a palette that only a browser can make: whether it understands each value.

import type { Edition } from "../element/types.ts";

/** The part of the wasm's `Checked` that this needs. The game and the studio each have their own. */
interface Checked {
  json(): string;
  skipProperty(name: string): void;
}

/** The CSS property that each font variable is used in. Every other variable is a colour. */
const FONT_PROPERTIES: Record<string, string> = {
  "--font": "font-family",
  "--font-size": "font-size",
};

/** Leaves out values such as `bleu`, with which the browser would paint nothing at all. */
export function skipUnsupported(checked: Checked): void {
  const { palette = {} }: Edition = JSON.parse(checked.json());
  for (const [name, value] of Object.entries(palette)) {
    if (!CSS.supports(FONT_PROPERTIES[name] ?? "color", value)) checked.skipProperty(name);
  }
}
