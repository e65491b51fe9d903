// `cargo xtask bench`: times the built site. Its arguments are a part, and the original's folder.

import { browser, site } from "./support.mjs";

const [only] = process.argv.slice(2);
console.log(`Chromium ${browser.version()}`);
try {
  for (const part of only
    ? [only]
    : ["page", "long-games", "many-games", "coach", "analysis", "exact", "puzzles"])
    await import(`./${part}.mjs`);
} finally {
  await browser.close();
  await site.stop();
}
