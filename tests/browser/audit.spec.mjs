// Every screen, in every theme, on a phone and a desktop.

import axe from "axe-core";
import { expect, test } from "./fixtures.mjs";

const THEMES = ["classic", "dark", "high-contrast", "colour-blind"];
const WINDOWS = { phone: { width: 390, height: 844 }, desktop: { width: 1366, height: 768 } };
const CHALLENGE = "#challenge=AQAEAgACNDIABpwMoD5prw";

/** Calls `check` on the game in each of its moods, and on each page of the dialog. */
async function tour(game, check) {
  await game.play(30);
  await game.press("t");
  await expect(game.element.locator(".arrow").first()).toBeVisible();
  await check("playing, with a hint");
  await game.run((element) => element.newGame({ board: "1024,1024,8/16,32,64/8,16,32" }));
  await game.press("ArrowLeft");
  await check("won and over");
  await game.run((element) =>
    element.newGame({ board: "16,2,4,8/2,4,8,16/4,8,16,32/2,32,256,256" }),
  );
  await game.press("ArrowLeft", "t");
  await expect(game.dialog.getByRole("table")).toBeVisible();
  await check("review");
  await game.press("Escape");
  await game.run((element) => element.newGame({ size: 4, seed: "daily-2027-01-01" }));
  await game.play(9);
  await game.press("u");
  await game.button("menu").click();
  const links = game.dialog.locator(".link:enabled");
  const title = () => game.dialog.getAttribute("data-page");
  const seen = new Set();
  const explore = async () => {
    await expect(game.dialog.locator(".screen .sections").first()).toBeVisible();
    await expect(game.dialog.locator(".screen .waiting")).toHaveCount(0);
    const page = await title();
    if (seen.has(page)) return;
    seen.add(page);
    await check(page);
    for (let link = 0; link < (await links.count()); link++) {
      await links.nth(link).click();
      await explore();
      // A review that is still running has a second such button, Cancel.
      await game.button("back").first().click();
    }
  };
  await explore();
  expect(seen.size).toBe(17);
  await links.nth(3).click();
  await links.first().click();
  for (const [phase, keys] of Object.entries({ wrong: ["ArrowUp"], solved: ["u", "ArrowLeft"] })) {
    await game.press(...keys);
    await expect(game.dialog.locator(`[data-phase=${phase}]`)).toBeVisible();
    await check(`a lesson, ${phase}`);
  }
  for (const _ of [1, 2]) await game.button("back").click();
  await links.nth(8).click();
  await game.dialog.locator(".more").first().click();
  await check("a game's other actions");
  await game.dialog.locator(".games .actions button").first().click();
  await check("replay");
  await game.press("Escape");
  await game.page.evaluate((link) => location.assign(link), CHALLENGE);
  await game.play(9);
  await expect(game.element.locator(".race")).toBeVisible();
  await check("a race");
  await game.play(999);
  await expect(game.dialog.locator(".sides")).toBeVisible();
  await check("its result");
}

/** Targets under `smallest` pixels, and text that is cut off or runs out of the window. */
function cramped(element, smallest) {
  const open = element.shadowRoot.querySelector("dialog[open]") ?? element.shadowRoot;
  const faults = [
    ...open.querySelectorAll("button,select,textarea,label,[type=range],dt,.screen"),
  ].filter((part) => {
    const { left, right, width, height } = part.getBoundingClientRect();
    // A hint's arrow takes taps on a box around its label.
    const reach = part.matches(".arrow")
      ? Math.round(parseFloat(getComputedStyle(part, "::after").height))
      : height;
    const span = part.matches(".arrow") ? reach : width;
    const isSmall = !part.matches("dt") && Math.min(span, reach) < smallest;
    const isCut =
      (span === width && part.scrollWidth > part.clientWidth + 1) || left < 0 || right > innerWidth;
    return width > 0 && (isSmall || isCut);
  });
  return faults.map((part) => part.textContent.slice(0, 40) || part.outerHTML);
}

/** Describing what passes, and sending that out of the page, would take longer than the audit. */
async function violations() {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, reporter: "no-passes" });
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-01T12:00"));

for (const theme of THEMES) {
  for (const [name, viewport] of Object.entries(WINDOWS)) {
    test(`axe finds nothing in ${theme} on a ${name}`, async ({ game, page }) => {
      await page.setViewportSize(viewport);
      await game.open(`?theme=${theme}&size=wrong`);
      await page.evaluate(axe.source);
      await tour(game, async (where) => {
        expect(await page.evaluate(violations), where).toEqual([]);
        expect(await game.run(cramped, 44), where).toEqual([]);
      });
    });
  }
}

for (const [what, query, viewport, fontSize] of [
  ["German at 320 px", "?lang=de", { width: 320, height: 568 }, "100%"],
  ["Arabic at 320 px", "?lang=ar", { width: 320, height: 568 }, "100%"],
  ["200% text", "", WINDOWS.phone, "200%"],
  ["the smallest window", "", { width: 280, height: 250 }, "100%"],
]) {
  test(`nothing is cut off or under 24 px with ${what}`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript(() =>
      localStorage.setItem("game-2048:settings", "buttons.2333535334"),
    );
    await game.open(query);
    await expect(game.button("left")).toBeVisible();
    await page
      .locator("html")
      .evaluate((html, size) => html.style.setProperty("font-size", size), fontSize);
    await tour(game, async (where) => expect(await game.run(cramped, 24), where).toEqual([]));
  });
}
