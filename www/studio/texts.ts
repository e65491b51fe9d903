// The studio's words, in the language that its user reads.

import faults from "../editions/faults.json";
import { notedLook } from "../element/first-paint.ts";
import { firstKnownLanguage, Texts, type Values } from "../element/texts.ts";
import { loadValue, saveValues } from "./database.ts";
import english from "./texts/en.json";

export type Key = keyof typeof english | keyof typeof faults;

const ENGLISH = { ...english, ...faults };

export let texts: Texts<Key> = new Texts("en", ENGLISH);

export const say = (key: Key, values?: Values): string => texts.say(key, values);

/** Translates the page into the language of its address, the last choice, the game or the browser. */
export async function translatePage(): Promise<void> {
  const named = new URLSearchParams(location.search).get("lang");
  const chosen = await loadValue<string>("language").catch(() => undefined);
  const wanted = [named, chosen, notedLook()?.language, ...navigator.languages];
  const language = firstKnownLanguage(wanted.map((it) => it ?? ""));
  const table = (await import(`./texts/${language}.json`)).default;
  texts = new Texts(language, { ...ENGLISH, ...table });
  texts.label(document.documentElement);
  document.title = say("heading");
}

/** Fills the list of languages. Choosing one loads the page again, which brings the draft back. */
export function setUpLanguages(select: HTMLSelectElement): void {
  for (const code of LANGUAGES.split(" ")) {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
    select.add(Object.assign(new Option(name, code), { lang: code }));
  }
  select.value = texts.language;
  select.onchange = async () => {
    // Where nothing can be saved, the address still carries the choice.
    await saveValues({ language: select.value }).catch(() => {});
    location.search = `lang=${select.value}`;
  };
}

/** What went wrong, in the user's language. The studio's wasm throws a key and values for it. */
export function describe(error: unknown): string {
  const { key, values = "{}", message } = error as { key?: Key; values?: string; message: string };
  return key ? say(key, JSON.parse(values)) : message;
}
