// The game's texts in an edition's words.

import type { Appearance } from "../element/appearance.ts";
import type { TextKey, Texts, Values } from "../element/texts.ts";
import type { Edition } from "../element/types.ts";
import english from "../texts/en-edition.json";

export type TextName = keyof NonNullable<Edition["texts"]>[string];

/** The texts that an edition may replace, and what it calls them. */
const REPLACED: Partial<Record<TextKey, TextName>> = {
  tip: "tip",
  won: "won",
  // The win text may hold a prize code, so it is also shown after a reload.
  "tip-won": "won",
  over: "over",
  "how-to-play-text": "help",
};
/** The placeholders that take the values of tiles. */
const TILE_PLACEHOLDERS = ["tile", "tiles", "other", "goal"];
/** Private-use characters stand in for tile names until the numbers have been formatted. */
const FIRST_MARK = 0xe000;

/** A text that only editions need. Its English comes with this script, and not with the game's. */
export function editionWord(texts: Texts, key: keyof typeof english): string {
  return texts.language === "en" ? english[key] : texts.say(key);
}

export function nameOf({ tiles }: Edition, value: string | number): string | undefined {
  return tiles?.[value]?.label ?? tiles?.[value]?.text;
}

function ownText(
  { goal, texts }: Edition,
  appearance: Appearance,
  name: TextName,
  values: Values,
): string | undefined {
  // The edition's texts describe its own goal, so they do not apply when the host sets another,
  // or the board is too small for it.
  if (goal && goal !== Number(values.goal ?? appearance.attribute("goal"))) return;
  // An edition may have a language that the game does not.
  const wanted = (appearance.look.language ?? navigator.language)
    .toLowerCase()
    .split(/[-_]/)[0] as string;
  return [wanted, appearance.texts.language, "*"].map((it) => texts?.[it]?.[name]).find(Boolean);
}

/**
 * The win text may hold a prize. So it is only for a game that counts, and for the edition's own goal,
 * which is 2048 if it names none. The studio's preview shows it in any game.
 */
function hasEarnedWinText(
  { goal = 2048 }: Edition,
  appearance: Appearance,
  values: Values,
): boolean {
  const counts = values.counts || appearance.attribute("data-preview") !== null;
  return Boolean(counts) && goal === Number(values.goal);
}

export function reword(
  edition: Edition,
  appearance: Appearance,
  key: TextKey,
  values: Values,
): string {
  const replaced = REPLACED[key];
  const own =
    key === "game" ? edition.title : replaced && ownText(edition, appearance, replaced, values);
  if (own && (replaced !== "won" || hasEarnedWinText(edition, appearance, values))) return own;

  const [marked, names] = [{ ...values }, [] as string[]];
  const mark = (value: string): string => {
    const name = nameOf(edition, value);
    return name ? String.fromCharCode(FIRST_MARK + names.push(name) - 1) : value;
  };
  for (const name of TILE_PLACEHOLDERS.filter((name) => name in values)) {
    const text = String(values[name]).replace(/\d+/g, mark);
    if (text !== String(values[name])) marked[name] = text;
  }
  const said = appearance.texts.say(key, marked);
  return said.replace(/[\ue000-\ue0ff]/g, (it) => names[it.charCodeAt(0) - FIRST_MARK] ?? it);
}
