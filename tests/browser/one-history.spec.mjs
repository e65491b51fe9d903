// Challenges, the daily game and the way home, as a player meets them. The model's own tests have
// the finer points of what counts.

import { centre, expect, fingers, Game, NO_MOTION, test } from "./fixtures.mjs";

test.use(NO_MOTION);

const banner = (game) => game.element.locator(".banner");
const home = (game) => banner(game).getByRole("button", { name: "My game" });
const points = (score) => score.toLocaleString("en-US");

/** A phone of its own, whose share sheet keeps what it was given. */
async function phone(browser, site) {
  const page = await browser.newPage({ hasTouch: true, isMobile: true });
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data;
    };
  });
  const game = new Game(page, site);
  game.send = async (name) => {
    await game.dialog.getByRole("button", { name }).tap();
    const { url, text } = await page.evaluate(() => window.shared);
    return { link: url.replace(site.url, ""), text };
  };
  return game;
}

test("two phones race and learn who won @quick", async ({ browser, site }) => {
  const [sender, friend] = await Promise.all([phone(browser, site), phone(browser, site)]);
  const tenth = await (await sender.open("?seed=42&without=saving")).play(10);
  await (await sender.open()).run((game) => game.newGame({ seed: "42" }));
  await sender.play(999);
  await sender.status.getByRole("button", { name: "Challenge a friend" }).tap();
  const { link, text } = await sender.send("Challenge a friend");
  expect(text).toContain("3,076");

  const own = await (await friend.open()).play(20);
  await friend.open(`${link}.`);
  await expect(banner(friend)).toContainText("Challenge: beat 3,076");
  expect(await friend.state()).toMatchObject({ kind: "challenge", moves: 0, best: own.best });
  const [touch, middle] = [await fingers(friend.page), await centre(friend.board)];
  for (let swipe = 0; (await friend.moves()) < 10; swipe++) {
    const ways = { 0: [90, 0], 1: [0, -90], 2: [-90, 0] };
    await touch.swipe(middle, ways[swipe % 3]);
  }
  const lead = (await (await friend.reload()).state()).score - tenth.score;
  await expect(banner(friend)).toContainText(`Your friend${tenth.score}`);
  await expect(friend.element.locator(".race")).toHaveText(
    `You ${lead > 0 ? "lead" : "trail"} by ${Math.abs(lead)}`,
  );
  const small = banner(friend).locator("[data-val]");
  expect(await small.evaluateAll((all) => all.map((it) => +it.dataset.val))).toEqual(
    tenth.board.flat(),
  );

  await friend.button("undo").tap();
  const { score } = await friend.play(999);
  const side = (game, name) => game.dialog.getByRole("group", { name, exact: true });
  const verdicts =
    score > 3076 ? ["You win!", "Your friend wins"] : ["Your friend wins", "You win!"];
  await expect(friend.dialog).toContainText(verdicts[0]);
  await expect(side(friend, "You")).toContainText("With help");
  await expect(side(friend, "Your friend")).toContainText(/3,076.*No help/);
  await friend.choose("Watch your friend’s game");
  await expect(friend.dialog).toContainText("Move 1 of 250");
  await friend.button("back").tap();

  await sender.open((await friend.send("Send your result")).link);
  await expect(sender.dialog).toContainText(verdicts[1]);
  await expect(side(sender, "Your friend")).toContainText(points(score));
  expect(await sender.run((game) => [game.state.kind, game.games()])).toEqual(["own", []]);

  await friend.choose("Close");
  await home(friend).tap();
  expect(await (await friend.reload()).state()).toEqual({ ...own, best: score });
  await friend.menu("History");
  await expect(friend.dialog).toContainText(/Challenge\s· (Won|Lost) against 3,076/);
  await Promise.all([sender, friend].map(({ page }) => page.close()));
});

