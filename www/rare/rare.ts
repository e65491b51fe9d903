// What the rare pages' wasm file needs beside it: their styles and their English.

export { default as styles } from "../../target/glue/rare-styles.ts";
export { default as english } from "../texts/en-rare.json";
