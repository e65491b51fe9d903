// Where the coach's files come from in the npm package and the one-file builds. Its weights are
// too large to go inside a script, so they lie beside it, except in `2048.html`.

import type { CoachAssets } from "./coach-fetched.ts";

function weights(): string | undefined {
  try {
    // Bundlers know this form, and copy the file.
    if (WEIGHTS_BESIDE === "module") return new URL("./weights.bin", import.meta.url).href;
    const name = document.querySelector("meta[name=weights]")?.getAttribute("content");
    return name ? new URL(name, location.href).href : undefined;
  } catch {
    return undefined;
  }
}

export const coachAssets: CoachAssets = {
  wasm: async () => (await import("../../../target/glue/coach.wasm")).default,
  weights: weights(),
  bank: async () => (await import("../../coach/puzzles.tsv")).default,
};
