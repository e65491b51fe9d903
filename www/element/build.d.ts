// Constants that `cargo xtask dist` fills in.

/** The build's id. The element's script ends with it. */
declare const BUILD: string;
/** Files with a hash in their names, relative to the module. */
declare const GAME_WASM: string;
declare const SCREENS_WASM: string;
declare const SCREENS_SCRIPT: string;
declare const HOSTED_SCRIPT: string;
declare const EDITION_SCRIPT: string;
declare const EDITION_WASM: string;
declare const STUDIO_WASM: string;
declare const STUDIO_TEMPLATE: string;
declare const FRAMED_SCRIPT: string;
declare const UPDATES_SCRIPT: string;
declare const TEXTS_FOLDER: string;
declare const COACH_WASM: string;
declare const COACH_WORKER: string;
declare const PUZZLE_BANK: string;
/** The files of weights, separated by spaces. */
declare const COACH_WEIGHTS: string;
/** JSON with the size of each file of weights, by its name. */
declare const WEIGHTS_BYTES: string;
/** The address of the service worker. */
declare const WORKER: string;
/** In a build that has its wasm inside: whether the weights are next to the module or the page. */
declare const WEIGHTS_BESIDE: "module" | "page";
/** The codes of the languages in `texts/`, separated by spaces. */
declare const LANGUAGES: string;

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.tsv" {
  const text: string;
  export default text;
}
