// Checks the accessibility of every screen, in every theme, on a phone and a desktop.

import { loadAxe } from "./axe.mjs";
import { expect, NO_MOTION, test } from "./fixtures.mjs";

const THEMES = ["classic", "dark", "high-contrast", "colour-blind"];
const WINDOWS = { phone: { width: 390, height: 844 }, desktop: { width: 1366, height: 768 } };
const CHALLENGE = "#challenge=AQAEAgACNDIABpwMoD5prw";

/** Calls `check` on each state of the first screen, and on each page of the dialog. */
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
  await expect(game.dialog.locator(".moments button")).toBeVisible();
  await check("the analysis of a lost game");
  await game.dialog.locator("[aria-pressed]").click();
  await game.press("d");
  await expect(game.dialog.locator("[data-line] .comment [data-grade]")).toBeVisible();
  await check("a line");
  await game.dialog.locator(".actions button").nth(1).click();
  await expect(game.dialog.locator(".drill-form")).toBeVisible();
  await check("the form for a drill");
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
      await game.button("back").click();
    }
  };
  await explore();
  expect(seen.size).toBe(23);
  const follow = async (...pages) => {
    for (const page of pages) await game.dialog.locator(`[data-to=${page}]`).click();
  };
  await follow("group-learn", "lessons");
  await links.first().click();
  for (const [phase, keys] of Object.entries({ wrong: ["ArrowUp"], solved: ["u", "ArrowLeft"] })) {
    await game.press(...keys);
    await expect(game.dialog.locator(`[data-phase=${phase}]`)).toBeVisible();
    await check(`a lesson, ${phase}`);
  }
  for (const _ of [1, 2, 3]) await game.button("back").click();
  await follow("group-games", "history");
  await game.dialog.locator(".more").first().click();
  await check("a game's other actions");
  await game.press("Escape");
  await game.page.evaluate((link) => location.assign(link), CHALLENGE);
  await game.play(9);
  await expect(game.element.locator(".race")).toBeVisible();
  await check("a race");
  await game.play(999);
  await expect(game.dialog.locator(".sides")).toBeVisible();
  await check("its result");
}

/** Lists the targets under `smallest` pixels, and the text that is cut off or outside the window. */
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

/** Runs in the page. Shows the current screen in each theme, and returns what is wrong in each. */
async function auditThemes(themes) {
  const game = document.querySelector("game-2048");
  const root = game.shadowRoot;
  // Only these of axe's rules look at colours or sizes. The rest read the markup that is visible,
  // so they need not run again for a theme that leaves it as it was.
  const styleRules = [
    "color-contrast",
    "link-in-text-block",
    "scrollable-region-focusable",
    "target-size",
  ];
  const visibleMarkup = () =>
    root.innerHTML.replace(/data-theme=".*?"/, "") +
    [...root.querySelectorAll("*")].map((it) => it.checkVisibility({ visibilityProperty: true }));
  const audited = new Set();
  const report = [];
  for (const theme of themes) {
    game.setAttribute("theme", theme);
    await game.ready;
    const markup = visibleMarkup();
    const { violations } = await axe.run({
      runOnly: audited.has(markup) ? styleRules : undefined,
      rules: { "target-size": { enabled: true } },
      // Describing the nodes that pass would take longer than the audit.
      reporter: "no-passes",
    });
    audited.add(markup);
    report.push({
      theme: root.querySelector(".frame").dataset.theme,
      violations: violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]),
      cramped: cramped(game, 44),
    });
  }
  return report;
}

test.use(NO_MOTION);
test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-01T12:00"));

for (const [name, viewport] of Object.entries(WINDOWS)) {
  test(`axe finds nothing in any theme on a ${name}`, async ({ game, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await game.open("?size=wrong");
    await loadAxe(page);
    await page.addScriptTag({ content: String(cramped) });
    const faultless = THEMES.map((theme) => ({ theme, violations: [], cramped: [] }));
    await tour(game, async (where) => {
      expect(await page.evaluate(auditThemes, THEMES), where).toEqual(faultless);
    });
  });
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
