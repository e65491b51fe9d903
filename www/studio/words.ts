// The fields for the edition's own texts, in one language at a time.

import type { TextName } from "../editions/wording.ts";
import { change, onChange, work } from "./draft.ts";
import { all, fill, find } from "./page.ts";
import { say, texts } from "./texts.ts";
import { onTyping } from "./typing.ts";

/** The edition's key for the texts that every player gets. */
const EVERY_LANGUAGE = "*";

const select = find<HTMLSelectElement>("#words-language");
const fields = all<HTMLInputElement>("[data-words]");

function choiceName(code: string, isWritten: boolean, names: Intl.DisplayNames): string {
  const choice =
    code === EVERY_LANGUAGE
      ? say("every-player")
      : say("one-language", { language: names.of(code) ?? code });
  return isWritten ? say("written", { choice }) : choice;
}

function show(): void {
  const written = Object.keys(work.draft.texts ?? {});
  const chosen = select.value || written[0] || EVERY_LANGUAGE;
  const codes = [...new Set([EVERY_LANGUAGE, ...LANGUAGES.split(" "), ...written])];
  const names = new Intl.DisplayNames(texts.language, { type: "language" });
  select.replaceChildren(
    ...codes.map((it) => new Option(choiceName(it, written.includes(it), names), it)),
  );
  select.value = codes.includes(chosen) ? chosen : EVERY_LANGUAGE;
  find("game-2048").lang = select.value.replace(EVERY_LANGUAGE, texts.language);
  for (const field of fields)
    fill(field, work.draft.texts?.[select.value]?.[field.dataset.words as TextName]);
}

export function setUpWords(): void {
  select.onchange = show;
  onChange(show);
  for (const field of fields) {
    onTyping(field, (text, options) => {
      const own = { ...work.draft.texts?.[select.value], [field.dataset.words as TextName]: text };
      change((it) => Object.assign(it, { texts: { ...it.texts, [select.value]: own } }), options);
    });
  }
}
