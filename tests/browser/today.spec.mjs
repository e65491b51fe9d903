// Coming back each day: Today, the streak, and milestones.

import { expect, NO_MOTION, test } from "./fixtures.mjs";

const title = (game) => game.dialog.getByRole("heading", { level: 2 });
const setDay = (page, day) => page.clock.setFixedTime(`2027-03-0${day}T09:00`);
const todayButton = (game) => game.element.locator(".banner [data-action=today]");

/** Makes the next visit take over a game of the original's, in which Left makes 512. */
const saveGameNear512 = (page) =>
  page.addInitScript(() => {
    const tile = (x) => [{ position: { x, y: 0 }, value: 256 }, null, null, null];
    const cells = [tile(0), tile(1), Array(4).fill(null), Array(4).fill(null)];
    localStorage.gameState = JSON.stringify({ grid: { size: 4, cells }, score: 171_000 });
  });

test.describe(() => {
  test.use(NO_MOTION);

  test("a week of mornings opens on Today, and the seventh day says so", async ({ game, page }) => {
    await setDay(page, 1);
    await game.open();
    await expect(game.dialog).toBeHidden();
    await todayButton(game).click();
    for (let day = 1; day < 7; day++) {
      await game.choose("Play today’s game");
      await game.play(999);
      await setDay(page, day + 1);
      await game.open();
      await expect(title(game)).toHaveText("Today");
    }
    await expect(game.dialog).toContainText(/6 days in a row.*to make it 7/);
    await game.choose("Play today’s game");
    await game.press("ArrowLeft", "ArrowDown");
    await expect(game.element.locator(".milestone")).toHaveText("7 days in a row");
    await game.play(999);
    await expect(game.status).toContainText(/7 days in a row.*Game over.*puzzle is still waiting/);
    await game.status.getByRole("button", { name: "Daily puzzle" }).click();
    await expect(game.dialog).toContainText("Daily puzzle · Mar 7, 2027");
  });

  test("a game in progress opens at once, and a phone that slept turns to Today", async ({
    game,
    page,
  }) => {
    await setDay(page, 1);
    await (await game.open()).play(5);
    await game.reload();
    await expect(todayButton(game)).toBeVisible();
    await expect(game.dialog).toBeHidden();
    await game.play(999);
    await setDay(page, 2);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(title(game)).toHaveText("Today");
    await game.choose("New game");
    expect(await game.state()).toMatchObject({ kind: "own", moves: 0 });
  });

  test("an embedded game has neither the page nor its button", async ({ game }) => {
    await (await game.embed("<game-2048></game-2048>")).play(999);
    await game.reload();
    await expect(game.status).toContainText("Game over");
    await expect(game.dialog).toBeHidden();
    await expect(todayButton(game)).toBeHidden();
  });
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a first 512 is marked briefly, with motion: ${reducedMotion}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await saveGameNear512(page);
    await (await game.open()).menu();
    await game.press("Escape");
    await game.run((element) => {
      window.started = [];
      element.shadowRoot.addEventListener("animationstart", (it) => started.push(it.animationName));
    });
    await game.press("ArrowLeft");
    const milestone = game.element.locator(".milestone");
    await expect(milestone).toContainText("Your first 512!");
    await expect(game.element.locator(".spoken")).toContainText("Your first 512!");
    await expect(game.element.locator("[part=score]")).toHaveText("171,512");
    await expect
      .poll(() => page.evaluate(() => started.toSorted()))
      .toEqual(reducedMotion === "reduce" ? [] : ["sparks", "swell"]);
    await game.press("ArrowDown");
    expect(await game.moves()).toBe(2);
    await page.clock.fastForward(3500);
    await expect(milestone).toBeHidden();
  });
}

test("a larger merge pops larger", async ({ game }) => {
  await game.open("?seed=1&board=2,2,0,0/128,128,0,0/512,512,0,0/4096,4096,0,0");
  const scales = await game.run((element) => {
    element.move("left");
    return [4, 256, 1024, 8192].map((value) => {
      const [pop] = element.shadowRoot.querySelector(`.tile[data-val="${value}"]`).getAnimations();
      return new DOMMatrix(pop.effect.getKeyframes()[1].transform).a;
    });
  });
  expect(scales.map((it) => Math.round(it * 100))).toEqual([114, 124, 136, 150]);
});
