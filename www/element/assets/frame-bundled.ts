// The frame's markup, styles and English, inside the script.
// `xtask` picks this file or `frame-in-page.ts` for the import `frame-assets`.

export { default as markup } from "../../../target/glue/game-markup.ts";
export { default as styles } from "../../../target/glue/game-styles.ts";
export { default as english } from "../../texts/en.json";

/** Whether this is the site's own page, which looks for new versions itself. */
export const isSitePage: boolean = false;
