// What a host sets: properties, the goal, the lock, and leaving buttons out.

import { expect, NO_MOTION, snippet, test } from "./fixtures.mjs";

test.use(NO_MOTION);

test("every attribute is a property that reflects it", async ({ game }) => {
  await game.embed("<game-2048></game-2048>");
  const given = {
    size: 3,
    rules: "relentless",
    seed: "tea",
    board: [
      [2, 0, 0],
      [0, 0, 0],
      [0, 0, 4],
    ],
    storageKey: "a",
    keys: "page",
    without: "undo",
    theme: "dark",
    shareUrl: "/a",
    heading: "Tea",
    goal: 64,
    muted: true,
    locked: "",
  };
  const seen = await game.run((element, given) => {
    const read = () => Object.fromEntries([...element.attributes].map((it) => [it.name, it.value]));
    Object.assign(element, given);
    const set = [read(), element.state.board, element.storageKey, element.locked];
    for (const name of Object.keys(given)) element[name] = name === "muted" ? false : undefined;
    return [...set, read(), element.size, element.muted];
  }, given);
  const attributes = {
    size: "3",
    rules: "relentless",
    seed: "tea",
    board: "2,0,0/0,0,0/0,0,4",
    "storage-key": "a",
    keys: "page",
    without: "undo",
    theme: "dark",
    "share-url": "/a",
    heading: "Tea",
    goal: "64",
    muted: "",
    locked: "",
  };
  expect(seen).toEqual([attributes, given.board, "a", true, {}, null, false]);
});

test("properties that are set before the element is defined count", async ({ game }) => {
  await game.embed(`<game-2048></game-2048><script>
    Object.assign(document.querySelector("game-2048"), { size: 5, heading: "Tea", edition: { goal: 64 } })</script>`);
  expect((await game.state()).size).toBe(5);
  await expect(game.element).toHaveAttribute("size", "5");
  await expect(game.element.getByRole("heading")).toHaveText("Tea");
  await expect(game.element).toContainText("to make 64.");
});

test("an edition that is given just after the element is added is there when it is ready", async ({
  game,
}) => {
  await game.embed("<game-2048></game-2048>");
  const won = await game.run(async (first) => {
    const element = document.createElement("game-2048");
    first.replaceWith(element);
    Object.assign(element, { board: "64,0,0/0,0,0/0,0,0", edition: { goal: 64 } });
    await element.ready;
    return element.state.won;
  });
  expect(won).toBe(true);
});

test("a storage that comes late is used from then on, and no other takes its place", async ({
  game,
  page,
}) => {
  await (await game.embed("<game-2048></game-2048>")).play(3);
  const give = (name) =>
    game.run(async (element, name) => {
      element.storage = {
        load: async () => null,
        save: async (text) => sessionStorage.setItem(name, text),
      };
      await element.ready;
      return element.state.moves;
    }, name);
  expect(await give("first")).toBe(0);
  await game.play(2);
  expect(await give("second")).toBe(2);
  await game.play(1);
  await game.run((element) => element.remove());
  expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual(["first"]);
  expect(await (await game.reload()).moves()).toBe(3);
});

test("the goal wins, and the texts name it", async ({ game }) => {
  await game.open("?goal=64&seed=1&board=32,32,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  await game.menu("How to play");
  await expect(game.dialog).toContainText("make 64 before");
  const heard = await game.listen();
  await game.press("Escape", "ArrowLeft");
  await expect(game.status).toContainText("You made 64!");
  await expect(game.board.locator("[data-won]")).toHaveAttribute("data-val", "64");
  expect([await heard(), (await game.state()).won]).toEqual([["move", "win", "change"], true]);
});

test("a locked page offers no other game, and keeps its address", async ({ game, page }) => {
  await (await game.open("?size=6")).play(2);
  const link = "?locked&size=3";
  await (await game.open(link)).menu();
  for (const name of ["Today", "Size and rules"])
    await expect(game.dialog.getByRole("button", { name })).toHaveCount(0);
  for (const name of ["My games", "History"]) await game.choose(name);
  const other = game.dialog.getByRole("listitem").filter({ hasText: "6×6" });
  await other.getByRole("button", { name: "More" }).click();
  await expect(other.getByRole("button", { name: /Resume|Open/ })).toHaveCount(0);
  await other.getByRole("button", { name: "Analyse" }).click();
  await game.choose("Analyse");
  await expect(game.dialog.getByRole("button", { name: /Play on/ })).toBeDisabled();
  await game.press("Escape");
  await game.menu("Export and import");
  await expect(game.dialog.getByRole("button", { name: /Export/ })).toBeVisible();
  await expect(game.dialog.locator("input,textarea")).toHaveCount(0);

  const { board } = await (await game.open("?locked&seed=tea")).state();
  await game.play(4);
  await game.button("new").click();
  expect([(await game.state()).board, new URL(page.url()).search]).toEqual([
    board,
    "?locked&seed=tea",
  ]);
});

test("without menu and new there are neither, and a dialog still gives the focus back", async ({
  game,
}) => {
  await game.embed('<game-2048 size="3" without="menu new"></game-2048>');
  await game.play(Number.POSITIVE_INFINITY);
  await game.button("send-challenge").click();
  await game.button("close").click();
  await expect(game.board).toBeFocused();
  for (const action of ["menu", "new", "play-again"])
    await expect(game.button(action)).toBeHidden();
});

test("a property puts a picture on a tile", async ({ game }) => {
  await game.embed(
    `<game-2048 board="2,4,0/0,0,0/0,0,0" style="--tile-2-image: url(icon-192.png)"></game-2048>`,
  );
  await expect(game.board.locator("[data-val='2']")).toHaveCSS("background-image", /icon-192/);
  await expect(game.board.locator("[data-val='4']")).toHaveCSS("background-image", "none");
});

test("the docs' locked game and edition play", async ({ game, site, host }) => {
  site.headers = { "access-control-allow-origin": "*" };
  await host.show(snippet("bakery", site, "editions") + snippet("spring-fair", site));
  await game.ready();
  await expect(game.element.first().getByRole("heading")).toHaveText("Bakery");
  await expect(game.element.first().getByRole("img", { name: "Egg" })).toBeVisible();
  await expect(game.element.last().getByRole("gridcell")).toHaveCount(25);
  await expect(game.element.last()).toContainText("to make 512");
});
