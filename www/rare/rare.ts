// What the rare pages' wasm file needs beside it: their styles, their English, and calls to a contest.

export { default as styles } from "../../target/glue/rare-styles.ts";
export { callContest } from "../contest/calls.ts";
export { default as english } from "../texts/en-rare.json";
