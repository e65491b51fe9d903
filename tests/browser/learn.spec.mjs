// Lessons and puzzles, by real keys and fingers.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectOfflineCopy } from "./caches.mjs";
import { centre, expect, fingers, test } from "./fixtures.mjs";

const BANK = readdirSync("dist/site").find((name) => name.endsWith(".tsv"));
const ROWS = readFileSync("www/coach/puzzles.tsv", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

const key = (way) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
const answer = (game) => game.dialog.locator(".answer");
const phase = (game) => game.dialog.locator(".exercise").getAttribute("data-phase");
const cells = (game) =>
  game.dialog.getByRole("gridcell").evaluateAll((all) => all.map((it) => it.dataset.val).join());
const expectRow = (game, number) =>
  expect.poll(() => cells(game)).toBe(ROWS[number][0].replaceAll("/", ","));

const ringedCells = (game) =>
  game.dialog
    .locator(".ring")
    .evaluateAll((rings) =>
      rings.map(
        ({ style }) => 4 * style.getPropertyValue("--row") + +style.getPropertyValue("--column"),
      ),
    );

async function playShownMove(game) {
  await expect(game.dialog.locator(".exercise")).toBeVisible();
  await game.press("t");
  await game.press(key(await game.dialog.locator(".arrow").getAttribute("data-way")));
}

async function solve(game) {
  while ((await phase(game)) !== "solved") await playShownMove(game);
}

test("a newcomer is offered a lesson, which leaves the game and its events alone", {
  tag: "@quick",
}, async ({ game, site }) => {
  await game.open();
  const state = await game.play(3);
  const heard = await game.listen();
  await game.element.getByRole("button", { name: "Try a short lesson" }).click();
  await expect(game.dialog).toContainText("1 of 12 · Slide and merge");
  await game.press("ArrowUp");
  await expect(answer(game)).toContainText("they did not meet");
  await game.press("Enter", "a");
  await expect(answer(game)).toHaveText("Well done!");
  expect(await cells(game)).toBe("0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0");
  await game.press("Enter");
  await expect(game.dialog).toContainText("2 of 12");
  await game.press("Escape");
  expect([await game.state(), await heard()]).toEqual([state, []]);
  await expect(game.element.locator(".offer")).toHaveCount(0);
  await (await game.reload()).menu("Lessons");
  await expect(game.dialog.getByRole("button", { name: "Done Slide and merge" })).toBeVisible();
  expect(site.requests.filter((name) => /^(puzzles|coach|weights)/.test(name))).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("a lesson is played by swipes, or by the direction buttons", async ({ game, page }) => {
    await (await game.open()).set("Direction buttons");
    await game.menu("Lessons", "3 Three in a row");
    const [finger, middle] = [await fingers(page), await centre(game.dialog.getByRole("grid"))];
    await finger.swipe(middle, [80, 5]);
    await expect(answer(game)).toContainText("at the far end");
    await game.dialog.getByRole("button", { name: "Try again" }).tap();
    await finger.swipe(middle, [-80, 5]);
    await expect(answer(game)).toHaveText("Good. 1 move left.");
    await game.dialog.getByRole("button", { name: "Left" }).tap();
    await expect(game.dialog.getByRole("button", { name: "Next lesson" })).toBeInViewport({
      ratio: 1,
    });
    expect(await game.moves()).toBe(0);
  });

  test("a lesson answers a refused swipe, one under the board and a tap on its arrow", async ({
    game,
    page,
  }) => {
    await (await game.open()).menu("Lessons", "5 Avoid up");
    const board = game.dialog.getByRole("grid");
    const [finger, { x, y, width, height }] = [await fingers(page), await board.boundingBox()];
    await game.dialog.locator(".playable").evaluate((it) => {
      const animate = it.animate.bind(it);
      it.animate = (...options) => {
        window.wasNudged = true;
        return animate(...options);
      };
    });
    await finger.swipe(await centre(board), [-80, 5]);
    await expect.poll(() => page.evaluate(() => window.wasNudged)).toBe(true);

    expect(await ringedCells(game)).toEqual([8, 15]);
    await finger.swipe([x + width / 2, y + height + 12], [80, 5]);
    await expect(answer(game)).toHaveText("Good. 3 moves left.");
    expect(await ringedCells(game)).toEqual([11, 15]);

    await game.dialog.getByRole("button", { name: "Show the move" }).tap();
    await finger.tap(await centre(game.dialog.locator(".arrow")));
    await expect(answer(game)).toHaveText("Good. 2 moves left.");
  });
});

test("a reload stays in a lesson and in the run, until the player leaves", async ({ game }) => {
  await (await game.open()).play(3);
  for (const [page, name] of [
    ["Lessons", "Avoid up"],
    ["Puzzles", "Puzzle run"],
  ]) {
    await game.menu(page);
    await game.dialog.getByRole("button", { name }).click();
    await playShownMove(game);
    await expect(answer(game)).toContainText("left.");
    const before = [await cells(game), await answer(game).textContent()];
    await game.reload();
    await expect
      .poll(async () => [await cells(game), await answer(game).textContent()])
      .toEqual(before);
    await game.press("Escape");
    await expect((await game.reload()).dialog).toBeHidden();
  }
});

test("a solved daily puzzle opens on its result, and can be solved again", async ({ game }) => {
  await (await game.open()).menu("Today", "Solve today’s puzzle");
  await solve(game);
  await game.press("Escape");
  await (await game.reload()).press("Escape");
  await game.menu("Puzzles");
  await game.dialog.getByRole("button", { name: "Daily puzzle" }).click();
  await expect(game.dialog.locator(".exercise")).toHaveAttribute("data-phase", "solved");
  await expect(game.dialog.getByRole("button", { name: "Send your result" })).toBeVisible();
  await game.choose("Solve it again");
  expect(await phase(game)).toBe("playing");
});

test("a screen reader hears an exercise's moves and rows, and the focus stays", async ({
  game,
}) => {
  await (await game.open()).menu("Lessons", "2 Line up");
  const [board, spoken] = [
    game.dialog.getByRole("grid"),
    game.dialog.locator(".unseen [aria-live]"),
  ];
  await expect(board).toHaveAccessibleDescription(
    /Bring the marked 8s into line.*Keys 1 to 8 read a row/,
  );
  await board.focus();
  await game.press("3");
  await expect(spoken).toHaveText("Row 3: 4, 8, empty, empty.");
  await game.press("ArrowLeft");
  await expect(spoken).toHaveText("Nothing moved.");
  await game.press("ArrowDown", "ArrowLeft");
  await expect(spoken).toHaveText("Made 16.");
  await game.press("Enter");
  await expect(game.dialog).toContainText("3 of 12");
  await expect(board).toBeFocused();
});

test("a link opens its puzzle, whose wrong move is answered by the tile that spoils it", async ({
  game,
  page,
  site,
}) => {
  const [number, wrong] = [13, "right"];
  const [, goal, , first] = ROWS[number];
  await game.open(`?puzzle=${number}.`);
  await expect(game.dialog).toContainText(`Make ${goal} in 4 moves.`);
  await game.press(key(wrong));
  await expect(answer(game)).toContainText("this new 2 keeps the marked 32 from meeting another");
  // The new tile has a ring, and so have both of the 32s that it keeps apart.
  await expect(game.dialog.locator(".ring")).toHaveCount(3);
  await game.press("u");
  await expectRow(game, number);
  await game.reload();
  await expectRow(game, number);
  await game.press(key(first));
  await expect(answer(game)).toHaveText("Good. 3 moves left.");
  await solve(game);
  expect((await cells(game)).split(",")).toContain(goal);
  await game.press("Escape");
  await expect(page).toHaveURL(site.url);
  await expect((await game.reload()).dialog).toBeHidden();
  expect(site.requests.filter((name) => name.startsWith("weights"))).toEqual([]);
});

test("the daily puzzle keeps a streak, shares no move, and shows in another tab", async ({
  game,
  context,
  newTab,
  stranger,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.clock.setFixedTime("2027-01-01T12:00");
  const other = await newTab();
  await other.menu("Puzzles");
  await game.open();
  for (const day of ["01", "02"]) {
    await context.clock.setFixedTime(`2027-01-${day}T12:00`);
    await game.menu("Puzzles");
    await game.dialog.getByRole("button", { name: "Daily puzzle" }).click();
    await solve(game);
    await game.choose("Send your result");
    await expect(game.dialog).toContainText("Text copied.");
    await game.press("Escape");
  }
  await expect(other.dialog.getByRole("definition")).toHaveText(["2", "1"]);
  const text = await game.page.evaluate(() => navigator.clipboard.readText());
  const shape =
    /^2048 · 2027-01-02\nDaily puzzle ⬜{4,7}\n2 days in a row\nhttp.*\/\?puzzle=(\d+)$/;
  const [, number] = shape.exec(text);
  await expectRow(await stranger(`?puzzle=${number}`), number);
});

test("a bad number, and a bank that is missing or damaged, say so", async ({ game, site }) => {
  site.broken = /tsv$/;
  await game.open("?puzzle=1");
  await expect(game.dialog).toContainText(
    "The puzzles could not load. The server answered HTTP 404.",
  );
  site.broken = /^$/;
  site.pages[BANK] = readFileSync(`dist/site/${BANK}`, "utf8").replace(ROWS[3][0], "2,3");
  await game.choose("Try again");
  await expect(game.dialog).toContainText("damaged at number 3");
  delete site.pages[BANK];
  await game.choose("Try again");
  await expectRow(game, 1);
  await game.open("?puzzle=<b>12</b>");
  await expect(game.dialog).toContainText(
    "There is no puzzle “<b>12</b>”. The puzzles are numbered from 1 to 1,",
  );
  await game.choose("Puzzles");
  await expect(game.dialog).toContainText("Puzzle run");
});

test("an analysis leaves moments that say how sure they are, and a chart", async ({ game }) => {
  await (await game.open()).run((element) => element.newGame({ seed: "b" }));
  await game.play(9999);
  await game.button("analyse").click();
  await game.choose("Puzzles");
  await game.dialog.getByRole("button", { name: "From your games" }).click();
  const names = new Set();
  for (let button = ""; button !== "Done"; await game.press("Enter")) {
    names.add(await game.dialog.locator(".task .note").textContent());
    await solve(game);
    button = await game.dialog.locator(".primary").textContent();
  }
  expect([...names].sort()).toEqual(
    ["Proved", "The coach’s estimate"].map((it) => `From your game · ${it}`),
  );
  await expect(game.dialog.getByRole("button", { name: "From your games" })).toBeDisabled();
  await game.press("Escape");
  await game.menu("Statistics");
  await expect(game.dialog.getByRole("img").last()).toHaveAccessibleName(/^\d\d%$/);
});

test("without learn there is no offer, no page and no puzzle", async ({ game }) => {
  await (await game.open("?without=learn&puzzle=1")).play(4);
  await game.menu();
  await game.choose("How to play");
  await expect(game.element.getByText(/lesson|puzzle/i)).toHaveCount(0);
  await game.choose("Back");
  await expect(game.dialog).not.toContainText(/lesson|puzzle/i);
});

test("the single file has the puzzles inside it", async ({ game, page }) => {
  await page.goto(`${pathToFileURL("dist/2048.html")}?puzzle=2`);
  await expectRow(await game.ready(), 2);
  await solve(game);
  await expect(answer(game)).toContainText("Solved.");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one puzzle, all of it works with the server stopped", async ({
    game,
    page,
    site,
  }) => {
    await solve(await game.open("?puzzle=1"));
    await expectOfflineCopy(page);
    await site.stop();
    await solve(await game.open("?puzzle=2"));
    await game.press("Escape");
    await game.menu("Lessons", "12 Make 2048");
    await solve(game);
    await expect(answer(game)).toContainText("the whole way to 2048");
  });
});
