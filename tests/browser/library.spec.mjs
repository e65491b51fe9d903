// The library in a real browser: a crash, a slow start, a host's account, History and Statistics.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { COMPASS, expect, Game, test } from "./fixtures.mjs";
import { freePort } from "./ports.mjs";
import { rowOf } from "./stored.mjs";

/** Starts a browser on a profile that outlasts it. `kill` gives it no chance to write anything. */
async function startBrowser(profile, site) {
  const port = await freePort();
  const flags = [
    "--headless",
    "--no-sandbox",
    "--no-proxy-server",
    "--disable-background-networking",
  ];
  const words = [...flags, ...launchOptions.args, `--user-data-dir=${profile}`];
  const program = launchOptions.executablePath ?? chromium.executablePath();
  const child = spawn(program, [...words, `--remote-debugging-port=${port}`, "about:blank"], {
    detached: true,
    stdio: "ignore",
  });
  const kill = () => process.kill(-child.pid, "SIGKILL") && once(child, "exit");
  let browser;
  await expect(async () => {
    browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  })
    .toPass({ timeout: 40_000 })
    .catch(kill);
  return { game: new Game(await browser.contexts()[0].newPage(), site), kill };
}

test("a killed browser loses no move that is a second old", async ({ site }, { outputDir }) => {
  test.setTimeout(120_000);
  const first = await startBrowser(`${outputDir}/profile`, site);
  const times = [];
  try {
    await first.game.open("?size=8&rules=relentless");
    for (let press = 0; press < 100; press++) {
      await first.game.press(COMPASS[press % 4]);
      times.push(Date.now());
      await first.game.page.waitForTimeout(40);
    }
  } finally {
    await first.kill();
  }
  const second = await startBrowser(`${outputDir}/profile`, site);
  try {
    const moves = await (await second.game.open("?size=8&rules=relentless")).moves();
    const oldEnough = times.filter((time) => time < times.at(-1) - 1000).length;
    expect(moves).toBeGreaterThanOrEqual(oldEnough);
  } finally {
    await second.kill();
  }
});

test("a returning player sees their tiles before the wasm has come", async ({
  game,
  page,
  site,
}) => {
  const { board, score } = await (await game.open()).play(30);
  site.hanging = /\.wasm$/;
  await page.goto(site.url, { waitUntil: "commit" });
  const tiles = game.board.locator(".tile");
  await expect(tiles).toHaveText(board.flat().map((value) => (value ? String(value) : "")));
  await expect(tiles.first()).toBeVisible();
  await expect(game.element.locator("[part~=score]")).toHaveText(String(score));
  // Another address opens another game, whose tiles are not known yet.
  await page.goto(`${site.url}?seed=other`, { waitUntil: "commit" });
  await expect(game.board).toBeAttached();
  await expect(tiles).toHaveCount(0);
});

test("before any of the game's code has run, a sketch has those tiles in their places", async ({
  game,
  page,
  site,
}) => {
  const { board } = await (await game.open()).play(30);
  await game.expectSettled();
  const place = await game.board.locator(".slot").last().boundingBox();
  site.hanging = /^page-.*\.js$/;
  await page.goto(site.url, { waitUntil: "commit" });
  const boxes = page.locator(".sketch div");
  await expect(boxes.filter({ hasText: /\d/ })).toHaveText(
    board.flat().filter(Boolean).map(String),
  );
  expect(await boxes.last().boundingBox()).toEqual(place);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.locator("#frame-assets")).toBeAttached();
  await expect(boxes).toHaveCount(0);
});

