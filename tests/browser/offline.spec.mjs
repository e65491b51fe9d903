import { cpSync, readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { cached, expectOfflineCopy, NEXT_BUILD } from "./caches.mjs";
import { expect, NO_MOTION, test } from "./fixtures.mjs";

test.use({ ...NO_MOTION, serviceWorkers: "allow", locale: "de" });

/** Asks the worker for the latest version, as the page does, and says whether it has another. */
const hasNewVersion = (page) =>
  page.evaluate(async () => {
    const latest = await (await fetch("./", { cache: "reload" })).text();
    return !latest.includes(document.querySelector("[name=generator]").content);
  });

/** Removes the files that match from the copy, as a browser that needs room may. */
const evict = (page, pattern) =>
  page.evaluate(async (pattern) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const { url } of await cache.keys()) if (url.match(pattern)) await cache.delete(url);
  }, pattern);

const named = (folder, pattern) =>
  `${folder}/${readdirSync(folder).find((it) => pattern.test(it))}`;

/** The next build marks its markup, its page's script and its screens. */
async function buildsOnShow(game) {
  await game.menu();
  const marks = await game.run((element) => [
    element.shadowRoot.querySelector(".frame").hasAttribute("data-next"),
    "nextPage" in window,
    getComputedStyle(element.shadowRoot.querySelector(".menu")).order === "1",
  ]);
  await game.press("Escape");
  return [...new Set(marks.map((isNext) => (isNext ? "next" : "first")))];
}

async function expectEverythingWorks(game) {
  await game.open("?lang=en&size=5");
  expect(await game.play(3)).toMatchObject({ size: 5, moves: 3 });
  await game.run((element) => element.newGame({ size: 4 }));
  await game.button("hint").click();
  await expect(game.element.locator(".arrow[data-grade=grade-best]")).toBeVisible();
  for (const [list, first] of [
    ["Lessons", /Merge|Slide|1/],
    ["Puzzles", /Daily puzzle/],
  ]) {
    await game.menu(list);
    await game.dialog.getByRole("button", { name: first }).first().click();
    await expect(game.dialog.locator(".exercise .piece").first()).toBeVisible();
    await game.press("Escape");
  }
}

test("after one visit with no input, everything works offline in every language", async ({
  game,
  page,
  site,
}) => {
  await game.open();
  await expectOfflineCopy(page);
  expect(site.requests.filter((name) => /weights/.test(name))).toEqual([]);
  await site.stop();
  await game.open();
  await game.menu("Meine Spiele", "Export und Import");
  await expect(game.dialog.getByRole("textbox")).toBeVisible();
  await expect((await game.open("?lang=es")).button("undo")).toHaveAccessibleName("Deshacer");
  await expectEverythingWorks(game);
});

for (const [lost, pattern] of Object.entries({ everything: ".", "some files": "wasm|tsv" })) {
  test(`when the browser has removed ${lost} from the copy, a visit refills it`, async ({
    game,
    page,
    site,
  }) => {
    await game.open();
    await expectOfflineCopy(page);
    await hasNewVersion(page);
    const files = async () => (await cached(page)).split(" ").sort();
    const whole = await files();
    await evict(page, pattern);
    await game.open("?again");
    await expect.poll(files).toEqual(whole);
    await site.stop();
    await expectEverythingWorks(game);
  });
}

test("a request that hangs is ended, by the page and by the worker, and a retry works", async ({
  game,
  page,
  site,
}) => {
  await game.open("?lang=en");
  await expectOfflineCopy(page);
  await hasNewVersion(page);
  await evict(page, "coach-");
  site.hanging = /^coach-/;
  await game.button("hint").click();
  await expect.poll(() => site.hung).toBe(1);
  site.hanging = /^$/;
  // The worker's clock cannot be faked, so this waits for the real timeout.
  const caption = game.element.locator(".caption");
  await expect(caption).toContainText("The server is not answering", { timeout: 30_000 });
  await caption.getByRole("button", { name: "Try again" }).click();
  await expect(game.element.locator(".arrow[data-grade=grade-best]")).toBeVisible();
  await expect.poll(() => site.hung).toBe(0);
});

