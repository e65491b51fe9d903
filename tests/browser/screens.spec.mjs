import { readFile } from "node:fs/promises";
import { expect, hugeFile, test } from "./fixtures.mjs";

const field = (game, name) => game.dialog.getByRole("textbox", { name });
const report = (game) => game.dialog.getByRole("status");

function shownBoard(game) {
  const pieces = game.dialog.locator(".piece");
  return pieces.evaluateAll((all) => all.map((piece) => Number(piece.dataset.val)));
}

async function download(game, button) {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.choose(button)]);
  return readFile(await file.path());
}

function upload(game, buffer) {
  const file = { name: "games.txt", mimeType: "text/plain", buffer };
  return game.dialog.getByLabel("Import files").setInputFiles(file);
}

test("earlier games can be resumed and deleted, and keep their statistics", async ({ game }) => {
  await game.open();
  const states = [];
  for (const turns of [20, 30, 40]) {
    states.push(await game.play(turns));
    await game.button("new").click();
  }
  await game.menu("History");
  await expect(game.dialog.getByRole("listitem")).toContainText([
    "40 moves",
    "30 moves",
    "20 moves",
  ]);
  await game.choose("More");
  await game.dialog.getByRole("button", { name: "Delete" }).dblclick();
  await expect(game.dialog.getByRole("listitem")).toHaveCount(3);
  await game.choose("Delete");
  await game.choose("Keep it");
  await game.choose("Delete");
  await game.choose("Delete for good");
  await game.choose("Resume");
  await expect(game.dialog).toBeHidden();
  expect((await game.state()).board).toEqual(states[1].board);
  await game.reload();
  expect(await game.run((element) => element.games().length)).toBe(1);
  await game.menu("Statistics");
  const best = String(Math.max(...states.map((state) => state.score)));
  await expect(game.dialog.getByRole("definition")).toHaveText(["3", "0", best, best]);
  const scores = states.map((state) => state.score).join("; ");
  await expect(game.dialog.getByRole("img", { name: scores })).toBeVisible();
  await expect(game.dialog.getByRole("listitem").last()).toContainText("3 of 3");
});

test("the question before deleting comes into view", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 300 });
  await game.open();
  for (const turns of [3, 4, 5]) {
    await game.play(turns);
    await game.button("new").click();
  }
  await game.menu("History");
  await game.dialog.getByRole("button", { name: "More" }).last().click();
  const bin = game.dialog.getByRole("button", { name: "Delete" }).last();
  await bin.evaluate((button) => button.scrollIntoView({ block: "end" }));
  await bin.click();
  await expect(game.dialog.getByText("Delete for good")).toBeInViewport({ ratio: 0.9 });
  await expect(game.dialog).toContainText("still count in your statistics");
});

test("in a host's page, a phone's Back gesture turns back a page, and then closes the menu", async ({
  game,
  page,
}) => {
  // A desktop browser has no such gesture, so the test asks the watcher as the browser would.
  await page.addInitScript(() => {
    window.CloseWatcher = class extends CloseWatcher {
      constructor(options) {
        super(options);
        window.watcher = this;
      }
    };
  });
  await (await game.embed('<game-2048 keys="page"></game-2048>')).menu("Settings");
  await page.evaluate(() => watcher.requestClose());
  await expect(game.dialog.getByRole("heading", { level: 2 })).toHaveText("Menu");
  await page.evaluate(() => watcher.requestClose());
  await expect(game.dialog).toBeHidden();
});

