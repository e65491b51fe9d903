// An owner unzips one download of the studio over another, on real servers.

import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectOfflineCopy } from "./caches.mjs";
import { test as base, expect, Game, NO_MOTION } from "./fixtures.mjs";
import { SERVERS, startHost } from "./real-hosts.mjs";
import { downloaded, field, openStudio } from "./studio.mjs";

/** The files of these two have the same lengths. */
const TEA = { title: "Tea", goal: "256", accent: "#aa0000", shown: "Tea 256 rgb(170, 0, 0)" };
const PIE = { title: "Pie", goal: "512", accent: "#0000bb", shown: "Pie 512 rgb(0, 0, 187)" };

/** A browser keeps a file unchecked for a tenth of its age, which for these is days. */
const daysAgo = (days) => new Date(Math.floor(Date.now() / 1000 - days * 86_400) * 1000);

const test = base.extend({
  server: [undefined, { option: true }],

  real: async ({ server }, use, info) => {
    const host = await startHost(SERVERS[server], info.outputPath("host"));
    await use(host);
    host.stop();
  },

  /** Makes a website in the studio, on the owner's own browser and at the given time. */
  website: async ({ browser, site }, use) => {
    const page = await browser.newPage();
    await openStudio(page, site);
    await use(async ({ title, goal, accent }, time) => {
      await page.clock.setFixedTime(time);
      await field(page, "Title").fill(title);
      await page.getByLabel("The tile that wins").selectOption(goal);
      await field(page, "Buttons").fill(accent);
      return downloaded(page, "Website (zip)");
    });
    await page.close();
  },
});

test.use(NO_MOTION);

const look = (game) =>
  game.run(({ shadowRoot }) => {
    const part = (selector) => shadowRoot.querySelector(selector);
    const colour = getComputedStyle(part("[data-action=new] svg")).backgroundColor;
    return `${part("h1").textContent} ${/\d+/.exec(part(".tip").textContent)} ${colour}`;
  });

async function expectWhole(game, { title, shown }) {
  expect([await game.page.title(), await look(game)]).toEqual([title, shown]);
}

/** The player comes back to the tab. */
const returnTo = (game) => game.run(() => document.dispatchEvent(new Event("visibilitychange")));

/** Waits out the check that the page makes at its start, so that the next upload is after it. */
async function checked(game, serviceWorkers) {
  const hasAsked = () =>
    performance.getEntriesByType("resource").some(({ name }) => name === location.href);
  await game.page.waitForFunction(hasAsked);
  if (serviceWorkers === "allow") await game.run(async () => void (await fetch("./")));
  else await game.page.waitForLoadState("networkidle");
}

async function pressUpdate(game, page) {
  await Promise.all([page.waitForEvent("framenavigated"), game.button("update").click()]);
  await game.ready();
}