test("a new build is offered, and neither interrupts a game nor mixes with the old", async ({
  game,
  page,
  site,
}) => {
  await game.open();
  await game.play(5);
  await expectOfflineCopy(page);
  await game.reload();
  site.folder = NEXT_BUILD;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(game.button("update")).toHaveText("Aktualisieren");
  await site.stop();

  const played = await game.play(5);
  expect(await buildsOnShow(game)).toEqual(["first"]);
  await Promise.all([page.waitForEvent("load"), game.button("update").click()]);
  expect([await buildsOnShow(await game.ready()), await game.state()]).toEqual([["next"], played]);
});

test("the copy holds two versions at most", async ({ game, page, site }) => {
  await game.open();
  await expectOfflineCopy(page);
  const [list, html] = [named("dist/site", /^files-/), "dist/site/index.html"].map((it) =>
    readFileSync(it, "utf8"),
  );
  for (const name of ["files-00000001.json", "files-00000002.json"]) {
    Object.assign(site.pages, {
      [name]: list,
      "index.html": html.replace(/files-\w+\.json/, name),
    });
    await hasNewVersion(page);
  }
  expect((await cached(page)).match(/files-\w+/g)).toEqual(["files-00000001", "files-00000002"]);
});

for (const [fault, spoil] of Object.entries({
  "a missing file": (folder) => rmSync(named(folder, /^screens.*js$/)),
  "half of a script": (folder) => truncateSync(named(folder, /^page-.*js$/), 9000),
  "half of its list of files": (folder) => truncateSync(named(folder, /^files-/), 90),
  "half of its page": (folder) => truncateSync(`${folder}/index.html`, 9000),
  "no list of its files": (folder) => rmSync(named(folder, /^files-/)),
  "the old build's page": (folder) => cpSync("dist/site/index.html", `${folder}/index.html`),
})) {
  test(`an upload with ${fault} leaves the old version working, until it is finished`, async ({
    game,
    page,
    site,
  }, info) => {
    await game.open();
    const played = await game.play(5);
    await expectOfflineCopy(page);
    cpSync(NEXT_BUILD, info.outputPath("site"), { recursive: true });
    spoil(info.outputPath("site"));
    site.folder = info.outputPath("site");
    expect(await hasNewVersion(page)).toBe(false);
    await game.reload();
    expect([await buildsOnShow(game), await game.state()]).toEqual([["first"], played]);
    site.folder = NEXT_BUILD;
    expect(await hasNewVersion(page)).toBe(true);
    await site.stop();
    expect(await buildsOnShow(await game.reload())).toEqual(["next"]);
  });
}

test("if the script for updates does not load, it is tried again", async ({ game, page, site }) => {
  await page.clock.install();
  site.broken = /^updates-/;
  await game.open();
  await expect.poll(() => site.requests.filter((name) => name === "index.html").length).toBe(2);
  site.broken = /^$/;
  await page.clock.fastForward("01:01");
  await expectOfflineCopy(page);
});

test("a file that the game can do without is not kept half uploaded either", async ({
  game,
  page,
  site,
}, info) => {
  site.folder = info.outputPath("site");
  cpSync("dist/site", site.folder, { recursive: true });
  truncateSync(named(site.folder, /^coach-/), 20_000);
  await game.open();
  await expectOfflineCopy(page);
  expect(await cached(page)).not.toMatch(/coach-/);
  site.folder = "dist/site";
  await hasNewVersion(page);
  await site.stop();
  await expectEverythingWorks(game);
});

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
      await expectOfflineCopy(page);
      expect(await page.evaluate(() => asked)).toBe(requests);
    });
  });
}