test("the board takes keys while the history is read, and `ready` and the events wait for it", async ({
  game,
  page,
}) => {
  await (await game.open("?rules=relentless")).play(5);
  await game.run((element) => element.newGame());
  await game.play(2);
  await page.addInitScript(() => {
    // The read of every row is answered only when the test says so.
    const { getAll } = IDBObjectStore.prototype;
    const allowed = new Promise((allow) => Object.assign(window, { allow }));
    IDBObjectStore.prototype.getAll = function (range, count) {
      const request = getAll.call(this, range, count);
      const listen = request.addEventListener.bind(request);
      if (range.lower === "") {
        request.addEventListener = (name, heard) => listen(name, () => allowed.then(heard));
      }
      return request;
    };
    window.seen = [];
    addEventListener("game-move", ({ target }) => seen.push(target.games().length));
  });
  await page.reload();
  await expect(game.element.locator(".tip")).not.toHaveText("Loading…");
  await game.press("ArrowLeft");
  await expect(game.element.locator("[part~=score]")).toHaveText("8");
  expect(await page.evaluate(() => seen)).toEqual([]);
  await page.evaluate(() => allow());
  expect([await (await game.ready()).moves(), await page.evaluate(() => seen)]).toEqual([3, [1]]);
});

test("when the quota is reached, play goes on, and an export has the moves", async ({
  game,
  page,
  context,
  site,
  stranger,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  const setQuota = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  await setQuota(1);
  const played = await (await game.open()).play(40);
  await expect(game.status).toContainText("Storage is full");
  await game.button("export").click();
  const download = page.waitForEvent("download");
  await game.choose("Export everything");

  const other = await stranger();
  await other.menu("Export and import");
  await other.dialog.getByLabel("Import files").setInputFiles(await (await download).path());
  await expect.poll(() => other.state()).toEqual(played);

  await setQuota(undefined);
  await game.press("Escape");
  const later = await game.play(1);
  await expect(game.status).toBeEmpty();
  expect(await (await game.reload()).state()).toEqual(later);
});

/** A browser of its own, whose game saves to the account that `account()` names. */
async function onAccount(browser, site, account) {
  const [page, saves] = [await browser.newPage(), []];
  await page.exposeFunction("load", () => account().text ?? null);
  await page.exposeFunction("save", (text) => {
    account().text = text;
    saves.push(text);
  });
  const game = new Game(page, site);
  const html = `<game-2048></game-2048><script>document.querySelector("game-2048").storage = { load, save }</script>`;
  game.visit = () => game.embed(html);
  game.records = () => game.run((it) => [it.record, ...it.games().map(({ record }) => record)]);
  game.playAndSave = async (turns) => {
    await game.run((element) => element.newGame({ seed: Math.random() }));
    const row = rowOf(await game.play(turns));
    await expect.poll(() => saves.at(-1)).toMatch(row);
    return { record: await game.record(), row };
  };
  await game.visit();
  await expect.poll(() => saves).toHaveLength(1);
  return game;
}

test("two devices on one account lose nothing, and another player gets none of it", async ({
  browser,
  site,
}) => {
  let account = {};
  const [phone, laptop] = await Promise.all(
    [0, 1].map(() => onAccount(browser, site, () => account)),
  );
  const games = [await phone.playAndSave(5), await laptop.playAndSave(7)];
  for (const device of [phone, laptop]) await (await device.visit()).playAndSave(3);
  // The laptop does not load again, so its next text overwrites the phone's next game.
  games.push(await phone.playAndSave(9), await laptop.playAndSave(11));
  const records = games.map(({ record }) => record);
  expect(account.text).not.toMatch(games[2].row);
  expect(await (await phone.visit()).records()).toEqual(expect.arrayContaining(records));
  await expect.poll(() => account.text).toMatch(games[2].row);
  expect(await (await laptop.visit()).records()).toEqual(expect.arrayContaining(records));

  await Promise.all([laptop.page.close(), phone.page.goto("about:blank")]);
  account = {};
  expect(await (await phone.visit()).records()).toHaveLength(1);
  await phone.page.close();
});

test("when the host turns to another player, an open game neither reads nor overwrites their text", async ({
  browser,
  site,
}) => {
  const [ann, ben] = [{}, {}];
  let account = ben;
  const game = await onAccount(browser, site, () => account);
  const bens = await game.playAndSave(5);
  await game.page.goto("about:blank");
  account = ann;
  await game.visit();
  const anns = await game.playAndSave(7);
  await game.visit();

  for (const other of [ben, {}]) {
    const { text } = other;
    account = other;
    await game.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(game.status).toContainText("not being saved");
    await game.run((element) => [element.undo(), element.redo(), document.body.append(element)]);
    expect([other.text, await game.records()]).toEqual([text, [expect.any(String)]]);
  }
  await game.page.goto("about:blank");
  account = ben;
  expect(await (await game.visit()).records()).toEqual([bens.record]);
  expect(ann.text).toMatch(anns.row);
  await game.page.close();
});

test("a host's old text is not replaced by a shorter one while the browser cannot hold the rest", async ({
  game,
  page,
  site,
}) => {
  site.pages["old.txt"] = readFileSync("tests/data/release-c29229f/host-storage.txt");
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await game.embed(`<game-2048 data-small></game-2048><script>
    document.querySelector("game-2048").storage = {
      load: async () => (await fetch("old.txt")).text(),
      save: async () => { window.hasSaved = true; },
    };</script>`);
  await expect(game.status).toContainText("Export your games");
  await game.play(1);
  await game.run((element) => element.remove());
  expect(await page.evaluate(() => window.hasSaved)).toBe(undefined);
});

test("History names, stars, filters and sorts, and a name stays text", async ({ game }) => {
  await game.open();
  const scores = [];
  for (const [size, turns] of [
    [4, 60],
    [3, 4],
    [4, 20],
  ]) {
    await game.run((element, size) => element.newGame({ size }), size);
    scores.push(`${(await game.play(turns)).score} points`);
  }
  await game.menu("History");
  const rows = game.dialog.getByRole("listitem");
  await rows.nth(1).getByRole("button", { name: "Star" }).click();
  await rows.nth(1).getByRole("button", { name: "More" }).click();
  await game.dialog.getByLabel("Name of this game").pressSequentially("<b>us and wasd");

  await (await game.reload()).menu("History");
  const shown = rows.locator("strong");
  await game.dialog.getByLabel("Order").selectOption("Highest score");
  await expect(shown).toHaveText([scores[0], scores[2], scores[1]]);
  await game.dialog.getByRole("combobox", { name: "Board" }).selectOption("4×4 Classic");
  await expect(shown).toHaveText([scores[0], scores[2]]);
  await game.dialog.getByLabel("Starred only").check();
  await expect(game.dialog).toContainText("No game fits");
  await game.dialog.getByRole("combobox", { name: "Board" }).selectOption("All");
  await expect(rows).toHaveText([/^.*<b>us and wasd/]);
});

test("a finished game that was undone and played otherwise can still be watched", async ({
  game,
}) => {
  const end = await (await game.open("?size=3&rules=relentless")).play(Number.POSITIVE_INFINITY);
  for (let turn = 0; turn < end.moves; turn++) await game.press("u");
  await game.press("ArrowUp");
  await (await game.reload()).menu("History");
  await expect(game.dialog.locator("strong")).toHaveText(`${end.score} points`);
  await expect(game.dialog).toContainText("undone after its end, and now has a score of 4");
  await game.choose("Watch it to its end");
  await expect(game.dialog).toContainText(`Move 1 of ${end.moves}`);
});

test("Statistics have a period, dates, a mean and the time to each large tile", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2026-10-01T12:00");
  const old = await (await game.open("?size=5")).play(Number.POSITIVE_INFINITY);
  await page.clock.setFixedTime("2026-12-31T12:00");
  await game.run((element) => element.newGame());
  const recent = await game.play(Number.POSITIVE_INFINITY);
  await game.menu("Statistics");
  const mean = game.dialog.locator(".between", { hasText: "Average" }).locator("b");
  await expect(mean).toHaveText(Math.floor((old.score + recent.score) / 2).toLocaleString("en"));
  await expect(game.dialog.locator(".dates small")).toHaveText(["Oct 1, 2026", "Dec 31, 2026"]);
  await expect(game.dialog.getByRole("row").last()).toHaveText("2560:000:00");
  await game.dialog.getByLabel("30 days").check();
  await expect(mean).toHaveText(recent.score.toLocaleString("en"));
});

test("a Home Screen app with no games says how to bring them", async ({ game, page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await game.open();
  await expect(game.status).toContainText("export them there and import them here");
  await game.button("import").click();
  await expect(game.dialog.getByLabel("Import files")).toBeAttached();
});
