// Screens, the coach and the notices all follow the one live model. `src/app/tests` has the cases
// that need no browser.

import { readFile } from "node:fs/promises";
import { expect, LONE, test } from "./fixtures.mjs";
import { rowOf, storedRows } from "./stored.mjs";

const stored = (page) => page.evaluate(storedRows);
const set = (game, name, value) =>
  game.run((element, [name, value]) => element.setAttribute(name, value), [name, value]);

test("a spell without saving leaves the stored game and best untouched", async ({ game, page }) => {
  const own = await (await game.open()).play(150);
  const before = await stored(page);
  await set(game, "without", "saving");
  await game.button("new").click();
  await game.play(9);
  await game.run((element) => element.removeAttribute("without"));
  expect([await game.state(), await (await game.reload()).state()]).toEqual([own, own]);
  expect(await stored(page)).toEqual(before);
});

test("screens in two tabs show each other's settings and moves", async ({ game, newTab }) => {
  await (await game.open()).menu("Settings");
  const other = await newTab();
  await other.menu("Settings");
  await game.dialog.getByLabel("Dark").check();
  await other.dialog.getByLabel("Sound").check();
  for (const tab of [game, other]) {
    for (const name of ["Dark", "Sound"]) await expect(tab.dialog.getByLabel(name)).toBeChecked();
  }

  for (const name of ["Back", "My games", "History"]) await game.choose(name);
  await other.play(7);
  await expect(game.dialog.getByRole("listitem")).toContainText(["7 moves"]);
  for (const name of ["Back", "Export and import"]) await game.choose(name);
  await other.play(5);
  const [file] = await Promise.all([
    game.page.waitForEvent("download"),
    game.choose("Export everything"),
  ]);
  expect(await readFile(await file.path(), "utf8")).toMatch(rowOf(await other.state()));
});

test("in History the focus stays with its game while another tab changes the list", async ({
  game,
  newTab,
}) => {
  await game.open();
  for (const turns of [20, 30]) {
    await game.play(turns);
    await game.run((element) => element.newGame());
  }
  await game.menu("History", "More", "Delete");
  await game.dialog.getByRole("button", { name: "Delete for good" }).focus();
  await (await newTab()).play(4);
  const rows = game.dialog.getByRole("listitem");
  await expect(rows).toContainText(["4 moves", "30 moves", "20 moves"]);
  await game.press("Enter");
  await expect(rows).toHaveText([/4 moves/, /20 moves/]);
});

test("a change of theme leaves the dialog, autoplay and a pending hint() alone", async ({
  game,
}) => {
  const frame = game.element.locator("[part=frame]");
  await (await game.open("?size=5&theme=classic")).menu("Export and import");
  await game.dialog.getByRole("textbox").fill("half typed");
  const heard = await game.listen();
  const best = await game.run(async (element) => {
    const hint = element.hint({ depth: 1 });
    element.setAttribute("theme", "dark");
    return (await hint).best;
  });
  expect([typeof best, await heard()]).toEqual(["string", ["change"]]);
  await expect(frame).toHaveCSS("background-color", "rgb(28, 26, 24)");
  await expect(game.dialog.getByRole("textbox")).toHaveValue("half typed");

  for (const name of ["Back", "Back", "Study", "Watch the coach", "Fast"]) await game.choose(name);
  await set(game, "theme", "classic");
  const moves = await game.moves();
  await expect.poll(() => game.moves()).toBeGreaterThan(moves + 1);
});

test("during a pause the menu changes nothing, and shows no change", async ({ game }) => {
  await (await game.open()).menu("Size and rules");
  const before = await game.state();
  await game.run((element) => element.pause());
  await game.dialog.getByRole("radio", { name: "5×5" }).click();
  await expect(game.dialog.getByRole("radio", { name: "4×4" })).toBeChecked();
  expect(await game.state()).toEqual(before);
});

test("an arrow of slow autoplay marks the game as helped", async ({ game }) => {
  await (await game.open("?size=5")).menu("Watch the coach", "Slow");
  await expect(game.element.locator(".arrow").first()).toBeAttached();
  expect((await game.state()).helped).toContain("hint");
});

