import { COMPASS, expect, Game, test } from "./fixtures.mjs";
import { clearStorage, storedRows } from "./stored.mjs";

const stored = (page) => page.evaluate(storedRows);

test("closing the tab at once loses no move", { tag: "@quick" }, async ({ game, page, newTab }) => {
  await game.open();
  await game.press(...COMPASS, ...COMPASS);
  const played = await game.state();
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

test("a tab that missed 40 moves cannot set the game back, and catches up when it is shown", async ({
  game,
  page,
  newTab,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await game.open("?rules=relentless&size=8");
  const other = await newTab("?rules=relentless&size=8");
  await other.play(40);
  await game.press("ArrowUp");
  expect([await game.moves(), await (await other.reload()).moves()]).toEqual([1, 40]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => game.moves()).toBe(40);
  await game.press("ArrowLeft");
  await expect.poll(() => other.moves()).toBe(41);
});

test("elements with one key follow each other, and with another do not", async ({ page, site }) => {
  const tag = (id, key) => `<game-2048 id="${id}" storage-key="${key}"></game-2048>`;
  const [first, twin, apart] = ["#a", "#b", "#c"].map((id) => new Game(page, site, id));
  await first.embed(tag("a", "one") + tag("b", "one") + tag("c", "one:other"));
  await Promise.all([twin.ready(), apart.ready()]);
  const played = await first.play(6);
  expect(await twin.state()).toEqual(played);
  expect(await apart.moves()).toBe(0);

  await first.run((element) => Object.assign(window, { away: element }).away.remove());
  await twin.run((element) => element.newGame());
  const newer = await twin.play(3);
  const onReturn = await page.evaluate(() => document.body.appendChild(away).state);
  expect([onReturn, await twin.state()]).toEqual([newer, newer]);
});

test("damaged rows give a new game and a notice, and are kept", async ({ game, page }) => {
  await (await game.open()).play(20);
  await game.reload();
  const damaged = Object.keys(await stored(page)).map((key, index) => [key, `cut-${index}`]);
  await page.evaluate(storedRows, Object.fromEntries(damaged));
  await game.reload();
  await expect(game.status).toContainText("damaged");
  expect(await game.play(2)).toMatchObject({ moves: 2 });
  await expect
    .poll(async () => Object.values(await stored(page)))
    .toEqual(expect.arrayContaining(damaged.map(([, text]) => `text=${text}`)));
});

test("a newer version's database is never written to", async ({ game, page }) => {
  await (await game.open()).play(3);
  await page.evaluate(
    () =>
      new Promise((opened) => {
        indexedDB.open("game-2048", 2).onsuccess = ({ target }) => opened(target.result.close());
      }),
  );
  const before = await stored(page);
  await game.play(10);
  await expect(game.status).toContainText("newer version");
  expect(await stored(page)).toEqual(before);
});

test("a database that never opens holds the game up for only five seconds", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const request = indexedDB.open("never answered");
    request.addEventListener = () => {};
    indexedDB.open = () => request;
  });
  expect(await (await game.open()).play(3)).toMatchObject({ moves: 3 });
  await expect(game.status).toContainText("not being saved");
});

test("a history that could not be read comes once storage works again", async ({ game, page }) => {
  await (await game.open()).play(3);
  await game.run((element) => element.newGame());
  await game.play(3);
  await game.run((element) => element.newGame());
  await game.play(1);
  await page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (range, count) {
      if (range.lower === "" && !window.isMended) throw new DOMException("lost", "UnknownError");
      return getAll.call(this, range, count);
    };
  });
  await expect((await game.reload()).status).toContainText("not being saved");
  await page.evaluate("window.isMended = true");
  await game.play(1);
  await expect.poll(() => game.run((element) => element.games().length)).toBe(2);
  await expect(game.status).toBeEmpty();
});

test("a connection that the browser has closed is opened again", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this;
      return transaction.apply(this, given);
    };
  });
  const before = await (await game.open()).play(3);
  await page.evaluate(() => connection.close());
  await game.play(3);
  await expect
    .poll(async () => Object.values(await stored(page)).join())
    .toContain(`turn=${before.moves + 3}&`);
  await expect(game.status).toBeEmpty();
});

test("with storage denied, undo, history and moving the element still work", async ({
  game,
  page,
  stranger,
}) => {
  await page.addInitScript(() =>
    ["localStorage", "indexedDB"].map((name) =>
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    ),
  );
  await game.open();
  await expect(game.status).toContainText("not being saved");
  await game.play(10);
  await game.button("copy").click();
  await game.unfoldShare();
  const link = await game.dialog.getByRole("textbox", { name: "Replay" }).inputValue();
  const friend = await stranger(new URL(link).hash);
  await expect.poll(() => friend.record()).toBe(await game.record());
  await game.press("Escape");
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
  expect(
    await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]),
  ).toEqual([0, []]);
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
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject({
    gameState,
    bestScore: "9000",
  });
});

test("a broken save of the original is passed over", async ({ game, page }) => {
  await game.open();
  for (const gameState of ["{", "null", '{"grid":{"size":4,"cells":[]}}', originalSave([[3]])]) {
    await page.evaluate(clearStorage);
    await page.evaluate((gameState) => {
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
