import { readFileSync } from "node:fs";

/** Adds an empty page that can import the modules of this folder, and returns its address. */
export function layoutPage(site) {
  site.types[".mjs"] = "text/javascript";
  for (const name of ["faults.mjs", "menu.mjs", "stand-in.mjs", "states.mjs", "sweep.mjs"]) {
    site.pages[name] = readFileSync(new URL(name, import.meta.url));
  }
  site.pages["layout.html"] = '<!doctype html><script type="module" src="game-2048.js"></script>';
  return `${site.url}layout.html`;
}

/** Runs in that page. */
export const sweep = async (plan) =>
  (await import(new URL("sweep.mjs", location.href))).sweep(plan);
