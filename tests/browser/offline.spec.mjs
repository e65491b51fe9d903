import { cpSync, readFileSync, rmSync } from "node:fs";
import { expectCached, NEXT_BUILD } from "./caches.mjs";
import { expect, NO_MOTION, test } from "./fixtures.mjs";

test.use({ ...NO_MOTION, serviceWorkers: "allow", locale: "de" });

/** Looks for an update now, while the player touches the game, and says how it ended. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    document.querySelector("game-2048").dispatchEvent(new Event("pointerdown"));
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });

/** The next build marks its markup, its page's script and its screens. */
async function buildsOnShow(game) {
  await game.menu();
  const marks = await game.run((element) => [
    element.shadowRoot.querySelector(".frame").hasAttribute("data-next"),
    "nextPage" in window,
    getComputedStyle(element.shadowRoot.querySelector(".pages")).order === "1",
  ]);
  await game.press("Escape");
  return [...new Set(marks.map((isNext) => (isNext ? "next" : "first")))];
}

test("after a visit with no input the game and its menu work offline, in the player's language", async ({
  game,
  page,
  site,
}) => {
  await game.open();
  await expectCached(page, /de\.json/);
  await site.stop();
  await game.open("?size=5");
  await expect(game.button("new")).toHaveAccessibleName("Neues Spiel");
  expect(await game.play(3)).toMatchObject({ size: 5, moves: 3 });
  await game.menu("Einstellungen", "Export und Import");
  await expect(game.dialog.getByRole("textbox")).toBeVisible();
});

test("after one move the other languages work offline too", async ({ game, page, site }) => {
  await game.open();
  await game.play(1);
  await expectCached(page, /zh\.json/);
  await site.stop();
  await game.open("?lang=es");
  await game.menu("Historial");
  await expect(game.dialog.getByRole("listitem")).toHaveCount(1);
});

test("an update neither interrupts a game nor mixes builds", async ({ game, page, site }) => {
  await game.open();
  await game.play(5);
  await expectCached(page, /screens.*wasm/);
  await game.reload();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  site.folder = NEXT_BUILD;
  expect(await update(page)).toBe("activated");
  await site.stop();

  const played = await game.play(5);
  expect([await buildsOnShow(game), await page.evaluate(() => isSamePage)]).toEqual([
    ["first"],
    true,
  ]);
  await game.reload();
  expect([await buildsOnShow(game), await game.state()]).toEqual([["next"], played]);
});

for (const [fault, spoil] of Object.entries({
  "a missing file": (folder) => rmSync(`${folder}/page.css`),
  "styles of the old build": (folder) => cpSync("dist/site/page.css", `${folder}/page.css`),
  "the old build's page": (folder) => cpSync("dist/site/index.html", `${folder}/index.html`),
})) {
  test(`an update with ${fault} leaves the old version working`, async ({
    game,
    page,
    site,
  }, info) => {
    await game.open();
    const played = await game.play(5);
    await expectCached(page, /screens.*wasm/);
    cpSync(NEXT_BUILD, info.outputPath("site"), { recursive: true });
    spoil(info.outputPath("site"));
    site.folder = info.outputPath("site");
    expect(await update(page)).toBe("redundant");
    await site.stop();
    await game.reload();
    expect([await buildsOnShow(game), await game.state()]).toEqual([["first"], played]);
  });
}

test("a page from before an upload starts its own build, whole", async ({ game, site }, info) => {
  site.folder = info.outputPath("site");
  for (const build of ["dist/site", NEXT_BUILD]) cpSync(build, site.folder, { recursive: true });
  site.pages["index.html"] = readFileSync("dist/site/index.html");
  expect(await buildsOnShow(await game.open())).toEqual(["first"]);
});

test("the manifest is valid, and its icons are the size that they claim", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { icons, display } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  expect(icons.map((icon) => icon.purpose)).toContain("maskable");
  const apple = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons.slice(1), { src: apple, sizes: "180x180" }]) {
    const png = readFileSync(`dist/site/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

for (const [userAgent, requests] of [
  ["Chrome/150", 1],
  ["Firefox/150", 0],
]) {
  test.describe(userAgent, () => {
    test.use({ userAgent });

    test("persistent storage is asked for only where that shows no prompt", async ({
      game,
      page,
    }) => {
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => ++asked;
      });
      await game.open();
      await game.play(3);
      expect(await page.evaluate(() => asked)).toBe(requests);
    });
  });
}