test("a host's save that hangs is told and tried again, and never has the last word", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.embed(`<game-2048 rules="relentless"></game-2048><script>
    window.saves = [];
    document.querySelector("game-2048").storage = {
      load: async () => null,
      save: (text) => new Promise((land) => saves.push({ text, land })),
    };</script>`);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  const texts = () => page.evaluate(() => saves.map(({ text }) => text));
  const land = (index) => page.evaluate((index) => saves.at(index).land(), index);
  await page.clock.runFor(5000);
  await expect(game.status).toContainText("not being saved");
  const [first, ...again] = await texts();
  expect(again).toEqual([first]);
  await page.clock.runFor(60_000);
  expect(await texts()).toHaveLength(2);

  await game.play(3);
  await page.clock.runFor(300);
  await land(2);
  await expect(game.status).toBeEmpty();
  await land(0);
  const [, , newer, last] = await texts();
  expect([newer === first, last]).toEqual([false, newer]);
});

test("a removed element does not send a hanging save again", async ({ game, page }) => {
  await page.clock.install();
  await game.embed(`<game-2048></game-2048><script>
    window.saves = 0;
    document.querySelector("game-2048").storage = {
      load: async () => null,
      save: () => new Promise(() => saves++),
    };</script>`);
  await game.run((element) => element.remove());
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => saves)).toBe(1);
});

test("a host's listener may call in when a card with the focus goes", async ({ game }) => {
  await (await game.open("?rules=relentless")).press("ArrowLeft");
  await game.button("new").click();
  await game.button("go-back").focus();
  await game.run((element) => {
    element.shadowRoot.addEventListener("focusout", () => element.move("up"), { once: true });
    element.move("right");
  });
  expect(await game.moves()).toBe(2);
  await expect(game.board).toBeFocused();
  await game.expectSettled();
});

test("the card shows what a host's listener did as the focus left it", async ({ game }) => {
  await (await game.open("?rules=relentless")).press("ArrowLeft");
  await game.button("new").click();
  await game.button("go-back").focus();
  await game.run((element) => {
    element.shadowRoot.addEventListener("focusout", () => element.newGame(), { once: true });
    element.move("right");
  });
  await expect(game.button("go-back")).toBeVisible();
});

test("a host's listener may call in when the offer of a lesson goes", async ({ game }) => {
  await (await game.open()).play(14);
  await game.button("take-lesson").focus();
  await game.run((element) => {
    element.shadowRoot.addEventListener("focusout", () => element.games());
  });
  expect((await game.play(1)).moves).toBe(15);
  await expect(game.button("take-lesson")).toBeHidden();
});

test("a second replay link opens over the first, and so does the same one again", async ({
  game,
  page,
}) => {
  await (await game.open(LONE)).play(9);
  const second = `#record=${await game.record()}`;
  const paste = (hash) => page.evaluate((hash) => location.assign(hash), hash);
  await game.open("#record=AQAEAgACNDIABpwMoD5prw");
  await expect(game.dialog).toContainText("Move 1 of 6");
  for (let round = 0; round < 2; round++) {
    await paste(second);
    await expect(game.dialog).toContainText("Move 1 of 9");
    expect(new URL(page.url()).hash).toBe(second);
    await game.choose("Play on from here");
    await expect(page).toHaveURL(/\/$/);
  }
});

test("a wrong theme on a dark system is named, and the game is dark", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await expect((await game.open("?theme=neon")).status).toContainText("neon");
  const frame = game.element.locator("[part=frame]");
  await expect(frame).toHaveCSS("background-color", "rgb(28, 26, 24)");
});

test("after a panic, the menu works again from a fresh instance of both parts", async ({
  game,
  page,
}) => {
  await (await game.open(LONE)).menu("Settings");
  await game.run((element) => {
    const { animate } = Element.prototype;
    Element.prototype.animate = () => {
      Element.prototype.animate = animate;
      element.undo();
    };
    try {
      element.move("left");
    } catch {}
  });
  await page.getByRole("button", { name: "Try again" }).click();
  await expect((await game.ready()).dialog).toBeHidden();
  await game.menu("History");
  await expect(game.dialog.getByRole("listitem")).toContainText(["1 move"]);
});

test("nothing grows over 300 openings of the menu", async ({ game, page }) => {
  await (await game.open()).menu();
  const devtools = await page.context().newCDPSession(page);
  const nodesAfter = async (openings) => {
    await game.run(async (element, openings) => {
      const click = (selector) => element.shadowRoot.querySelector(selector).click();
      for (let round = 0; round < openings; round++) {
        for (const action of ["close", "menu"]) click(`[data-action=${action}]`);
      }
      await new Promise(requestAnimationFrame);
    }, openings);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Memory.getDOMCounters")).nodes;
  };
  const before = await nodesAfter(5);
  expect((await nodesAfter(300)) - before).toBeLessThan(100);
});
