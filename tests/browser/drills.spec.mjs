// Drills: those that come with the game, and a player's own.

import { centre, expect, fingers, NO_MOTION, test } from "./fixtures.mjs";

test.use(NO_MOTION);

/** Left makes 256 at once, and down does not. */
const EASY = "?seed=1&board=0,0,0,0/0,2,0,0/0,0,0,0/128,128,4,0";

const rates = (game) => game.dialog.getByRole("definition");
const entries = (game) => game.dialog.locator(".drills .link");

async function makeDrill(game, name) {
  await (await game.open(EASY)).menu("Analysis", "Drill this position");
  await game.dialog.getByLabel("Name").fill(name);
  await game.press("Enter");
}

test("a position is named and drilled, and one key goes again", async ({ game }) => {
  await makeDrill(game, "<b>Wasd</b> & more");
  const before = await game.state();
  await expect(game.dialog.locator(".task")).toHaveText("<b>Wasd</b> & moreMake 256");
  await game.press("ArrowLeft");
  await expect(game.dialog.locator(".answer")).toHaveText("You made 256!");
  await game.press("Enter", "ArrowDown", "r");
  await expect(rates(game)).toHaveText(["50% 1 of 2", "100% estimated"]);
  expect(await game.state()).toEqual(before);

  await (await game.reload()).menu("Drills");
  await expect(entries(game)).toHaveCount(13);
  await expect(entries(game).first()).toHaveText("<b>Wasd</b> & moreMake 256 · You 50%");
});

test("an own drill is given another target, and deleted", async ({ game }) => {
  await makeDrill(game, "Mine");
  await game.press("Escape");
  await game.menu("Drills", "Your drill: Mine");
  await game.dialog.getByLabel("New tile to make").selectOption("512");
  await game.choose("Save and start");
  await expect(game.dialog.locator(".task")).toContainText("Make 512");
  await game.button("back").click();
  await expect(entries(game)).toHaveCount(13);
  await game.choose("Your drill: Mine");
  await game.choose("Delete");
  await game.choose("Delete for good");
  await expect(entries(game)).toHaveCount(12);
});

test("the move that loses a drill gets its verdict too", async ({ game }) => {
  await game.open("?board=16,2,4,8/2,4,8,16/4,8,16,32/2,32,256,256");
  await game.menu("Analysis", "Drill this position");
  await game.dialog.getByLabel("New tile to make").selectOption("1024");
  await game.choose("Save and start");
  await game.dialog.getByLabel("A verdict on each move").click();
  await game.press("ArrowLeft");
  await expect(game.dialog.locator(".answer")).toContainText(
    "filled up before 1024. Left: Blunder.",
  );
  await game.choose("Analyse");
  await expect(game.dialog).toContainText("The game was lost at move 1.");
});

test("without learn there are no drills", async ({ game }) => {
  await (await game.open(`${EASY}&without=learn`)).menu("Study");
  await expect(game.dialog).not.toContainText("Drills");
  await game.choose("Analysis");
  await expect(game.dialog).toContainText("Play on from here");
  await expect(game.dialog).not.toContainText("Drill this");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a drill loads no coach until verdicts are wanted", async ({ game, page, site }) => {
    await (await game.open()).menu("Drills");
    await entries(game).first().tap();
    const [hand, board] = [await fingers(page), game.dialog.locator(".board")];
    await hand.swipe(await centre(board), [0, -60]);
    await expect(game.dialog.locator("[aria-live=polite]")).not.toBeEmpty();
    await expect(rates(game).last()).toHaveText(/^\d+% measured$/);
    expect(site.requests.filter((name) => /^(coach|weights)/.test(name))).toEqual([]);
    await game.dialog.getByLabel("A verdict on each move").tap();
    await expect(game.dialog.locator(".answer")).toHaveText(
      /^Up: (Mistake|Blunder|Weaker). \w+ was better./,
    );
  });
});
