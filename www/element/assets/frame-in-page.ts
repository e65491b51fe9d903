// Reads the frame's markup, styles and English from the site's page, where they arrive before the
// script and the wasm do. They are JSON because a strict Content Security Policy forbids inline styles.

import type * as Bundled from "./frame-bundled.ts";

const data = document.getElementById("frame-assets") as HTMLScriptElement;

export const { markup, styles, english }: typeof Bundled = JSON.parse(data.text);

export const isSitePage: typeof Bundled.isSitePage = true;