test("a link deals the same tiles with what a chat puts after it", async ({ stranger }) => {
  const game = await stranger("?seed=42&without=saving");
  const { board } = await game.play(6);
  const race = `#challenge=${await game.record()}`;
  for (const link of ["42.", "42)", "42).", "42&fbclid=x", `42${race})`, `42${race}&fbclid=x`]) {
    await game.page.goto("about:blank");
    await game.open(`?without=saving&seed=${link}`);
    expect((await game.play(6)).board, link).toEqual(board);
    await expect(game.status, link).toHaveText("");
  }
  for (const end of [".", ")", "&fbclid=x"]) {
    await game.open(`${race.replace("challenge", "record")}${end}`);
    await expect(game.dialog, end).toContainText("Move 1 of 6");
  }
});

test("New game leaves a link, and another tab has the way home", async ({ game, site, newTab }) => {
  const own = await (await game.open()).play(9);
  const other = await newTab();
  await (await game.open("?seed=tea&size=5")).play(3);
  await expect(banner(other)).toContainText("Challenge");
  await home(other).click();
  expect(await other.state()).toEqual(own);
  await expect(home(game)).toBeHidden();
  expect(game.page.url()).toBe(site.url);

  await game.open("?seed=tea&size=5");
  expect(await game.state()).toMatchObject({ kind: "challenge", moves: 3 });
  await game.button("new").click();
  expect([game.page.url(), (await (await game.reload()).state()).kind]).toEqual([site.url, "own"]);
});

test("stopping the coach offers the game with its moves, or practice", async ({ game }) => {
  const own = await (await game.open()).play(9);
  const watch = async () => {
    await game.menu("Watch the coach", "Fast");
    await expect.poll(() => game.moves()).toBeGreaterThan(12);
    await game.press("Escape");
    expect((await game.state()).kind).toBe("watching");
  };
  await watch();
  await game.status.getByRole("button", { name: "My game" }).click();
  expect(await game.state()).toEqual({ ...own, helped: ["hint"] });
  await watch();
  await game.status.getByRole("button", { name: "Practise from here" }).click();
  await expect(banner(await game.reload())).toContainText("Practice");
  await home(game).click();
  expect(await game.state()).toEqual({ ...own, helped: ["hint"] });
  // The practice is kept, though it has no move of the player's yet.
  expect(await game.run((it) => it.games())).toHaveLength(1);
});

test("the daily game starts on the date of the tap, and fills a calendar", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-30T12:00");
  await (await game.open()).menu("Today", "Play today’s game");
  const first = await game.play(999);
  await page.clock.setFixedTime("2027-01-31T23:59");
  await game.menu("Today");
  await page.clock.setFixedTime("2027-02-01T00:01");
  await game.choose("Play today’s game");
  await expect(banner(game)).toContainText("Daily game, Feb 1, 2027");
  await game.play(999);

  await game.menu("Today");
  await game.dialog.getByText("Show as text").click();
  const text = await game.dialog.getByRole("textbox").inputValue();
  expect(text).toMatch(/^2048 · 2027-02-01\nDaily game \p{Emoji_Presentation}{8}\n/u);
  expect(text).not.toContain("#");
  await game.choose("Earlier month");
  await game.choose(`Jan 30, 2027: ${points(first.score)} points`);
  await game.choose("Analyse");
  await expect(game.dialog.getByRole("slider")).toHaveAttribute("max", String(first.moves));
});

test("the clock is off at first, runs with the game, and stands for an idle player", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await expect((await game.open()).element.locator(".clock")).toBeHidden();
  await game.set("Clock and move count");
  await page.clock.pauseAt(Math.ceil(Date.now() / 1000) * 1000 + 60_000);
  await game.play(2);
  await page.clock.runFor(7000);
  await expect(game.element.locator(".clock")).toHaveText("0:072 moves");
  await page.clock.runFor(60_000);
  await game.play(1);
  await expect((await game.reload()).element.locator(".clock")).toHaveText("0:303 moves");
});
