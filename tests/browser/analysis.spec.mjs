// The analysis, as a player meets it by keyboard and by touch.

import { centre, expect, fingers, NO_MOTION, test } from "./fixtures.mjs";

test.use(NO_MOTION);

/** Only left and right move, and after left no tile has a partner. */
const BRINK = "?seed=1&board=16,2,4,8/2,4,8,16/4,8,16,32/2,32,256,256";
const LATE = "?seed=1&board=2,0,0,2/0,0,2,8/2,8,64,128/2048,1024,512,256";

const part = (game, name) => game.dialog.locator(`.${name}`);
const slider = (game) => game.dialog.getByRole("slider");
const shownBoard = (game) =>
  game.dialog
    .locator(".board [data-val]")
    .evaluateAll((tiles) => tiles.map((tile) => Number(tile.dataset.val)));

/** Plays a beginner's game to its end, and waits until all of it has been judged. */
async function loseAndAnalyse(game) {
  await (await game.open("?seed=b")).play(9999);
  await game.button("analyse").click();
  await expect(part(game, "moments button")).toHaveCount(3);
  await expect(game.dialog.getByRole("progressbar")).toHaveCount(0);
}

test("it opens at the losing move, and a try gets a verdict and a way back", {
  tag: "@quick",
}, async ({ game }) => {
  await (await game.open(BRINK)).press("ArrowLeft");
  const lost = await game.state();
  await game.button("analyse").click();
  await expect(part(game, "headline")).toHaveText("The game was lost at move 1.");
  await expect(part(game, "comment")).toHaveText(
    /^Left: Blunder. Right was better. .*Right.* After Left, any new tile ends the game. Try it on the board.$/,
  );
  const before = await shownBoard(game);
  await game.press("d");
  await expect(part(game, "comment")).toHaveText(
    "You tried Right: Best. Better than Left, which was played.",
  );
  expect((await shownBoard(game)).slice(13)).toEqual([2, 32, 512]);
  await game.choose("Back to the game");
  expect([await shownBoard(game), await game.state()]).toEqual([before, lost]);
  await expect(part(game, "lines li")).toHaveText(["From move 1→1 move"]);
});

test("it says why the best move does not have the highest chance", async ({ game }) => {
  await game.open("?seed=1&board=4,4,2,4/8,2,16,8/2,64,2,16/0,128,2048,4096");
  await game.menu("Analysis");
  await expect(part(game, "comment")).toContainText(
    "Left is likelier to make 8192, but Right is better for the tiles after that.",
  );
});

test("a game that an unlucky 4 ends is not blamed on a move", async ({ game }) => {
  await game.open();
  await game.run((element) => {
    const board = "2,16,2,8/4,8,16,32/8,16,64,2/32,128,256,256";
    for (let seed = 0; !element.state.over; seed++) {
      element.newGame({ board, seed });
      element.move("left");
    }
  });
  await game.button("analyse").click();
  await expect(part(game, "headline")).toHaveText("An unlucky tile after move 1 decided the game.");
  await game.press("ArrowRight");
  await expect(part(game, "comment")).toContainText("The chance of one so bad was 10%.");
  const [x, y] = await centre(part(game, "slot").last());
  expect(await centre(part(game, "ring"))).toEqual([expect.closeTo(x, 0), expect.closeTo(y, 0)]);
  await expect(part(game, "moments button")).toHaveText(["Bad luckMove 1"]);
});

test("a beginner gets three moments in words, and the figures with one tap", async ({ game }) => {
  await loseAndAnalyse(game);
  const boards = new Set();
  for (const moment of await part(game, "moments button").all()) {
    await moment.click();
    await expect(moment).toHaveAttribute("aria-current");
    boards.add(String(await shownBoard(game)));
    await expect(part(game, "analysis")).not.toContainText("%", { useInnerText: true });
  }
  expect(boards.size).toBe(3);
  await game.choose("Figures");
  await expect(game.dialog.getByRole("rowheader")).toHaveText([
    /^Chance of \d+, estimated$/,
    "Safety",
  ]);
  await expect(game.dialog.getByRole("term")).toHaveText([
    "Perfect moves",
    "Longest perfect run",
    "Mistakes",
    "Accuracy",
  ]);
  await expect(game.dialog.getByRole("img")).toHaveAccessibleName(/^Safety: (\d+%; ){5,}\d+%$/);
});

