import { texts } from "assets";
import { english } from "frame-assets";
import type { Entry, Table } from "./text-table.ts";
import { withDownloadTimeout } from "./timeout.ts";

export type TextKey =
  | keyof typeof english
  | keyof typeof import("../texts/en-screens.json")
  | keyof typeof import("../texts/en-edition.json");
export type Values = Record<string, string | number>;

/** Placeholders with these names take milliseconds since 1970, or a day such as 2026-12-31. */
const DATE_FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  date: { dateStyle: "medium" },
  moment: { dateStyle: "medium", timeStyle: "short" },
  month: { year: "numeric", month: "long" },
  weekday: { weekday: "narrow" },
};

export class Texts<Key extends string = TextKey> {
  readonly language: string;
  readonly #table: Table;

  constructor(language: string, table: Table) {
    this.language = language;
    this.#table = table;
  }

  say(key: Key | TextKey, values: Values = {}): string {
    let entry: Entry | undefined = this.#table[key];
    if (entry === undefined)
      return this.language === "en" ? key : ENGLISH.say(key as TextKey, values);
    if (typeof entry !== "string") {
      const form = new Intl.PluralRules(this.language).select(Number(values.count));
      entry = entry[form] ?? entry.other ?? key;
    }
    return entry.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? "";
      if (name in DATE_FORMATS) {
        // A date without a time would be read as UTC, and could show as the day before.
        const date = new Date(typeof value === "string" ? `${value}T12:00` : value);
        return date.toLocaleString(this.language, DATE_FORMATS[name]);
      }
      if (name === "cause") return this.#explain(String(value));
      if (name === "tiles") {
        return String(value).replace(/\b0/g, this.say("gap")).replaceAll(",", ", ");
      }
      // `Intl` takes tens of milliseconds to start, so small numbers are written without it.
      const isGrouped = typeof value === "number" && value >= 1000;
      return isGrouped ? value.toLocaleString(this.language) : String(value);
    });
  }

  /** Why a download failed, from its error. */
  #explain(error: string): string {
    const [value] = /HTTP \d+/.exec(error) ?? [];
    if (/outdated/.test(error)) return this.say("cause-outdated");
    if (value) return this.say("cause-refused", { value });
    if (!navigator.onLine) return this.say("cause-offline");
    return this.say(/timed out/.test(error) ? "cause-slow" : "cause-other");
  }

  /** Fills in the markup's `data-text` contents and `data-label` names. */
  label(root: HTMLElement): void {
    root.lang = this.language;
    root.dir = this.language === "ar" ? "rtl" : "ltr";
    for (const element of root.querySelectorAll<HTMLElement>("[data-text],[data-label]")) {
      const { text, label } = element.dataset as Record<string, Key | undefined>;
      if (text) element.textContent = this.say(text);
      if (label) element.setAttribute("aria-label", this.say(label));
    }
  }
}

export const ENGLISH: Texts = new Texts("en", english);

/** Adds the dialogs' English texts, which load with the dialogs' script. */
export function addEnglish(table: Table): void {
  Object.assign(english, table);
}

const loading = new Map<string, Promise<Texts | undefined>>();

/** The code of the first of these language tags that the game has, or else English. */
export function firstKnownLanguage(wanted: readonly string[]): string {
  const codes = wanted.map((tag) => tag.toLowerCase().split(/[-_]/)[0] as string);
  return codes.find((code) => LANGUAGES.split(" ").includes(code)) ?? "en";
}

/** Loads the first wanted language that the game has. Gives nothing if the file fails. */
export async function loadTexts(wanted: readonly string[]): Promise<Texts | undefined> {
  const language = firstKnownLanguage(wanted);
  if (language === "en") return ENGLISH;
  if (!loading.has(language)) loading.set(language, fetchTexts(language));
  return loading.get(language);
}

async function fetchTexts(language: string): Promise<Texts | undefined> {
  try {
    return new Texts(language, await withDownloadTimeout((signal) => texts(language, signal)));
  } catch {
    loading.delete(language);
  }
}
