// What release 0.1.0 left with players and hosts must open as it did then. That release wrote the
// files, and `expected.json` is what it showed for them, so neither is ever regenerated.

import { readFileSync } from "node:fs";
import { expect, Game, test } from "./fixtures.mjs";
import { storedRows } from "./stored.mjs";

const FOLDER = "tests/data/release-0.1.0";
const read = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");
const STORAGE = JSON.parse(read("local-storage.json"));
const LINKS = JSON.parse(read("links.json"));
const EXPECTED = JSON.parse(read("expected.json"));

// The streak and the dates in the history depend on the day.
test.use({ timezoneId: EXPECTED.timeZone, locale: "en-US" });
test.beforeEach(({ page }) => page.clock.setFixedTime(EXPECTED.now));

/** Compared with `toMatchObject`, because a later release may add fields. */
const members = (game) =>
  game.run((element) => ({ state: element.state, record: element.record, games: element.games() }));

/** That release kept the games of two links apart. The site now has them in its one history. */
const LINKED = EXPECTED.saves.filter(({ address }) => /seed=|board=/.test(address));
const LINKED_SCORES = LINKED.map(({ opened }) => `${opened.state.score} points`);

/** The site's members, less the games of those links, which it must have. */
async function membersButLinked(game) {
  const { games, ...rest } = await members(game);
  const isLinked = ({ record }) => LINKED.some(({ opened }) => opened.record === record);
  expect(games.filter(isLinked)).toHaveLength(LINKED.length);
  return { ...rest, games: games.filter((it) => !isLinked(it)) };
}

const figures = (game) => game.dialog.getByRole("definition");
const frame = (game) => game.element.locator("[part~=frame]");
const offer = (game, name) => game.status.getByRole("button", { name, exact: true });

/** Fills local storage from a page without the game, so that the game first meets it whole. */
async function restore({ page, site }) {
  site.pages["blank.html"] = "<!doctype html>";
  await page.goto(`${site.url}blank.html`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), STORAGE);
}

/** The old keys go once the library has it all, and none of it was found damaged. */
async function expectMigrated({ page }) {
  const oldKeys = () => Object.keys(localStorage).filter((key) => key.startsWith("game-2048:"));
  await expect.poll(() => page.evaluate(oldKeys)).toEqual(["game-2048:format"]);
  expect(Object.keys(await page.evaluate(storedRows)).join()).not.toContain("damaged/");
}

async function expectStatistics(game, variants) {
  await game.menu("Statistics");
  for (const { size, rules, totals, scores } of variants) {
    await game.chooseSize(size);
    await game.dialog.getByRole("radio", { name: rules }).check();
    await expect(figures(game), `${size} ${rules}`).toHaveText(totals);
    await expect(game.dialog.getByRole("img", { name: scores, exact: true })).toBeVisible();
  }
  await game.press("Escape");
}

async function expectDaily(game, { score, streak }) {
  await game.menu("Today");
  await expect(game.dialog.locator("[data-of=daily] small")).toHaveText(`${score} points`);
  await expect(game.dialog.locator(".week strong")).toHaveText(`${streak} days in a row`);
  await expect(game.dialog.locator(".between b").last()).toHaveText(streak);
  await game.press("Escape");
}

test("a player's storage opens whole, with its settings and its way back", async ({ game }) => {
  const { opened, status, background, chosen, wayBack } = EXPECTED.player;
  await restore(game);
  expect(await membersButLinked(await game.open())).toMatchObject(opened);
  // The whole text, so that any notice fails it.
  await expect(game.status).toHaveText(status);
  await expectMigrated(game);

  await expect(frame(game)).toHaveCSS("background-color", background);
  await offer(game, "Back to your previous game").click();
  expect(await game.record()).toBe(wayBack);
  await game.menu("Settings");
  for (const name of chosen) {
    await expect(game.dialog.getByLabel(name, { exact: true })).toBeChecked();
  }
});

test("a player's history, statistics and streak are as they were", async ({ game }) => {
  const { history, statistics, daily } = EXPECTED.player;
  await restore(game);
  await (await game.open()).menu("History", "Show more");
  const hasNotText = new RegExp(`(?<![\\d,])(${LINKED_SCORES.join("|")})`);
  await expect(game.dialog.getByRole("listitem")).toHaveCount(history.length + LINKED.length);
  const rows = game.dialog
    .getByRole("listitem")
    .filter({ hasNot: game.page.getByText(hasNotText) });
  await expect(rows).toHaveCount(history.length);
  for (const fact of ["score", "progress", "details"]) {
    // A daily game now names its day as well.
    const day = /(Daily game), \w+ \d+, \d+/;
    const texts = (await rows.allTextContents()).map((text) =>
      text.replace(day, "$1").replaceAll("\u00a0", " "),
    );
    expect(texts).toEqual(history.map((row) => expect.stringContaining(row[fact])));
  }
  await game.press("Escape");
  // With the links' games, 4×4 has what that release showed after importing its own export.
  const [whole] = EXPECTED.imported.statistics;
  const isIt = ({ size, rules }) => size === whole.size && rules === whole.rules;
  await expectStatistics(game, [whole, ...statistics.filter((it) => !isIt(it))]);
  await expectDaily(game, daily);
});