test("from 2048 on, the figures are there at once and the reason is about the chain", async ({
  game,
}) => {
  await (await game.open(LATE)).menu("Analysis");
  await expect(game.dialog.getByRole("rowheader")).toHaveText(["Chance of 4096, estimated"]);
  await expect(part(game, "comment")).toContainText(/chain|the 64 next to the 128/);
});

test("a late mistake that moves no large tile is explained by the room that it takes", async ({
  game,
}) => {
  await game.open("?seed=1&board=64,2048,4096,8192/32,64,256,512/8,16,32,4/2,4,2,2");
  await game.menu("Analysis", "Try Left: Blunder");
  await expect(part(game, "comment")).toContainText(
    /Right leaves more room. The chance of holding the chain for the next \d+ moves is \d+%, against \d+% after Left./,
  );
});

test("a small board's chances are exact, and those of 3×3 on request", async ({ game }) => {
  await (await game.open("?board=16,8,2/2,0,0")).menu("Analysis");
  await expect(game.dialog.getByRole("rowheader")).toHaveText(["Chance of 32, exact"]);
  await (await game.open("?board=32,16,8/2,4,0/0,0,0")).menu(
    "Analysis",
    "Work out the exact chances",
  );
  await expect(game.dialog.getByRole("rowheader")).toHaveText(["Chance of 64, exact"]);
});

test("it steps, scrubs, plays, pauses and plays on from here", async ({ game, page }) => {
  await game.open();
  const tenth = await game.play(10);
  const end = await game.play(20);
  const heard = await game.listen();
  await page.clock.install();
  await game.menu("History", "More", "Analyse", "Analyse");
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.choose("Play");
  await page.clock.runFor(1000);
  await game.choose("Pause");
  await page.clock.runFor(1000);
  await expect(slider(game)).toHaveValue("5");
  await game.dialog.getByRole("radio", { name: "100" }).check();
  await game.choose("Play");
  await page.clock.runFor(300);
  expect(await shownBoard(game)).toEqual(end.board.flat());
  await slider(game).fill("9");
  for (const step of ["forward", "forward", "back"]) await game.choose(`One move ${step}`);
  expect(await shownBoard(game)).toEqual(tenth.board.flat());
  // The one change is that the unfinished game is now marked as helped.
  expect([await heard(), (await game.state()).helped]).toEqual([["change"], ["hint"]]);
  await game.choose("Play on from here");
  expect(await game.state()).toMatchObject({ board: tenth.board, moves: 10, kind: "practice" });
  expect(await game.run((element) => element.games()[0].score)).toBe(end.score);
});

test("it asks before it marks an unfinished game as helped", async ({ game }) => {
  await (await game.open()).play(9);
  await game.menu("Analysis");
  await expect(game.dialog).toContainText("that game counts as played with help");
  await game.choose("Cancel");
  await expect(game.dialog.getByRole("heading").first()).toHaveText("Study");
  expect((await game.state()).helped).toEqual([]);
});

test("keys step, find mistakes and play a line, unless a control has a use for them", async ({
  game,
}) => {
  await loseAndAnalyse(game);
  await slider(game).press("Home");
  await slider(game).press("ArrowRight");
  await game.dialog.getByRole("button", { name: "One move forward" }).press("Space");
  await game.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(slider(game)).toHaveAttribute("aria-valuetext", /^Move 4 of/);
  await game.press("n");
  await expect(part(game, "comment")).toContainText(/Mistake|Blunder/);

  await slider(game).fill("20");
  const before = await shownBoard(game);
  await game.dialog.getByRole("grid").focus();
  await game.press("ArrowUp", "ArrowLeft", "ArrowDown");
  await expect(part(game, "lines li")).toHaveText(["From move 21↑←↓3 moves"]);
  await expect(part(game, "comment")).toContainText("This line is going");
  await expect(part(game, "between")).toContainText("Your line: move 3 of 3");
  await game.press("g");
  await expect(part(game, "unseen")).toContainText("Move 21 of");
  expect(await shownBoard(game)).toEqual(before);
  await game.dialog.getByRole("heading").first().press("Space");
  await expect(game.dialog.getByRole("button", { name: "Pause" })).toBeVisible();
});

