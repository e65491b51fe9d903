// The site on static hosts, with each of their habits.

import { readFileSync } from "node:fs";
import { cached, expectOfflineCopy, NEXT_BUILD } from "./caches.mjs";
import { expect, NO_MOTION, test } from "./fixtures.mjs";

test.use({ ...NO_MOTION, serviceWorkers: "allow" });

const built = (name) => readFileSync(`dist/site/${name}`, "utf8");

async function firstVisit(game) {
  const played = await (await game.open()).play(3);
  await expectOfflineCopy(game.page);
  return played;
}

/** A visit that lasts until the worker has heard from the server. It is no reload. */
async function visitUntil(game, isDone) {
  await game.page.goto(`${game.site.url}?utm=${Math.random()}`);
  await expect.poll(isDone).toBeTruthy();
}

const keptText = (page, name) =>
  page.evaluate(async (name) => (await caches.match(name))?.text(), name);

for (const [habit, settings] of Object.entries({
  "redirects / to /index.html": { redirects: { "": "index.html" } },
  "redirects /index.html to /": { redirects: { "index.html": "./" } },
  "varies by origin": { headers: { vary: "Origin" } },
  "varies by what is accepted": { headers: { vary: "Accept" } },
  "answers for missing files with the page": { fallsBack: true },
  "lets everything be cached for ten minutes": { maxAge: 600 },
})) {
  test(`on a host that ${habit}, the game comes back online and offline`, async ({
    game,
    site,
  }) => {
    Object.assign(site, settings);
    const played = await firstVisit(game);
    for (const path of ["", "index.html"])
      expect(await (await game.open(path)).state()).toEqual(played);
    await site.stop();
    for (const path of ["", "index.html"])
      expect(await (await game.open(path)).state()).toEqual(played);
    await (await game.reload()).menu("Export and import");
    await expect(game.dialog.getByRole("textbox")).toBeVisible();
  });
}

for (const [change, make] of Object.entries({
  "another site takes its place": (site) =>
    Object.assign(site.pages, { "index.html": "<h1>Opening hours</h1>" }),
  "it is taken down": (site) => Object.assign(site, { broken: /./ }),
  "it moves to a folder": (site) => Object.assign(site, { redirects: { "": "example/" } }),
  "it moves to another origin": (site, host) =>
    Object.assign(site, { redirects: { "": host.url } }),
})) {
  test(`when ${change}, the second visit is as with no worker`, async ({
    game,
    page,
    site,
    host,
  }) => {
    site.maxAge = 600;
    host.pages["index.html"] = "<h1>Moved</h1>";
    await firstVisit(game);
    make(site, host);
    await visitUntil(game, async () => (await cached(page)) === "");
    await page.goto(`${site.url}?second`);
    await expect(page.locator("[data-site]")).toHaveCount(0);
    const workers = () => page.evaluate(() => navigator.serviceWorker.getRegistrations());
    await expect.poll(workers, { timeout: 15_000 }).toEqual([]);
  });
}

test("an edited page, icon and manifest arrive by the second visit, and are kept", async ({
  game,
  page,
  site,
}) => {
  site.maxAge = 600;
  await firstVisit(game);
  const names = ["icon.svg", "manifest.webmanifest"];
  for (const name of ["index.html", ...names])
    site.pages[name] = built(name).replace(/(?<=<title>|")2048/, "Tides");
  const fetched = () =>
    page.evaluate(
      (names) => Promise.all(names.map(async (it) => /Tides/.test(await (await fetch(it)).text()))),
      names,
    );
  await visitUntil(game, async () => (await keptText(page, "./")).includes("Tides"));
  for (const name of names) expect(await keptText(page, name)).toContain("Tides");
  await site.stop();
  await game.open();
  expect([await page.title(), await fetched()]).toEqual(["Tides", [true, true]]);
});

test("a reload gets the owner's change at once, and a server's error does not lose the game", async ({
  game,
  page,
  site,
}) => {
  await firstVisit(game);
  site.pages["index.html"] = built("index.html").replace("<title>2048", "<title>Tides");
  await game.reload();
  expect(await page.title()).toBe("Tides");
  site.status = 503;
  expect(await (await game.reload()).moves()).toBe(3);
});

test("the owner's other pages and files under the same folder are left alone", async ({
  game,
  page,
  site,
}) => {
  await firstVisit(game);
  site.pages["menu.html"] = "<h1>Cakes</h1>";
  expect((await page.goto(`${site.url}menu.html`)).fromServiceWorker()).toBe(false);
});

test("a file that the host answered with the page is not kept, and the game recovers", async ({
  game,
  page,
  site,
}) => {
  Object.assign(site, { fallsBack: true, broken: /^screens.*wasm$/, maxAge: 600 });
  await (await game.open()).play(1);
  await game.button("menu").click();
  await expect(game.status).toContainText("could not open");
  expect(await cached(page)).not.toMatch(/screens.*wasm/);
  site.broken = /^$/;
  await (await game.open()).play(1);
  await expectOfflineCopy(page);
  await site.stop();
  await (await game.open()).menu("History");
});

test("after a deploy the second visit has the new build", async ({ game, page, site }) => {
  site.maxAge = 600;
  await firstVisit(game);
  site.folder = NEXT_BUILD;
  await visitUntil(game, () => game.button("update").isVisible());
  await game.open();
  expect(await page.evaluate(() => window.nextPage)).toBe(true);
});

test.describe("with no worker, after a deploy that removes the old files", () => {
  test.use({ serviceWorkers: "block" });

  for (const fallsBack of [false, true]) {
    test(`an open tab offers the new version${fallsBack ? ", though missing files answer 200" : ""}`, async ({
      game,
      site,
    }) => {
      await (await game.open()).menu();
      await game.press("Escape");
      Object.assign(site, { folder: NEXT_BUILD, broken: /^(coach|puzzles)-/, fallsBack });
      await game.button("hint").click();
      await expect(game.element).toContainText("There is a newer version");
      await game.menu("Puzzles");
      await game.dialog.getByRole("button", { name: /Daily puzzle/ }).click();
      await expect(game.dialog).toContainText("There is a newer version");
    });
  }

  test("a host page that uses the script has the new build at its second visit", async ({
    game,
    page,
    site,
  }) => {
    site.maxAge = 600;
    const visit = async () => {
      const refreshed = page.waitForEvent(
        "requestfinished",
        (it) => it.resourceType() === "fetch" && /game-2048.js/.test(it.url()),
      );
      await Promise.all([refreshed, game.embed("<game-2048></game-2048>")]);
      return game.element.locator("[data-next]").count();
    };
    await visit();
    site.folder = NEXT_BUILD;
    expect([await visit(), await visit()]).toEqual([0, 1]);
  });

  test("a host page's cached script says so, and the next load gets the new one", async ({
    game,
    site,
  }) => {
    site.maxAge = 600;
    await game.embed("<game-2048></game-2048>");
    site.folder = NEXT_BUILD;
    await game.open("host.html");
    await game.button("menu").click();
    await expect(game.status).toContainText("There is a newer version");
    await (await game.reload()).menu("History");
  });
});

test("the changelog's stand-in for sw.js removes the worker", async ({ game, page, site }) => {
  await firstVisit(game);
  site.pages["sw.js"] = /```js\n(.*?)```/s.exec(readFileSync("CHANGELOG.md", "utf8"))[1];
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.getRegistrations()))
    .toEqual([]);
});
