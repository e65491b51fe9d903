// The pages' language and theme: the address's, or else the last choice here, the game's, or the system's.

/** @typedef {{ language?: string, theme?: string }} Look */

const OWN_KEY = "game-2048-pages-look";
/** The game notes the player's choices under this key. */
const GAME_KEY = "game-2048-first-paint";

/** @type {(key: string) => Look} */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

const query = new URLSearchParams(location.search);
/** @type {Look} */
export const look = { ...stored(GAME_KEY), ...stored(OWN_KEY) };
look.language = query.get("lang") ?? look.language;
look.theme = query.get("theme") ?? look.theme;

/** @type {() => string} */
export const wantedLanguages = () => [look.language, ...navigator.languages].join();

/** @type {() => void} */
export function showTheme() {
  const wantsContrast = matchMedia("(prefers-contrast: more)").matches;
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme =
    look.theme || (wantsContrast ? "high-contrast" : isDark ? "dark" : "classic");
}

/** @type {(choice: Look) => void} */
export function choose(choice) {
  Object.assign(look, choice);
  showTheme();
  try {
    localStorage.setItem(OWN_KEY, JSON.stringify({ ...stored(OWN_KEY), ...choice }));
  } catch {
    // Where storage is denied, the choice lasts as long as the page.
  }
}

/** Writes numbers, dates and the names of languages as a reader of `language` expects them.
 * @type {(root: ParentNode, language: string) => void} */
export function localise(root, language) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    time.textContent = date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  }
  const numbers = new Intl.NumberFormat(language);
  for (const data of root.querySelectorAll("data")) {
    data.textContent = numbers.format(Number(data.value));
  }
  for (const option of root.querySelectorAll("option")) {
    if (option.lang) {
      option.text = new Intl.DisplayNames(option.lang, { type: "language" }).of(option.lang) ?? "";
    } else if (option.closest("[data-look=theme]")) {
      option.defaultSelected = option.value === (look.theme ?? "");
    }
  }
}