test("lines outlast a reload, and another tab lists them", async ({ game, newTab }) => {
  await loseAndAnalyse(game);
  const other = await newTab();
  await other.choose("Close");
  await other.menu("Analysis");
  for (const turn of ["20", "40"]) {
    await slider(game).fill(turn);
    await part(game, "way[data-grade=grade-best]").click();
  }
  const line = await shownBoard(game);
  await expect(part(other, "lines li")).toHaveCount(2);
  await (await game.reload()).menu("Analysis");
  await game.dialog.getByRole("button", { name: /^From move 41/ }).click();
  expect(await shownBoard(game)).toEqual(line);
  await game.dialog.getByRole("button", { name: /^Delete: From move 41/ }).click();
  await game.choose("Delete for good");
  await expect(part(other, "lines li")).toHaveText([/^From move 21/]);
});

test("a position and a line are sent as links that open here", async ({
  game,
  context,
  site,
  stranger,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const send = async (button) => {
    await game.choose(button);
    await expect(game.dialog).toContainText("Link copied.");
    const link = await game.page.evaluate(() => navigator.clipboard.readText());
    return stranger(link.replace(site.url, ""));
  };
  await (await game.open(LATE)).menu("Analysis");
  const position = await shownBoard(game);
  const friend = await send("Send this position");
  await expect(part(friend, "comment")).toContainText("The coach plays");
  expect(await shownBoard(friend)).toEqual(position);

  await game.press("a", "s", "d");
  const line = await shownBoard(game);
  await send("Send this line");
  await expect(slider(friend)).toHaveAttribute("max", "3");
  await slider(friend).fill("3");
  expect(await shownBoard(friend)).toEqual(line);
});

test("a long game is judged bit by bit, can be stepped meanwhile, and can be left", async ({
  game,
}) => {
  await (await game.open()).loadLongGame();
  await game.menu("Analysis");
  const bar = game.dialog.getByRole("progressbar", { name: "Analysing the game…" });
  await slider(game).fill("100");
  await expect(part(game, "comment [data-grade]")).toBeVisible();
  expect(await bar.evaluate((it) => it.position)).toBeLessThan(1);
  await game.button("back").click();
  expect((await game.run((element) => element.hint({ depth: 1 }))).best).toBeTruthy();
});

test("without the coach it is a plain replay, which loads no coach", async ({ game, site }) => {
  await (await game.open("?without=coach")).play(9);
  await game.menu("History", "More", "Watch");
  await game.press("ArrowRight", "w", "a");
  await expect(game.dialog.getByRole("heading")).toHaveText(["Replay"]);
  await expect(slider(game)).toHaveValue("1");
  expect(site.requests.filter((name) => /^(coach|weights|worker)/.test(name))).toEqual([]);
  expect((await game.state()).helped).toEqual([]);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("the board, the words, the moments and the buttons that step are in view", async ({
    game,
  }) => {
    await loseAndAnalyse(game);
    for (const moment of await part(game, "moments button").all()) {
      await moment.tap();
      for (const name of ["board", "comment", "ways-table", "moments", "transport .primary"]) {
        await expect(part(game, name)).toBeInViewport({ ratio: 1 });
      }
    }
  });

  test("a swipe tries a move, and taps place its new tile and change it", async ({
    game,
    page,
  }) => {
    await (await game.open(LATE)).menu("Analysis");
    const [hand, cells] = [await fingers(page), part(game, "board .slot")];
    await hand.swipe(await centre(part(game, "board")), [-60, 0]);
    const list = game.dialog.getByRole("combobox", { name: "New tile" });
    await list.selectOption({ label: "2 at row 1, column 2" });
    await game.dialog.locator(".screen").evaluate((screen) => screen.scrollTo(0, 0));
    for (const value of [2, 4]) {
      await hand.tap(await centre(cells.nth(3)));
      await expect.poll(async () => (await shownBoard(game)).slice(0, 4)).toEqual([4, 0, 0, value]);
    }
    await expect(part(game, "lines li")).toHaveCount(1);
  });

  test("a drag along the chart seeks", async ({ game, page }) => {
    await loseAndAnalyse(game);
    await slider(game).evaluate((it) => it.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await part(game, "timeline").boundingBox();
    await (await fingers(page)).swipe([x + width / 4, y + height / 2], [width / 4, 0]);
    const share = () => slider(game).evaluate((it) => it.value / it.max);
    await expect.poll(share).toBeCloseTo(0.5, 1);
  });
});
