import english from "./texts/en.json";

export type Values = Record<string, string | number>;
/** A text, or one for each plural form of `{count}`. */
type Entry = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Table = Record<string, Entry>;

export class Texts {
  readonly language: string;
  readonly #table: Table;

  constructor(language: string, table: Table) {
    this.language = language;
    this.#table = table;
  }

  say(key: string, values: Values = {}): string {
    let entry = this.#table[key] ?? key;
    if (typeof entry !== "string") {
      const form = new Intl.PluralRules(this.language).select(Number(values.count));
      entry = entry[form] ?? entry.other ?? key;
    }
    return entry.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? "";
      if (name === "date") {
        return new Date(value).toLocaleDateString(this.language, { dateStyle: "medium" });
      }
      return typeof value === "number" ? value.toLocaleString(this.language) : value;
    });
  }

  /** Fills in the markup's `data-text` contents and `data-label` names. */
  label(root: ParentNode): void {
    for (const element of root.querySelectorAll<HTMLElement>("[data-text],[data-label]")) {
      const { text, label } = element.dataset;
      if (text) element.textContent = this.say(text);
      if (label) element.setAttribute("aria-label", this.say(label));
    }
  }
}

export const ENGLISH: Texts = new Texts("en", english);

/** The screens bring their own English. */
export function addEnglish(table: Table): void {
  Object.assign(english, table);
}