test("Today sends the daily game’s result, and the report clears", async ({ game, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.clock.install();
  await (await game.open()).menu("Today", "Play today’s game");
  await expect(game.element.locator(".tip")).toContainText("Daily game");
  await game.play(5);
  await game.menu("Today", "Send your result");
  await expect(report(game)).toHaveText("Text copied.");
  expect(await game.page.evaluate(() => navigator.clipboard.readText())).toContain(
    "1 day in a row",
  );
  await context.clock.fastForward(3000);
  await expect(report(game)).toHaveText("");
});

test("a replay link shows the game to a friend and costs them nothing", async ({
  game,
  context,
  site,
  stranger,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  const shared = await game.play(60);
  await game.menu("Share");
  await game.unfoldShare();
  await game.choose("Send a replay");
  await expect(report(game)).toHaveText("Link copied.");
  const link = (await game.page.evaluate(() => navigator.clipboard.readText())).replace(
    site.url,
    "",
  );

  const friend = await stranger();
  const own = await friend.play(3);
  await friend.open(link);
  await expect(friend.dialog).toContainText("Move 1 of 60");
  await friend.reload();
  expect(await friend.state()).toEqual({ ...shared, best: own.best, kind: "watching" });
  await friend.choose("Close");
  expect([await friend.state(), friend.page.url()]).toEqual([own, site.url]);

  await friend.open(link);
  await friend.dialog.getByRole("slider").fill("60");
  await friend.choose("Play on from here");
  const onwards = await friend.play(2);
  expect(await (await friend.reload()).state()).toEqual({ ...onwards, best: own.best });
  await expect(friend.dialog).toBeHidden();
});

test("a challenge goes through Web Share and deals the same tiles", async ({
  game,
  page,
  site,
  stranger,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data;
    };
  });
  await game.open();
  await game.run((element) => element.newGame({ seed: "a&b #é", size: 5, rules: "relentless" }));
  const played = await game.play(12);
  await game.menu("Share", "Challenge a friend");
  const { url } = await page.evaluate(() => window.shared);
  const friend = await stranger(url.replace(site.url, ""));
  expect(await friend.play(12)).toEqual({ ...played, kind: "challenge" });
});

test("where sharing and copying are refused, the link is selected", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await game.open();
  await game.menu("Share");
  await game.unfoldShare();
  await game.choose("Send a replay");
  await expect(report(game)).toContainText("copy it yourself");
  const selected = await field(game, "Replay").evaluate((input) =>
    input.value.slice(input.selectionStart, input.selectionEnd),
  );
  expect(selected).toContain(`#record=${await game.record()}`);
});

test("a record too long for a link is a file, which opens elsewhere", async ({
  game,
  stranger,
}) => {
  await game.open("?size=8&without=saving");
  const { board } = await game.loadLongGame();
  await game.menu("Share");
  await game.unfoldShare();
  await expect(game.dialog).toContainText("too long for a link");
  const friend = await stranger();
  await friend.menu("Export and import");
  await upload(friend, await download(game, "Save as a file"));
  await expect.poll(async () => (await friend.state()).board).toEqual(board);
});

