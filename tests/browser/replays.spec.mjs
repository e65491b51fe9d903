// Replays from 2048verse, and the times of moves.

import { readFileSync, writeFileSync } from "node:fs";
import { COMPASS, centre, expect, NO_MOTION, test } from "./fixtures.mjs";
import { makeReplay, SAMPLE } from "./vrs.mjs";

test.use(NO_MOTION);

const file = (name, text, encoding = "latin1") => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(text, encoding),
});
const report = (game) => game.dialog.locator(".report");
const listed = (game) => game.dialog.locator(".games > li");

async function chooseFiles(game, ...files) {
  await game.menu("Export and import");
  await game.dialog.locator("[type=file]").setInputFiles(files);
}

async function downloaded(game, button) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose(button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("many files are imported at once, in any encoding, and bad ones are named", async ({
  game,
}) => {
  const [first, second, third] = [1, 2, 3].map((seed) => makeReplay({ rows: 3, seed, moves: 40 }));
  await game.open();
  await chooseFiles(
    game,
    file("download.vrs", first.text),
    file("cut.vrs", first.text.slice(0, 6 + 3 * 21 + 1)),
    file("notepad.txt", `\ufeff${second.text}\r\n`, "utf16le"),
    file("<b>illegal.vrs", SAMPLE.replace("¾Âi", "¾Â2")),
    file("editor.txt", `${third.text}\n`, "utf8"),
    file("download (1).vrs", first.text, "utf16le"),
  );
  await expect(report(game)).toHaveText("Games added: 3. Already here: 1. Not imported: 2.");
  await expect(game.dialog.locator(".refusals li")).toHaveText([
    "cut.vrsThe replay is cut short at move 20.",
    "<b>illegal.vrsMove 3 of that game breaks the rules.",
  ]);

  await (await game.reload()).choose("Close");
  await game.menu("History");
  await expect(listed(game)).toHaveText([/^.*editor/, /notepad/, /download.*From elsewhere.*3×4/]);
  await game.press("Escape", "Escape");
  await game.menu("Statistics");
  const figure = (name) => game.dialog.locator(`.figures div:has(dt:text-is("${name}")) dd`);
  await expect(figure("Games")).toHaveText("0");
  await game.dialog.getByLabel("From elsewhere").click();
  await expect(figure("Games")).toHaveText("3");
  await expect(figure("Best")).toHaveText(String(Math.max(first.score, second.score, third.score)));
  await game.run((game) => game.newGame({ size: "3x4" }));
  expect((await game.state()).best).toBe(0);
});

test("a file that is dropped on the board is imported, and can be watched", async ({
  game,
  page,
}) => {
  const path = test.info().outputPath("dropped.vrs");
  writeFileSync(path, SAMPLE, "latin1");
  await game.open();
  const devtools = await page.context().newCDPSession(page);
  const [x, y] = await centre(game.board);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  const drag = (type) => devtools.send("Input.dispatchDragEvent", { type, x, y, data });
  await game.run((game) =>
    addEventListener("dragover", (it) => (game.isClaimed = it.defaultPrevented)),
  );
  await drag("dragEnter");
  await expect
    .poll(() => drag("dragOver").then(() => game.run((game) => game.isClaimed)))
    .toBe(true);
  await drag("drop");
  await expect(report(game)).toHaveText("Imported 1 game.");
  await game.choose("Analyse");
  await expect(game.dialog.getByRole("slider")).toHaveAttribute("max", "7");
});

test("a pasted replay is exported again byte for byte", async ({ game }) => {
  await game.open();
  await game.menu("Export and import");
  await game.dialog.getByLabel("Or paste").fill(`My game: ${SAMPLE}`);
  for (const said of ["Imported 1 game.", "No new games. History has this already."]) {
    await game.choose("Import this text");
    await expect(report(game)).toHaveText(said);
  }
  await game.button("back").click();
  for (const name of ["History", "More", "Share"]) await game.choose(name);
  await game.unfoldShare();
  await expect(game.dialog.getByRole("button", { name: "Challenge a friend" })).toHaveCount(0);
  const { name, bytes } = await downloaded(game, "Save as .vrs");
  expect([name, bytes.toString("latin1")]).toEqual(["2048-2x4-20.vrs", SAMPLE]);
});

test("a game of ours is exported with its times, and plays at its real pace", async ({
  game,
  page,
  stranger,
}) => {
  await page.clock.install();
  await game.open("?size=3x4&seed=7");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const key of COMPASS) {
    await game.press(key);
    await page.clock.runFor(1600);
  }
  const state = await game.state();
  expect(state.moves).toBe(4);
  await page.clock.resume();
  await game.menu("Share");
  await game.unfoldShare();
  const text = (await downloaded(game, "Save as .vrs")).bytes.toString("latin1");

  const friend = await stranger();
  await friend.page.clock.install();
  await friend.run((game, text) => game.setAttribute("replay", text), text);
  expect(await friend.state()).toMatchObject({ board: state.board, origin: "given", size: "3x4" });
  await friend.dialog.getByLabel("Real pace").click();
  await friend.page.clock.pauseAt(Date.now() + 60_000);
  await friend.dialog.getByRole("button", { name: "Play", exact: true }).press("Enter");
  for (const [wait, turn] of [
    [250, 1],
    [1500, 1],
    [100, 2],
    [3200, 4],
  ]) {
    await friend.page.clock.runFor(wait);
    await expect(friend.dialog.getByRole("slider")).toHaveValue(String(turn));
  }
});

test("`load` takes a long replay and its record, and play goes on in a copy", async ({ game }) => {
  const { text, board, score } = makeReplay({ rows: 8, columns: 8, moves: 45_000 });
  await game.open();
  await game.run((game, text) => game.load(text), text);
  await game.run((game) => game.load(game.record));
  const loaded = { board, score, moves: 45_000, kind: "elsewhere", best: 0 };
  expect(await game.state()).toMatchObject(loaded);
  await game.play(3);
  await game.reload();
  expect(await game.state()).toMatchObject({ moves: 45_003, kind: "practice", best: 0 });
  expect(await game.run((game) => game.games().map((it) => it.score))).toEqual([score]);
  const cut = game.run((game, text) => game.load(text), text.slice(0, -1));
  await expect(cut).rejects.toThrow("The replay is cut short at move 45,000.");
});

test("with the clock on, each large tile shows its time against the best", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open("?size=6");
  await game.set("Clock and move count");
  await page.clock.pauseAt(Date.now() + 60_000);
  const splitAfter = async (seconds) => {
    await game.run((game) => game.newGame({ seed: "7" }));
    await game.play(1);
    await page.clock.runFor(seconds * 1000);
    await game.play(170);
    return game.element.locator(".splits li");
  };
  await expect(await splitAfter(20)).toHaveText("2560:20First time");
  await expect(await splitAfter(12)).toHaveText("2560:120:08 under your best");
  await expect(await splitAfter(15)).toHaveText("2560:150:03 over your best");
});
