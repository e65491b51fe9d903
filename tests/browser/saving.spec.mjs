import { COMPASS, expect, Game, test } from "./fixtures.mjs";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("every move is saved at once, under the game's own keys", { tag: "@quick" }, async ({
  game,
  page,
  newTab,
}) => {
  await game.open();
  await game.press(...COMPASS, ...COMPASS);
  const played = await game.state();
  expect(Object.keys(await stored(page)).filter((key) => !key.startsWith("game-2048:"))).toEqual(
    [],
  );
  await page.close({ runBeforeUnload: false });
  expect(await (await newTab()).state()).toEqual(played);
});

test("undo and redo work by key and button, across reloads and out of game over", async ({
  game,
}) => {
  await game.open("?size=3");
  const opening = await game.state();
  const end = await game.play(Number.POSITIVE_INFINITY);
  await (await game.reload()).button("undo").click();
  await game.press("u", "Control+z", "Meta+z", "Shift+U");
  expect(await game.state()).toMatchObject({ moves: end.moves - 3, over: false, helped: ["undo"] });
  await (await game.reload()).button("redo").click();
  await game.press("Control+Shift+Z", "Shift+U");
  expect(await game.state()).toEqual({ ...end, helped: ["undo"] });
  await game.run((element) => {
    while (element.undo());
  });
  expect(await game.state()).toMatchObject({ moves: 0, board: opening.board, best: end.score });
  await expect(game.button("undo")).toBeDisabled();
  await game.expectSettled();
});

test("New game asks nothing, and after a reload the old game can be resumed", async ({ game }) => {
  await game.open();
  const old = await game.play(30);
  const record = await game.record();
  await game.button("new").click();
  await game.reload();
  expect(await game.run((element) => element.games())).toEqual([{ record, score: old.score }]);
  await game.button("go-back").click();
  expect(await game.state()).toEqual(old);
});

test("tabs follow each other, without the other's move events", async ({ game, newTab }) => {
  await game.open();
  const heard = await game.listen();
  const other = await newTab();
  const ahead = await other.play(40);
  await expect.poll(() => game.state()).toEqual(ahead);
  expect(new Set(await heard())).toEqual(new Set(["change"]));
  await other.run((element) => element.newGame({ size: 5 }));
  await expect.poll(() => game.state()).toEqual(await other.state());
  await game.expectSettled();
});

test("a tab that missed 40 moves plays move 41", async ({ game, page, newTab }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await game.open("?rules=relentless");
  const other = await newTab("?rules=relentless");
  await other.play(40);
  await expect.poll(() => stored(page)).toEqual(await stored(other.page));
  expect(await game.moves()).toBe(0);
  await game.press("ArrowLeft");
  expect(await game.moves()).toBe(41);
  await expect.poll(() => other.moves()).toBe(41);
});

test("elements with one key follow each other, and with another do not", async ({ page, site }) => {
  const tag = (id, key) => `<game-2048 id="${id}" storage-key="${key}"></game-2048>`;
  const [first, twin, apart] = ["#a", "#b", "#c"].map((id) => new Game(page, site, id));
  await first.embed(tag("a", "one") + tag("b", "one") + tag("c", "one:other"));
  const played = await first.play(6);
  expect(await twin.state()).toEqual(played);
  expect(await apart.moves()).toBe(0);

  await first.run((element) => Object.assign(window, { away: element }).away.remove());
  await twin.run((element) => element.newGame());
  const newer = await twin.play(3);
  await page.evaluate(() => document.body.append(away));
  expect([await first.state(), await twin.state()]).toEqual([newer, newer]);
});

for (const [name, damage] of Object.entries({
  "cut short": (text) => text.slice(0, text.length / 2),
  "{}": () => "{}",
})) {
  test(`saved text that is ${name} gives a new game and a notice, and is kept`, async ({
    game,
    page,
  }) => {
    await game.open();
    await game.play(20);
    const damaged = Object.entries(await stored(page)).map(([key, text]) => [key, damage(text)]);
    await page.evaluate(
      (entries) => Object.assign(localStorage, Object.fromEntries(entries)),
      damaged,
    );
    await game.reload();
    await expect(game.status).toContainText("damaged");
    expect(await game.play(2)).toMatchObject({ moves: 2 });
    const aside = Object.entries(await stored(page)).filter(([key]) => key.includes("damaged"));
    expect(aside.map(([, text]) => text).sort()).toEqual(damaged.map(([, text]) => text).sort());
  });
}

test("data from a newer version is never overwritten", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => localStorage.setItem("game-2048:format", "2"));
  const before = await stored(page);
  await game.reload();
  await game.play(10);
  await expect(game.status).toContainText("newer version");
  expect(await stored(page)).toEqual(before);
});

test("when storage fills, play goes on with one notice and a way to copy the game", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => {
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {}
    }
  });
  await game.play(40);
  await expect(game.status.getByText("not being saved")).toHaveCount(1);
  await game.button("copy").click();
  await game.dialog.getByText("Show as text").click();
  await expect(game.dialog.getByRole("textbox", { name: "Replay" })).toHaveValue(
    new RegExp(await game.record()),
  );
  await game.press("Escape");
  await game.button("dismiss").click();
  await game.play(5);
  await expect(game.status).toBeEmpty();
  await page.evaluate(() => localStorage.removeItem("filler"));
  const played = await game.play(1);
  expect(await (await game.reload()).state()).toEqual(played);
});

test("with storage denied, undo, history and moving the element still work", async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await game.open();
  await expect(game.status).toContainText("not being saved");
  await game.play(10);
  await game.button("new").click();
  await game.run((element) => document.body.append(element));
  await game.menu("History", "Resume");
  await game.press("u");
  expect(await game.moves()).toBe(9);
});

test("without saving, nothing is stored and nothing is said", async ({ game, page }) => {
  await game.open("?without=saving");
  await game.play(10);
  await expect(game.status).toBeEmpty();
  expect(await stored(page)).toEqual({});
});

function originalSave(columns) {
  const cells = columns.map((column, x) =>
    column.map((value, y) => (value ? { position: { x, y }, value } : null)),
  );
  return JSON.stringify({ grid: { size: 4, cells }, score: 1500, over: false, won: false });
}

test("the first run takes over the original's game and best, and leaves its keys", async ({
  game,
  page,
}) => {
  const gameState = originalSave([
    [2, 4, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 256],
  ]);
  await page.addInitScript((keys) => Object.assign(localStorage, keys), {
    gameState,
    bestScore: "9000",
  });
  await game.open();
  const board = [
    [2, 0, 0, 0],
    [4, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 256],
  ];
  expect(await game.state()).toMatchObject({ board, score: 1500, best: 9000, origin: "imported" });
  const played = await game.play(3);
  expect(await (await game.reload()).state()).toEqual(played);
  expect(await stored(page)).toMatchObject({ gameState, bestScore: "9000" });
});

test("a broken save of the original is passed over", async ({ game, page }) => {
  await game.open();
  for (const gameState of ["{", "null", '{"grid":{"size":4,"cells":[]}}', originalSave([[3]])]) {
    await page.evaluate((gameState) => {
      localStorage.clear();
      Object.assign(localStorage, { gameState, bestScore: "many" });
    }, gameState);
    expect(await (await game.reload()).state()).toMatchObject({ origin: "random", best: 0 });
  }
});

test("a size in the address follows the menu, so that a reload finds the game", async ({
  game,
}) => {
  await game.open("?size=5");
  await game.run((element) => element.newGame({ size: 6 }));
  const played = await game.play(10);
  expect(await (await game.reload()).state()).toEqual(played);
});
