import { expect, Game, snippet, test } from "./fixtures.mjs";

const COMMAND = { protocol: "game-2048", version: 1, id: 7 };

/** Frames `address` in a long page on another origin, which notes all that it hears. */
async function frameIn(host, page, address, more = "") {
  await host.show(`<script>heard = []; onmessage = (event) => heard.push(event.data)</script>
    <iframe src="${address}" width="360" height="500" ${more}></iframe><div style="height:300vh"></div>`);
  return new Game(page.frames()[1]).ready();
}

const post = (page, message) =>
  page.evaluate((message) => frames[0].postMessage(message, "*"), message);

async function ask(page, message) {
  await page.evaluate(() => heard.splice(0));
  await post(page, message);
  return (await page.waitForFunction(() => heard.find((it) => !it.event))).jsonValue();
}

test("the iframe snippet starts a game and hears its score", async ({ page, site, host }) => {
  await host.show(snippet("postMessage", site));
  const game = await new Game(page.frames()[1]).ready();
  await expect.poll(() => game.state()).toMatchObject({ size: 3, seed: "tea" });
  const { score } = await game.play(Number.POSITIVE_INFINITY);
  await expect(page.locator("output")).toHaveText(`You scored ${score}`);
});

test("commands are answered, and a malformed one changes nothing", async ({ page, site, host }) => {
  const game = await frameIn(host, page, `${site.url}?rules=relentless&parent=${host.origin}`);
  expect(await ask(page, { ...COMMAND, command: "move", args: ["up"] })).toEqual({
    ...COMMAND,
    result: true,
  });
  expect((await ask(page, { ...COMMAND, command: "record" })).result).toBe(await game.record());
  const before = await game.state();
  for (const [message, cause] of [
    [null, /protocol/],
    ["move", /protocol/],
    [{ ...COMMAND, version: 2, command: "undo" }, /version/],
    [{ ...COMMAND, command: "remove" }, /command/],
    [{ ...COMMAND, command: "move", args: "up" }, /args/],
    [{ ...COMMAND, command: "newGame", args: [{ size: 99 }] }, /size.*99/],
  ]) {
    expect((await ask(page, message)).error).toMatch(cause);
  }
  expect((await ask(page, { ...COMMAND, command: "state" })).result).toEqual(before);
});

for (const query of ["", "&parent=https://other.example", "&parent=*"]) {
  test(`with "${query}" the frame neither obeys nor tells this parent`, async ({
    page,
    site,
    host,
  }) => {
    const game = await frameIn(host, page, `${site.url}?rules=relentless${query}`);
    await expect(game.element.getByText("Click the board")).toBeVisible();
    await post(page, { ...COMMAND, command: "move", args: ["up"] });
    await game.play(1);
    // Messages keep their order, so this one's arrival shows that the others have had their turn.
    await game.run(() =>
      addEventListener("message", ({ data }) => data === "last" && parent.postMessage(data, "*")),
    );
    await post(page, "last");
    await expect.poll(() => page.evaluate(() => heard)).toEqual(["last"]);
    expect(await game.moves()).toBe(1);
  });
}

test("another window of the parent's origin is not obeyed", async ({ page, site, host }) => {
  const game = await frameIn(host, page, `${site.url}?rules=relentless&parent=${host.origin}`);
  await page.evaluate(() => document.body.append(document.createElement("iframe")));
  const move = { ...COMMAND, command: "move", args: ["up"] };
  await page.frames()[2].evaluate((message) => parent.frames[0].postMessage(message, "*"), move);
  await ask(page, { ...COMMAND, command: "state" });
  expect(await game.moves()).toBe(0);
});

test("an unfocused frame asks for a click, and playing never scrolls the parent", async ({
  page,
  site,
  host,
}) => {
  const game = await frameIn(host, page, `${site.url}?rules=relentless`);
  const hint = game.element.getByText("Click the board");
  await expect(hint).toBeVisible();
  await game.board.click();
  await expect(hint).toBeHidden();
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowDown");
  await game.expectSettled();
  expect([await game.moves(), await page.evaluate(() => scrollY)]).toEqual([4, 0]);
});

test("the single file plays in the strictest sandbox, with no other request", async ({
  page,
  site,
  host,
}) => {
  site.folder = "dist";
  const address = `${site.url}2048.html?lang=de&parent=${host.origin}`;
  const game = await frameIn(host, page, address, 'sandbox="allow-scripts"');
  expect((await ask(page, { ...COMMAND, command: "newGame", args: [{ size: 5 }] })).result).toBe(
    null,
  );
  await game.play(4);
  await game.menu("Meine Spiele", "Verlauf");
  await expect(game.dialog).toContainText("5×5");
  await game.button("close").click();
  await expect(game.dialog).toBeHidden();
  expect(site.requests).toEqual(["2048.html"]);
});
