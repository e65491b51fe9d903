// The studio loses nothing that was typed.

import { expect, NO_MOTION, test } from "./fixtures.mjs";
import { button, field, openStudio, saved } from "./studio.mjs";

test.use(NO_MOTION);

const EGG = "www/editions/examples/bakery/egg.svg";
const PIE = "www/editions/examples/bakery/pie.svg";

/** All that the form shows. */
const form = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "input:not([type=color],[type=file]),textarea,[name=goal],[data-filled] img",
      ),
    ].map((it) => (it.type === "checkbox" ? it.checked : (it.value ?? it.src))),
  );

test("every kind of change is undone and redone, after a reload too", async ({ page, site }) => {
  await openStudio(page, site);
  const forms = [await form(page)];
  for (const change of [
    () => field(page, "Title").pressSequentially("Tea"),
    () => field(page, "Title").fill("Coffee"),
    () => page.getByLabel("The tile that wins").selectOption("64"),
    () => page.getByLabel("Small numbers").uncheck(),
    () => page.getByLabel("Offer the coach").uncheck(),
    () => field(page, "Name of tile 2").fill("Leaf"),
    () => field(page, "Picture of tile 2").setInputFiles(EGG),
    () => button(page, "Remove: Picture of tile 2").click(),
    () => field(page, "Buttons").fill("#102030"),
    () => button(page, "Reset all colours").click(),
    () => field(page, "At a win").fill("Free cake"),
    () => page.getByLabel("The address where").fill("tea.example"),
    () => button(page, "Space").click(),
    async () => {
      await page.locator("#many input").setInputFiles([EGG, PIE]);
      await expect(page.locator("#notice")).toContainText("Pictures added: 2");
    },
  ]) {
    await change();
    await expect.poll(() => form(page), { message: String(change) }).not.toEqual(forms.at(-1));
    forms.push(await form(page));
  }
  await openStudio(page, site);
  for (const earlier of forms.toReversed().slice(1)) {
    await button(page, "Undo").click();
    expect(await form(page)).toEqual(earlier);
  }
  await expect(button(page, "Undo")).toBeDisabled();
  await openStudio(page, site);
  for (const later of forms.slice(1)) {
    await page.keyboard.press("Control+Shift+Z");
    expect(await form(page)).toEqual(later);
  }
});

test("a draft that cannot be read is not written over", async ({ page, site, context }) => {
  await openStudio(page, site);
  await field(page, "Title").fill("Tea");
  const failing = await context.newPage();
  await failing.addInitScript(() => {
    IDBObjectStore.prototype.get = () => {
      throw new Error("lost");
    };
  });
  await openStudio(failing, site);
  await field(failing, "Title").fill("Pie");
  await expect(failing.locator("#notice")).toContainText("not keeping your draft");
  const [question] = await Promise.all([
    failing.waitForEvent("dialog"),
    failing.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
  await openStudio(page, site);
  await expect(field(page, "Title")).toHaveValue("Tea");
});

test("a second tab undoes the first one's change", async ({ page, site, context }) => {
  const other = await context.newPage();
  await openStudio(page, site);
  await openStudio(other, site);
  await field(page, "Title").fill("Tea");
  await expect(field(other, "Title")).toHaveValue("Tea");
  await field(other, "Title").press("Control+Z");
  await expect(field(page, "Title")).toBeEmpty();
});

test("Undo returns to a draft that was set aside, and takes it off the list of others", async ({
  page,
  site,
}) => {
  await openStudio(page, site);
  await button(page, "Towns").click();
  await expect(field(page, "Title")).toHaveValue("Towns");
  await field(page, "Title").fill("My town");
  await button(page, "Blank").click();
  await expect(field(page, "Title")).toBeEmpty();
  await button(page, "Undo").click();
  await expect(field(page, "Title")).toHaveValue("My town");
  await expect(page.locator("#earlier")).toBeHidden();
});

test("replacing or removing a picture keeps the words that were typed", async ({ page, site }) => {
  await openStudio(page, site);
  const [text, name] = [field(page, "Emoji or word of tile 2"), field(page, "Name of tile 2")];
  const guessed = field(page, "Name of tile 4");
  await text.fill("🐈");
  await name.fill("Mog");
  for (const [picture, guess] of [
    [EGG, "Egg"],
    [PIE, "Pie"],
  ]) {
    for (const tile of [2, 4]) await field(page, `Picture of tile ${tile}`).setInputFiles(picture);
    await expect(guessed).toHaveValue(guess);
  }
  await button(page, "Remove: Picture of tile 2").click();
  expect([await text.inputValue(), await name.inputValue()]).toEqual(["🐈", "Mog"]);
});

test("the drafts that the last release kept open whole, with their links' saves", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(
    async (name) => {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => {
        const shelf = opening.result.createObjectStore("shelf");
        shelf.put({ title: "Tea", tiles: { 2: { text: "🌱" } } }, "draft");
        shelf.put(true, "isOwn");
        shelf.put([{ title: "Pie", goal: 64 }], "earlier");
      };
      await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    },
    `game-2048-studio ${new URL(site.url).pathname}studio/`,
  );
  await openStudio(page, site);
  expect(await saved(page)).toEqual({ id: "Tea", title: "Tea", tiles: { 2: { text: "🌱" } } });
  await button(page, "Open this draft").click();
  expect(await saved(page)).toEqual({ id: "Pie", title: "Pie", goal: 64 });
  await expect(page.locator("#earlier option")).toHaveText(["Tea"]);
});