for (const server of Object.keys(SERVERS)) {
  for (const serviceWorkers of ["allow", "block"]) {
    const worker = serviceWorkers === "allow" ? "with" : "without";

    test.describe(`on ${server}, ${worker} a service worker`, () => {
      test.use({ server, serviceWorkers });

      test("a change of equal length arrives whole, and so does rolling it back", async ({
        page,
        real,
        website,
      }) => {
        const made = daysAgo(300);
        const [tea, pie] = [await website(TEA, made), await website(PIE, daysAgo(200))];
        const stat = (name) => statSync(join(real.folder, name));
        const lengths = () => ["index.html", "edition.json"].map((name) => stat(name).size);
        real.upload(tea);
        const before = lengths();
        expect(stat("index.html").mtime).toEqual(made);
        const game = await new Game(page, real).open();
        await game.play(5);
        if (serviceWorkers === "allow") await expectOfflineCopy(page);

        await checked(game, serviceWorkers);
        real.upload(pie);
        expect(lengths()).toEqual(before);
        await returnTo(game);
        await expect(game.status).toContainText("A new version is ready.");
        await expectWhole(game, TEA);
        const played = await game.play(5);
        await pressUpdate(game, page);
        await expectWhole(game, PIE);
        expect([await game.state(), page.url()]).toEqual([{ ...played, goal: 512 }, real.url]);

        // This turns the dates back. The player ignores the offer, and has it at their next visit.
        await checked(game, serviceWorkers);
        real.upload(tea);
        await page.goto("about:blank");
        await game.open();
        await expect(game.button("update")).toBeVisible();
        await expectWhole(game, PIE);
        await page.goto("about:blank");
        await expectWhole(await game.open(), TEA);
        expect(await game.state()).toEqual(played);
      });

      test("a version whose edition is uploaded last is offered only then", async ({
        page,
        real,
        website,
      }) => {
        const [tea, pie] = [await website(TEA, daysAgo(300)), await website(PIE, daysAgo(200))];
        real.upload(pie);
        const game = await new Game(page, real).open();
        if (serviceWorkers === "allow") await expectOfflineCopy(page);
        await checked(game, serviceWorkers);
        real.upload(tea, "-x", "edition.json");
        await page.goto("about:blank");
        await checked(await game.open(), serviceWorkers);
        await expect(game.button("update")).toBeHidden();
        real.upload(tea);
        await returnTo(game);
        await pressUpdate(game, page);
        await expectWhole(game, TEA);
      });

      test("an edition file that is edited on the host arrives whole by the second visit", async ({
        page,
        real,
        website,
      }) => {
        real.upload(await website(TEA, daysAgo(300)));
        const game = await new Game(page, real).open();
        if (serviceWorkers === "allow") await expectOfflineCopy(page);
        const path = join(real.folder, "edition.json");
        writeFileSync(
          path,
          readFileSync(path, "utf8")
            .replace("Tea", "Pie")
            .replace("256", "512")
            .replace(TEA.accent, PIE.accent),
        );
        await page.goto("about:blank");
        await checked(await game.open(), serviceWorkers);
        await page.goto("about:blank");
        await expectWhole(await game.open(), PIE);
      });

      test("it replaces the original, gives way to it, and replaces it again", async ({
        page,
        real,
        website,
      }) => {
        const game = new Game(page, real);
        const putOriginal = (score, time) => {
          const cells = [0, 1, 2, 3].map((x) => [x ? null : { value: 64 }, null, null, null]);
          const gameState = JSON.stringify({ grid: { size: 4, cells }, score });
          const keys = JSON.stringify({ gameState, bestScore: score + 1 });
          const path = join(real.folder, "index.html");
          writeFileSync(
            path,
            `<title>Original</title><script>Object.assign(localStorage, ${keys})</script>`,
          );
          utimesSync(path, time, time);
        };
        putOriginal(700, daysAgo(400));
        await page.goto(real.url);
        real.upload(await website(TEA, daysAgo(300)));
        await expectWhole(await game.reload(), TEA);
        expect(await game.state()).toMatchObject({ score: 700, best: 701 });
        if (serviceWorkers === "allow") await expectOfflineCopy(page);

        putOriginal(9000, daysAgo(200));
        await page.reload();
        expect(await page.title()).toBe("Original");
        real.upload(await website(PIE, daysAgo(100)));
        await expectWhole(await game.reload(), PIE);
        expect(await game.state()).toMatchObject({ score: 9000, best: 9001 });
      });
    });
  }

  test.describe(`on ${server}`, () => {
    test.use({ server });

    test("another page gets the edition file at once, whichever way its date goes", async ({
      page,
      real,
      website,
    }) => {
      const [tea, pie] = [await website(TEA, daysAgo(300)), await website(PIE, daysAgo(200))];
      const tag = '<game-2048 edition="edition.json"></game-2048>';
      writeFileSync(
        join(real.folder, "shop.html"),
        `<script type="module" src="game-2048.js"></script>${tag}`,
      );
      const game = new Game(page, real);
      for (const [zip, { shown }] of [
        [tea, TEA],
        [pie, PIE],
        [tea, TEA],
      ]) {
        real.upload(zip);
        await page.goto("about:blank");
        expect(await look(await game.open("shop.html"))).toBe(shown);
      }
    });

    test("a frame is updated though the host gives every file one date", async ({
      page,
      real,
      host,
      website,
    }) => {
      const frozen = daysAgo(999);
      const upload = (zip) => {
        real.upload(zip);
        for (const name of readdirSync(real.folder))
          utimesSync(join(real.folder, name), frozen, frozen);
      };
      upload(await website(TEA, daysAgo(2)));
      await host.show(`<iframe src="${real.url}?keys=focus" width="360" height="600"></iframe>`);
      const game = await new Game(page.frames()[1]).ready();
      const played = await game.play(4);
      upload(await website(PIE, daysAgo(1)));
      await returnTo(game);
      await pressUpdate(game, page);
      await expect.poll(() => look(game).catch(String)).toBe(PIE.shown);
      expect(await (await game.ready()).state()).toEqual({ ...played, goal: 512 });
    });
  });
}
