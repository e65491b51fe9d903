// Where the coach's files come from in the npm package and the one-file builds. Its weights are
// too large to go inside a script, so they lie beside it, except in `2048.html`.

import type { CoachAssets } from "./coach-fetched.ts";
import { weightsFiles } from "./weights-files.ts";

function weights(): CoachAssets["weights"] {
  try {
    if (WEIGHTS_BESIDE === "module") {
      // Bundlers know this form, and copy the files.
      return {
        weights: new URL("./weights.bin", import.meta.url).href,
        "weights-late": new URL("./weights-late.bin", import.meta.url).href,
        "weights-3x4": new URL("./weights-3x4.bin", import.meta.url).href,
      };
    }
    const list = document.querySelector("meta[name=weights]")?.getAttribute("content");
    return weightsFiles(list ?? "", location.href);
  } catch {
    return {};
  }
}

export const coachAssets: CoachAssets = {
  wasm: async () => (await import("../../../target/glue/coach.wasm")).default,
  weights: weights(),
  bank: async () => (await import("../../coach/puzzles.tsv")).default,
};
