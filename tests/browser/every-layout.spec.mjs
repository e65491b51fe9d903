// In every state, language and frame: nothing overlaps, is clipped, shifts or breaks in mid-word.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";
import { layoutPage, sweep } from "./layout/page.mjs";
import { FIRST_SCREEN, SCREENS } from "./layout/states.mjs";

const LANGUAGES = readdirSync("www/texts").flatMap((name) => /^(\w+)\.json/.exec(name)?.[1] ?? []);
/** The tightest of each arrangement, and one with room to spare. */
const FRAMES = [
  [280, 250],
  [280, 330],
  [320, 480],
  [540, 250],
  [1366, 768],
];
const OTHER_FRAMES = [
  [300, 250],
  [360, 510],
  [390, 720],
  [420, 580],
  [500, 400],
  [640, 360],
  [700, 700],
];
const DIALOG_FRAMES = [
  [280, 250],
  [320, 480],
  [360, 640],
  [540, 320],
  [1366, 768],
];
const NOTICE =
  /^(unsaved|saved-|bad-|board-|record-|replay-|given-|screen-failed|nearly-full|own-challenge)/;

test.use({ viewport: { width: 1366, height: 768 } });
test.beforeEach(({ page, site }) => page.goto(layoutPage(site)));

async function expectSound(page, plan, count) {
  test.slow();
  const { measured, faults } = await page.evaluate(sweep, { languages: LANGUAGES, ...plan });
  expect(faults).toEqual([]);
  expect(measured).toBe(count * (plan.languages?.length ?? 12));
}

for (const half of [0, 1]) {
  test(`the first screen holds, part ${half + 1}`, async ({ page }) => {
    const others = Object.keys(FIRST_SCREEN).filter((_, index) => index % 2 === half);
    const states = [...new Set(["first visit", ...others])];
    await expectSound(page, { states, frames: FRAMES }, states.length * FRAMES.length * 2);
  });
}

test("the first screen holds in the frames between, in the longest languages", async ({ page }) => {
  const plan = { states: Object.keys(FIRST_SCREEN), frames: OTHER_FRAMES, languages: ["de", "ru"] };
  await expectSound(page, plan, plan.states.length * OTHER_FRAMES.length * 2);
});

/** By language, the three longest of the texts with these keys. */
function longest(keys) {
  const table = (name) => JSON.parse(readFileSync(`www/texts/${name}.json`, "utf8"));
  const inLanguage = (language) => {
    const texts = { ...table("en-screens"), ...table(language) };
    const chosen = Object.keys(texts).filter((key) => keys.test(key));
    const forms = chosen.flatMap((key) =>
      texts[key].other ? Object.values(texts[key]) : texts[key],
    );
    const filled = forms.map((text) => text.replace(/\{\w+\}/g, "12345"));
    return filled.sort((one, other) => other.length - one.length).slice(0, 3);
  };
  return Object.fromEntries(LANGUAGES.map((language) => [language, inLanguage(language)]));
}

// Of the notices, this one has the widest buttons.
for (const [state, keys] of Object.entries({ unsaved: NOTICE, hint: /^why-/ })) {
  test(`the longest words fit the smallest frames: ${state}`, async ({ page }) => {
    const plan = { states: [state], frames: FRAMES, wordings: longest(keys) };
    await expectSound(page, plan, FRAMES.length * 6);
  });
}

test("the dialog's screens hold", async ({ page }) => {
  const states = Object.keys(SCREENS);
  await expectSound(page, { states, frames: DIALOG_FRAMES }, states.length * DIALOG_FRAMES.length);
});

test("the measuring finds each kind of fault", async ({ page }) => {
  const found = await page.evaluate(async () => {
    const [{ faults }, { STATES, resize }] = await Promise.all(
      ["faults", "states"].map((name) => import(`./${name}.mjs`)),
    );
    const game = await STATES.unsaved();
    await resize(game, [390, 720]);
    const style = game.shadowRoot.appendChild(document.createElement("style"));
    return [
      ".message { position: absolute; top: 0; grid-area: auto !important }",
      ".toolbar { translate: 0 50px }",
      ".card span { display: block; width: 2em; overflow-wrap: anywhere }",
    ].map((rule) => {
      style.textContent = rule;
      return faults(game).join();
    });
  });
  expect(found[0]).toMatch(/overlaps.*a score is covered/);
  expect(found[1]).toContain("spills out of frame");
  expect(found[2]).toContain("is broken");
});
