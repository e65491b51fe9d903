// The one style sheet of the screens, which all elements adopt.

import STYLES from "../../target/glue/screens-styles.ts";

export const styles: CSSStyleSheet = new CSSStyleSheet();
styles.replaceSync(STYLES);

export function addRareStyles(rules: string): void {
  styles.replaceSync(STYLES + rules);
}
