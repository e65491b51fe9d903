// Constants that `cargo xtask dist` fills in.

/** Files with a hash in their names, relative to the module. */
declare const GAME_WASM: string;
declare const SCREENS_WASM: string;
declare const SCREENS_SCRIPT: string;
/** `game.html`, minified. */
declare const MARKUP: string;
/** The style sheet that belongs to the module, minified. */
declare const STYLES: string;