test("on the site, each link finds its saved game", async ({ game }) => {
  await restore(game);
  for (const { address, opened } of LINKED) {
    expect(await (await game.open(address)).record(), address).toBe(opened.record);
  }
  await expectMigrated(game);
});

test("in a frame, each variant, link and storage-key finds its own save", async ({
  game,
  page,
  site,
}) => {
  await restore(game);
  for (const { address, opened, status, redone } of EXPECTED.saves) {
    site.pages["framing.html"] = `<!doctype html><iframe src="./${address}" height=600></iframe>`;
    await page.goto(`${site.url}framing.html`);
    const framed = await new Game(page.frames()[1], site).ready();
    expect(await members(framed), address).toMatchObject(opened);
    // That release offered Redo as a message.
    await expect(framed.status, address).toHaveText(status.replace("Redo", ""));
    await expect(framed.button("redo")).toHaveAttribute("aria-disabled", `${status !== "Redo"}`);
    const afterRedoing = await framed.run((element) => {
      while (element.redo());
      return element.record;
    });
    expect(afterRedoing, address).toBe(redone ?? opened.record);
  }
  await expectMigrated(game);
});

test("a host's text opens in the player's language, and is saved whole", async ({ game, page }) => {
  const { opened, status, background, newGame } = EXPECTED.host;
  const text = read("host-storage.txt");
  await game.embed(`<body><script type="module">
    const game = document.createElement("game-2048");
    game.storage = {
      load: async () => ${JSON.stringify(text)},
      save: async (text) => { window.saved = text; },
    };
    document.body.append(game);
  </script>`);
  expect(await members(game)).toMatchObject(opened);
  await expect(game.button("new")).toHaveAccessibleName(newGame);
  await expect(frame(game)).toHaveCSS("background-color", background);
  await expect(game.status).toHaveText(status);

  await game.play(1);
  const saved = await page.waitForFunction(() => window.saved);
  const games = (text) => [...text.matchAll(/game(?:-|\/\/)(\d{16})/g)].map(([, id]) => id).sort();
  expect(games(await saved.jsonValue())).toEqual(games(text));
});

test("an export brings every game to a fresh browser", async ({ game }) => {
  const { report, opened, background, statistics } = EXPECTED.imported;
  await (await game.open()).menu("Export and import");
  await game.dialog.getByLabel("Import files").setInputFiles(`${FOLDER}/export.txt`);
  await expect(game.dialog.getByRole("status")).toHaveText(report);
  expect(await members(await game.reload())).toMatchObject(opened);
  await expect(frame(game)).toHaveCSS("background-color", background);
  await expectStatistics(game, statistics);
  await expectDaily(game, EXPECTED.player.daily);
});

/** Opens a link, and checks its game. A challenge is played on, to see the tiles that it deals. */
async function expectLink(game, link, { state, record, viewer, turns }) {
  await game.open(link);
  // It now opens before the first move.
  if (viewer) await expect(game.dialog).toContainText(viewer.replace(/\d+/, "1"));
  else await game.play(turns);
  expect(await members(game), link).toMatchObject({ state, record });
}

test("each shared link opens the same game", async ({ game }) => {
  for (const [name, expected] of Object.entries(EXPECTED.links)) {
    await expectLink(game, LINKS[name], expected);
  }
});

test("Share still offers links that open the same game", async ({ game, site, stranger }) => {
  const [friend] = await Promise.all([stranger(), game.open()]);
  for (const [name, label] of [
    ["replay", "Replay"],
    ["awkward-seed", "Challenge"],
    ["board-and-rules", "Challenge"],
    ["size-and-rules", "Challenge"],
  ]) {
    const expected = EXPECTED.links[name];
    await game.run((element, record) => element.load(record), expected.record);
    await game.menu("Share");
    await game.unfoldShare();
    const link = await game.dialog.getByRole("textbox", { name: label }).inputValue();
    await game.press("Escape");
    expect(link.slice(0, site.url.length)).toBe(site.url);
    await expectLink(friend, link.slice(site.url.length), expected);
  }
});