test("an export moves every game to another browser", async ({ game, stranger }) => {
  await game.open();
  await game.play(25);
  await game.run((element) => element.newGame({ size: 6 }));
  const latest = await game.play(15);
  await game.menu("Export and import");
  const file = await download(game, "Export everything");

  const other = await stranger();
  await other.menu("Export and import");
  await upload(other, file.subarray(0, 200));
  await expect(report(other)).toContainText("incomplete");
  await other.dialog.getByLabel("Import files").setInputFiles(hugeFile());
  await expect(report(other)).toContainText("too large");
  await upload(other, Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(report(other)).toHaveText("Imported 2 games.");
  await field(other, "paste").fill(String(file));
  await other.choose("Import this text");
  await expect(report(other)).toContainText("No new games");
  expect(await (await other.reload()).state()).toEqual(latest);
  const games = (element) => element.games();
  expect(await other.run(games)).toEqual(await game.run(games));
});

test("a position is set up by tapping or by pasting", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await game.open();
  await game.menu("Set up a position");
  await expect(game.dialog.getByText("Play this position")).toBeInViewport({ ratio: 1 });
  await game.dialog.getByRole("radio", { name: "3×3" }).check();
  await game.choose("Clear");
  await game.choose("Play this position");
  await expect(game.dialog.getByRole("alert")).toContainText("no tiles");
  await expect(game.dialog.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await game.choose("512");
  await game.choose("empty at row 2, column 3");
  await expect(field(game, "paste")).toHaveValue("0 0 0\n0 0 512\n0 0 0");
  await game.dialog.getByRole("radio", { name: "4×4" }).check();
  await expect(field(game, "paste")).toHaveValue(/^0 0 0 0\n0 0 512 0\n/);
  await field(game, "paste").fill("2;4;\r\n;6;\r\n;;");
  await expect(report(game)).toContainText("Row 2 of the board: “6”");
  await field(game, "paste").fill("My board\n| 2 | 4 | |\n| | 8 | |\n| | | 1,024 |");
  await game.choose("4 at row 1, column 2");
  await game.choose("Play this position");
  const { board, origin } = await game.state();
  expect([board.join("/"), origin]).toEqual(["2,512,0/0,8,0/0,0,1024", "set-up"]);
});

test("a pasted board replaces the one in the box, and may be the original's save", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await (await game.open()).menu("Set up a position");
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field(game, "paste").press("ControlOrMeta+v");
  };
  await paste("0 0 1\n0 3 0\n0 0 11");
  await game.choose("Read as exponents");
  await expect(field(game, "paste")).toHaveValue("0 0 2\n0 8 0\n0 0 2048");
  await paste("https://example.com/p/0001002301452678");
  expect((await shownBoard(game)).join()).toBe("0,0,0,2,0,0,4,8,0,2,16,32,4,64,128,256");

  const cells = Array.from({ length: 4 }, () => Array(4).fill(null));
  cells[1][0] = { position: { x: 1, y: 0 }, value: 512 };
  const save = JSON.stringify({ grid: { size: 4, cells }, score: 4100, over: false, won: false });
  await paste(save.slice(0, -30));
  await expect(report(game)).toContainText("incomplete");
  for (const text of [save, `gameState: ${JSON.stringify(save)}`]) {
    await paste(text);
    await expect(report(game)).toContainText("Its score is 4,100");
    await game.choose("Play this position");
    const state = await game.state();
    expect([state.board[0], state.score, state.kind]).toEqual([[0, 512, 0, 0], 4100, "own"]);
    await game.menu("Set up a position");
  }
  expect(await game.run((element) => element.games())).toEqual([]);
});

for (const [width, height] of [
  [300, 250],
  [390, 720],
  [640, 360],
]) {
  test(`at ${width}×${height}, a typed board's fault and the daily game's button are in view`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await (await game.open()).menu("Today");
    const play = game.dialog.getByRole("button", { name: "Play today’s game" });
    await expect(play).toBeInViewport({ ratio: 0.95 });
    await game.press("Escape");
    await game.menu("Set up a position");
    await field(game, "paste").clear();
    await page.keyboard.type("2 2 0\n0 0 0\n0 0");
    await expect(report(game)).toContainText("Row 3");
    await expect(report(game)).toBeInViewport({ ratio: 0.8 });
    await expect(field(game, "paste")).toBeInViewport({ ratio: 0.95 });
  });
}

test.describe("far from UTC", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily game follows the local date, and its result says if it had help", async ({
    game,
    page,
  }) => {
    for (const [day, streak] of [
      [1, "1 day"],
      [2, "2 days"],
    ]) {
      await page.clock.setFixedTime(`2027-03-0${day}T20:00:00Z`);
      await game.open();
      await game.menu("Today", "Play today’s game");
      const seed = `daily-2027-03-0${day + 1}`;
      expect(await game.play(9)).toMatchObject({ seed, origin: "daily" });
      if (day === 2) await game.press("u");
      await game.menu("Today");
      await game.dialog.getByText("Show as text").click();
      const help = day === 2 ? "With help" : "No help";
      await expect(field(game, "result")).toHaveValue(new RegExp(`${help}.*\n${streak} in a row`));
    }
  });
});

test("a click beside the dialog closes it, and a drag out of it does not", async ({
  game,
  page,
}) => {
  await game.open();
  await game.menu("Export and import");
  await field(game, "paste").hover();
  await page.mouse.down();
  await page.mouse.move(200, 10);
  await page.mouse.up();
  await expect(game.dialog).toBeVisible();
  await page.mouse.click(200, 10);
  await expect(game.dialog).toBeHidden();
});

test("the browser's Back button leaves a replay link", async ({ game, page }) => {
  await game.open();
  const own = await game.play(9);
  await game.open("#record=AQAEAgACNDIABpwMoD5prw");
  await expect(game.dialog).toContainText("Move 1 of 6");
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  expect(await game.state()).toEqual(own);
});
