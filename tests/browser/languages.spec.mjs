import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";

const read = (path) => JSON.parse(readFileSync(`${path}.json`, "utf8"));
const table = (name) => read(`www/texts/${name}`);
const ENGLISH = {
  ...table("en"),
  ...table("en-screens"),
  ...table("en-edition"),
};
const STUDIO_ENGLISH = { ...read("www/studio/texts/en"), ...read("www/editions/faults") };
const LANGUAGES = readdirSync("www/texts")
  .filter((file) => !file.startsWith("en"))
  .map((file) => file.replace(".json", ""));

const placeholders = (entry) => [...new Set((entry.other ?? entry).match(/\{\w+\}/g))].sort();

for (const [part, folder, markup, ownEnglish] of [
  ["game", "www/texts", "www/element/game.html", ENGLISH],
  ["studio", "www/studio/texts", "www/studio/index.html", STUDIO_ENGLISH],
]) {
  test(`every language of the ${part} has every key, placeholder and plural form`, () => {
    expect(LANGUAGES).toEqual("ar de es fr hi ja ko pt ru tr zh".split(" "));
    for (const language of LANGUAGES) {
      const texts = read(`${folder}/${language}`);
      expect(Object.keys(texts).sort(), language).toEqual(Object.keys(ownEnglish).sort());
      const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
      const isWrong = ([key, english]) =>
        `${placeholders(texts[key])}` !== `${placeholders(english)}` ||
        (english.other && !forms.every((form) => texts[key][form]));
      expect(Object.entries(ownEnglish).filter(isWrong), language).toEqual([]);
    }
  });

  // The compilers check the keys that the game's Rust and all TypeScript name.
  test(`every key that the ${part}'s markup names has an English text`, () => {
    const names = readFileSync(markup, "utf8").matchAll(/data-(?:text|label)="([a-z-]+)"/g);
    const keys = [...names].map((match) => match[1]);
    expect(keys.length).toBeGreaterThan(20);
    expect(keys.filter((key) => !(key in ownEnglish))).toEqual([]);
  });
}

test("players never read the programmers' words “seed” and “record”", () => {
  const texts = Object.values(ENGLISH).flatMap((it) => (it.other ? Object.values(it) : it));
  const withoutPlaceholders = texts.map((it) => it.replaceAll(/\{\w+\}/g, ""));
  expect(withoutPlaceholders.filter((it) => /\b(seed|record)/i.test(it))).toEqual([]);
});

test("the menu offers each language, fetches only that, and keeps the focus", async ({
  game,
  page,
  site,
}) => {
  await game.open();
  await game.menu("Settings");
  expect(site.requests.filter((name) => name.endsWith(".json"))).toEqual([]);
  const select = game.dialog.getByRole("combobox");
  await select.focus();
  for (const language of LANGUAGES) {
    await select.selectOption(`lang-${language}`);
    await expect(game.dialog.getByRole("heading")).toHaveText(table(language).settings);
    await expect(game.dialog).toContainText(table(language).vibration);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
  await expect(select).toBeFocused();
  await expect((await game.open("?lang=de")).button("new")).toHaveAccessibleName(table("zh").new);
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("plurals, numbers and dates are Russian, unless lang says otherwise", async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime("2027-03-08T12:00");
    await game.open("?seed=1&board=512,512,8/16,32,64/8,16,32");
    await game.press("ArrowLeft");
    await expect(game.status).toContainText(
      table("ru")["final-score"].few.replace("{count}", "1 024"),
    );
    await game.menu(table("ru")["group-games"], table("ru").history);
    await expect(game.dialog).toContainText("8 мар. 2027");
    await game.run((element) => element.setAttribute("lang", "pt-BR"));
    await expect(game.dialog).toContainText("1.024");
    await expect(game.status).toContainText(table("pt").over);
  });
});

test("Arabic mirrors the interface and never the board", { tag: "@quick" }, async ({ game }) => {
  await game.open("?lang=ar&seed=1&board=0,64,0/0,0,0/0,0,0");
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(game.button("new"))).toBeGreaterThan(await left(game.button("menu")));
  await game.press("ArrowLeft");
  await game.expectSettled();
  expect(await left(game.board.locator("[data-val='64']"))).toBeLessThan(50);
});

test("in an Arabic replay, the key, the button and the slider all go forwards to the right", async ({
  game,
}) => {
  await (await game.open("?lang=ar")).play(9);
  const arabic = table("ar");
  await game.menu(
    arabic["group-games"],
    arabic.history,
    arabic.more,
    arabic.analyse,
    arabic.analyse,
  );
  const slider = game.dialog.getByRole("slider");
  await slider.fill("0");
  await game.dialog.getByRole("heading").first().press("ArrowRight");
  await expect(slider).toHaveValue("1");
  await slider.press("ArrowRight");
  await expect(slider).toHaveValue("2");
  const [back, forward] = ["step-back", "step-forward"].map((key) =>
    game.dialog.getByRole("button", { name: arabic[key] }),
  );
  expect((await forward.boundingBox()).x).toBeGreaterThan((await back.boundingBox()).x);
  await forward.click();
  await expect(slider).toHaveValue("3");
});

test("Escape in the middle of a Japanese word ends only the composition", async ({
  game,
  page,
  context,
}) => {
  await (await game.open()).menu("Export and import");
  await game.dialog.getByRole("textbox").focus();
  const devtools = await context.newCDPSession(page);
  const compose = (text) =>
    devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await compose("さくら");
  await game.press("Escape");
  await compose("");
  // Safari sends the key after the composition has ended, with the code of an input method.
  await devtools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Escape",
    windowsVirtualKeyCode: 229,
  });
  await expect(game.dialog).toBeVisible();
  await game.press("Escape");
  await expect(game.dialog).toBeHidden();
});

test("a missing key, a missing file and an unknown language fall back to English", async ({
  game,
  page,
  site,
}) => {
  site.broken = /de\.json/;
  await page.route("**/fr.json", (route) => route.fulfill({ json: { undo: "Annuler" } }));
  for (const language of ["de", "xx", "../../x", "fr"]) {
    await game.open(`?lang=${language}`);
    await expect(game.button("new")).toHaveAccessibleName("New game");
  }
  await expect(game.button("undo")).toHaveAccessibleName("Annuler");
});

test("a language that never arrives does not hold up the game", async ({ game, page }) => {
  await page.clock.install();
  await page.route("**/de.json", () => page.clock.fastForward(10_000));
  await game.open("?lang=de");
  expect(await game.play(2)).toMatchObject({ moves: 2 });
});
