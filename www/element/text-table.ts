/** A text, or one text for each plural form of its `{count}`. */
export type Entry = string | Partial<Record<Intl.LDMLPluralRule, string>>;

/** The contents of a file in `www/texts`. */
export type Table = Record<string, Entry>;
