// How the coach loads and where it runs, when its files or workers are not to be had.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expectOfflineCopy } from "./caches.mjs";
import { expect, NO_MOTION, test } from "./fixtures.mjs";

test.use(NO_MOTION);

const MIDGAME = "?seed=1&board=2,0,0,4/8,16,2,0/32,64,128,4/1024,512,256,8";
const SITE_FILES = readdirSync("dist/site");
/** What a 4×4 game needs until it is late. */
const COACH_FILES = SITE_FILES.filter((name) => /^(coach|weights|worker)-\w+\./.test(name));
const WEIGHTS = COACH_FILES.find((name) => name.startsWith("weights"));
const LATE_WEIGHTS = SITE_FILES.find((name) => name.startsWith("weights-late"));
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const hint = (game) => game.run((element) => element.hint({ depth: 4 }));
const best = (game) => game.element.locator(".arrow[data-grade=grade-best]");

test("the coach loads at first use, within its limits of size and memory", async ({
  game,
  page,
  site,
}) => {
  await (await game.open()).play(3);
  await game.menu();
  expect(site.requests.filter((name) => COACH_FILES.includes(name))).toEqual([]);
  // Only a coach on this thread has a memory that a test can see.
  await page.evaluate(() => {
    const { instantiate } = WebAssembly;
    window.Worker = undefined;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      window.memory = Object.values(made.instance.exports).find((it) => it.buffer);
      return made;
    };
  });
  await hint(game);
  const megabytes = await page.evaluate(() => memory.buffer.byteLength / 1e6);
  expect(megabytes).toBeGreaterThan(10);
  expect(megabytes).toBeLessThan(128);
  const gzipped = (name) => gzipSync(readFileSync(`dist/site/${name}`)).length;
  const size = COACH_FILES.map(gzipped).reduce((sum, size) => sum + size);
  expect(size).toBeLessThan(2_000_000);
  expect(size + gzipped(LATE_WEIGHTS)).toBeLessThan(6_000_000);
});

test("while its data loads, the button answers roughly and hint() waits", async ({
  game,
  page,
}) => {
  const held = new Promise((hold) => page.route(`**/${WEIGHTS}`, hold));
  await game.open(MIDGAME);
  await game.press("t");
  await expect(best(game)).toBeVisible();
  await expect(game.element.locator(".caption")).toContainText("Rough guess.");
  await expect(game.element.getByRole("progressbar", { name: "Loading the coach…" })).toBeVisible();
  await game.run((element) => {
    window.answer = element.hint({ depth: 4 });
  });
  await game.coachCaughtUp();
  expect(await page.evaluate(() => Promise.race([answer, "waiting"]))).toBe("waiting");
  await (await held).continue();
  expect(await page.evaluate(() => answer)).toEqual(await hint(game));
  await expect(game.element.getByRole("progressbar")).toHaveCount(0);
  await expect(game.element.locator(".caption")).not.toContainText("Rough");
  const final = await game.element.locator(".advice").textContent();
  await (await game.reload()).press("t");
  await expect(game.element.locator(".advice")).toHaveText(final);
});

test("the first hint gives a sign before any of its code has come", async ({ game, page }) => {
  await page.route(/screens-|coach-/, () => {});
  await (await game.open(MIDGAME)).press("t");
  await expect(game.element.locator(".tip")).toHaveText("Loading…");
  await expect(game.element.locator(".tip")).toBeVisible();
});

test("the first hint gives a sign in place of the offer of a lesson", async ({ game, page }) => {
  await page.route(/coach-/, () => {});
  await (await game.open()).play(4);
  await expect(game.element.getByText("New to 2048?")).toBeVisible();
  await game.press("t");
  await expect(game.element.locator(".tip").getByText("Loading…")).toBeVisible();
});

test("an analysis never passes off a rough verdict as the real one", async ({
  game,
  page,
  site,
}) => {
  site.broken = /weights/;
  await (await game.open(MIDGAME)).play(9);
  await game.menu("Analysis");
  await expect(game.dialog).toContainText("The coach could not load.");
  await expect(game.dialog).not.toContainText(/luck/i);
  site.broken = /^$/;
  await game.choose("Try again");
  await expect(game.dialog).toContainText(/luck/i);
  await expect(game.dialog).not.toContainText("rough");
  await page.goto(pathToFileURL("dist/2048.html") + MIDGAME);
  await (await game.ready()).play(9);
  await game.menu("Analysis");
  await expect(game.dialog).toContainText("This analysis is rough");
});

test("missing or damaged data, and the single file, fall back to one search", async ({
  game,
  page,
  site,
}) => {
  await page.goto(pathToFileURL("dist/2048.html") + MIDGAME);
  const fallback = await hint(await game.ready());
  expect(page.workers()).toHaveLength(1);
  site.broken = /weights/;
  expect(await hint(await game.open(MIDGAME))).toEqual(fallback);
  site.broken = /^$/;
  site.pages[WEIGHTS] = readFileSync(`dist/site/${WEIGHTS}`).fill(7, 5000, 5010);
  expect(await hint(await game.reload())).toEqual(fallback);
  delete site.pages[WEIGHTS];
  expect(await hint(await game.reload())).not.toEqual(fallback);
});

test("it runs in a worker by address, from a blob, or on the main thread", async ({
  game,
  page,
  site,
}) => {
  const answers = [];
  for (const [policy, workers] of [
    [STRICT, [/worker-\w+\.js$/]],
    [`${STRICT}; worker-src blob:`, [/^blob:/]],
    [`${STRICT}; worker-src 'none'`, []],
  ]) {
    site.headers = { "content-security-policy": policy };
    answers.push(await hint(await game.open(MIDGAME)));
    expect(page.workers().map((it) => it.url())).toEqual(
      workers.map((it) => expect.stringMatching(it)),
    );
  }
  expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  // Keys get through while the main thread thinks.
  await game.run(async (element) => {
    window.thinking = element.hint({ depth: 20 }).catch(({ name }) => name);
    // The search has begun by the second frame.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
  await game.press("ArrowLeft");
  expect(await page.evaluate(() => thinking)).toBe("AbortError");
});

test("a coach that cannot load says so, and the next try works", async ({ game, site }) => {
  await (await game.open(MIDGAME)).play(3);
  site.broken = /^coach/;
  await game.press("t");
  await expect(game.element.locator(".caption")).toContainText("could not load");
  await expect(hint(game)).rejects.toThrow("HTTP 404");
  expect((await game.state()).helped).toEqual([]);
  await game.menu("Analysis");
  await expect(game.dialog).toContainText("could not load");
  site.broken = /^$/;
  await game.choose("Try again");
  await expect(game.dialog).toContainText(/luck/i);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("once used, the coach works with the server stopped", async ({ game, page, site }) => {
    await game.open(MIDGAME);
    const online = await hint(game);
    const screens = SITE_FILES.filter((name) => name.startsWith("screens"));
    const missing = (names) =>
      Promise.all(names.map(async (name) => ((await caches.match(name)) ? "" : name)));
    await expect
      .poll(async () => (await page.evaluate(missing, [...COACH_FILES, ...screens])).join(""))
      .toBe("");
    await expectOfflineCopy(page);
    await site.stop();
    expect(await hint(await game.reload())).toEqual(online);
    expect(page.workers()).toHaveLength(1);
  });
});
