// The frame's markup, styles and English, as the site's page carries them. There they arrive while
// the line would otherwise be idle, waiting for the script and the wasm. They are data, and not
// elements, because a strict Content Security Policy allows no inline styles.

import type * as Bundled from "./frame-bundled.ts";

const data = document.getElementById("frame-assets") as HTMLScriptElement;

export const { markup, styles, english }: typeof Bundled = JSON.parse(data.text);
