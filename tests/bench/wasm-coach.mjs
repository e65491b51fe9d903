// The coach's wasm as players get it, on this thread. `cargo xtask dist` builds it.

import { readdirSync, readFileSync } from "node:fs";
import createGlue from "../../target/glue/coach.js";

/** A fresh instance with all the weights: its exports, and functions to ask it and to see its memory. */
export function loadCoach() {
  const glue = createGlue();
  const { memory } = glue.initSync({ module: readFileSync("target/glue/coach.wasm") });
  const coach = new glue.Coach();
  for (const file of readdirSync("www/coach").filter((name) => name.endsWith(".bin"))) {
    const isWhole = coach.learn(file.replace(".bin", ""), readFileSync(`www/coach/${file}`));
    if (!isWhole) throw new Error(`${file} is damaged`);
  }
  const ask = (question) => {
    const start = performance.now();
    coach.begin(question);
    let answer = coach.work(0);
    while (!answer) answer = coach.work(performance.now() - start);
    return answer;
  };
  return { ...glue, ask, megabytes: () => memory.buffer.byteLength / 1e6 };
}
