import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { countPixels, expect, test } from "./fixtures.mjs";

const START = 'seed="1" board="2,2,8,0/0,0,0,0/0,0,0,0/256,256,0,0"';
const BAKERY = `<game-2048 ${START} edition="editions/bakery/edition.json"></game-2048>`;
const RED =
  "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M0 0h9v9H0' fill='red'/></svg>";

const link = (edition) => `#edition=${deflateSync(JSON.stringify(edition)).toString("base64url")}`;
const tile = (within, value) => within.locator(`[data-val='${value}']`).first();
const face = (tile) =>
  tile.evaluate((it) => {
    const { content, backgroundImage } = getComputedStyle(it, "::before");
    return `${content} ${backgroundImage}`;
  });

async function embedEdition(game, edition, attributes = START) {
  game.site.pages["own.json"] =
    typeof edition === "string" || Buffer.isBuffer(edition) ? edition : JSON.stringify(edition);
  await game.embed(`<game-2048 ${attributes} edition="own.json"></game-2048>`);
}

test("an edition is drawn, spoken and won as its file says", { tag: "@quick" }, async ({
  game,
}) => {
  await game.embed(BAKERY);
  await expect(game.element.getByRole("heading")).toHaveText("Bakery");
  await expect(game.board.getByRole("gridcell", { name: "Egg" })).toHaveCount(2);
  expect(await face(tile(game.board, 2))).toContain("editions/bakery/egg.svg");
  const legend = game.element.getByRole("list", { name: "What merges into what" });
  await expect(legend.getByRole("img")).toHaveCount(9);
  await game.board.click();
  await game.press("ArrowLeft");
  await expect(game.element.locator(".spoken")).toContainText(
    /Made Cookie, Wedding cake\. New (Egg|Cookie) at/,
  );
  await expect(game.status).toContainText("You made Wedding cake!");
  await game.expectSettled();
  await expect(tile(game.board, 4)).toHaveAccessibleName("Cookie");
  await game.press("1");
  await expect(game.element.locator(".spoken")).toContainText("Row 1: Cookie, Croissant,");
});

test("beside the board, the legend fills its column and stays by the tip", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await game.embed(BAKERY.replace(START, 'style="width: 100vw; height: 100vh"'));
  const box = (selector) => game.element.locator(selector).first().boundingBox();
  const [legend, step, tip] = [await box(".legend"), await box(".sample"), await box(".tip")];
  expect(step.width).toBeCloseTo(legend.width / 9 / 1.2, 0);
  expect(legend.y - tip.y - tip.height).toBeLessThan(12);
});

test("the dialogs, the coach's hints and shared pictures use the edition too", async ({
  game,
  page,
}) => {
  await embedEdition(game, {
    title: "Tea",
    tiles: { 2: { image: RED, label: "Leaf" }, 256: { text: "Pot, 10" }, 512: { text: "Urn" } },
  });
  await game.button("hint").click();
  await expect(game.element.locator(".caption")).toContainText(/Pot, 10|Urn/);
  await game.run((element) => element.move("down"));
  await game.menu("History");
  await expect(game.dialog.getByRole("img", { name: "Top tile Pot, 10" })).toBeVisible();
  await game.press("Escape");
  await game.menu("Share");
  await expect(game.dialog.getByRole("cell", { name: "Leaf" }).first()).toBeVisible();
  await game.unfoldShare();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.dialog.getByRole("button", { name: /picture/i }).click(),
  ]);
  const red = await countPixels(page, readFileSync(await download.path()), 0xff0000ff);
  expect(red.matching).toBeGreaterThan(2000);
  await game.run((element) => element.move("left"));
  await expect(game.dialog).toContainText("My score in Tea is");
});

test("its colours hold on a dark system, and another theme replaces all of them", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await embedEdition(
    game,
    { palette: { "--page-background": "#ffeeee", "--tile-2-background": "#00ff00" } },
    `${START} theme="dark"`,
  );
  const colours = () =>
    game.run(({ shadowRoot }) => {
      const [frame, two] = [".frame", ".tile"].map((it) =>
        getComputedStyle(shadowRoot.querySelector(it)),
      );
      return [frame.backgroundColor, frame.color, two.backgroundColor]
        .join(" ")
        .replaceAll("rgb", "");
    });
  const [own, stark] = [
    "(255, 238, 238) (67, 53, 42) (0, 255, 0)",
    "(0, 0, 0) (255, 255, 255) (255, 255, 255)",
  ];
  expect(await colours()).toBe(own);
  await page.emulateMedia({ contrast: "more" });
  await expect.poll(colours).toBe(stark);
  await game.set("Dark");
  expect(await colours()).toBe("(28, 26, 24) (242, 235, 224) (87, 80, 74)");
  await game.set("Classic");
  expect(await colours()).toBe(own);
  await game.set("High contrast");
  expect(await colours()).toBe(stark);
});

test("a missing picture shows its number, even where numbers are off", async ({ game }) => {
  await embedEdition(game, {
    numbers: "none",
    tiles: { 2: { image: "gone.png" }, 8: { image: RED } },
  });
  expect(await face(tile(game.board, 2))).toBe("none none");
  await expect(tile(game.board, 2)).toHaveCSS("-webkit-text-fill-color", "rgb(43, 33, 24)");
  await expect(tile(game.board, 8)).toHaveCSS("-webkit-text-fill-color", "rgba(0, 0, 0, 0)");
});

test("a bad file is named, the plain game plays, and a good one takes the notice away", async ({
  game,
}) => {
  for (const [file, cause] of [
    ['{"title": "Tea",}', "not JSON: trailing comma at line 1"],
    [{ title: "Tea", tiles: { 2: { img: "a" } } }, "“tiles.2.img” is none of"],
    [Buffer.from('{"title": "Bäckerei"}', "latin1"), "not saved as UTF-8"],
    ["", "own.json answered HTTP 404"],
    [Buffer.alloc(30_000_000, " "), "the limit is 2,000,000 bytes"],
  ]) {
    await embedEdition(game, file, 'without="saving"');
    await expect(game.status).toContainText(cause);
    await expect(game.element.getByRole("heading")).toHaveText("2048");
  }
  expect((await game.play(3)).moves).toBe(3);
  await game.run((element) => Object.assign(element, { edition: { title: "Tea" } }));
  await expect(game.element.getByRole("heading")).toHaveText("Tea");
  await expect(game.status).toBeEmpty();
});

test("a schema and a goal with a fraction are read, and a bad colour is left out alone", async ({
  game,
}) => {
  for (const colour of ["#a0405", "bleu"]) {
    const palette = `{"--accent": "${colour}", "--page-background": "#ffeeee"}`;
    await embedEdition(
      game,
      `{"$schema": "a.json", "title": "Tea", "goal": 512.0, "palette": ${palette}}`,
      "",
    );
    await expect(game.status).toContainText(
      `A part of the edition is left out: “palette.--accent” must be a colour such as #a0405a, not “${colour}”.`,
    );
    await expect(game.element.getByRole("heading")).toHaveText("Tea");
    await expect(game.element.locator(".tip")).toContainText("512");
    await expect(game.element.locator(".frame")).toHaveCSS(
      "background-color",
      "rgb(255, 238, 238)",
    );
    await expect(game.button("new").locator("svg")).toHaveCSS(
      "background-color",
      "rgb(168, 72, 26)",
    );
  }
});

const playToWin = (game) =>
  game.run((element) => {
    while (!element.state.won) ["left", "down", "right", "up"].some((way) => element.move(way));
  });

test("only a game that counts, at the edition's own goal, shows its win text", async ({
  game,
  page,
}) => {
  const texts = { "*": { won: "Prize: CAKE" } };
  const edition = link({ goal: 32, texts });
  const expectNoPrize = async () => {
    await expect.poll(async () => (await game.state()).won).toBe(true);
    expect(await game.element.locator(".message").textContent()).not.toContain("Prize");
  };
  for (const address of [`?board=16,16,0/0,0,0/0,0,0${edition}`, `?goal=16${link({ texts })}`]) {
    await playToWin(await game.open(address));
    await expectNoPrize();
  }
  await (await game.open(`?lang=en${edition}`)).run((element) => element.newGame({ size: 4 }));
  await game.menu("Watch the coach", "Flat out");
  await expectNoPrize();
  await page.keyboard.press("Shift");
  await expectNoPrize();
  await game.run((element) => element.newGame({ seed: "1" }));
  await playToWin(game);
  await expect(game.status).toContainText("Prize: CAKE");
  await expect((await game.reload()).element.locator(".tip")).toHaveText("Prize: CAKE");
});

test("its goal is won once through undo and reload, and the statistics count it", async ({
  game,
}) => {
  await embedEdition(game, { goal: 32, tiles: { 32: { label: "Cake" } } }, 'seed="1"');
  await playToWin(game);
  await game.run((element) => element.undo());
  const heard = await (await game.reload()).listen();
  await playToWin(game);
  expect(await heard()).toEqual(["move", "change"]);
  await game.menu("Statistics");
  await expect(game.dialog.locator(".figures")).toContainText(/Wins1/);
  await expect(game.dialog).toContainText("Fastest Cake without help");
});

test("games from a link with no id are found from its successors, whatever their titles", async ({
  game,
}) => {
  await (await game.open(link({ title: "Tea" }))).play(4);
  for (const title of ["Tea", "High tea"]) {
    await game.open(link({ id: "rosa", title }));
    await expect(game.element.getByRole("heading")).toHaveText(title);
    expect(await game.moves()).toBe(4);
  }
});

test("a file as Notepad saves it reads the same", async ({ game }) => {
  for (const encoding of ["utf8", "utf16le"]) {
    await embedEdition(game, Buffer.from('\ufeff{\r\n"title": "Çay"\r\n}', encoding));
    await expect(game.element.getByRole("heading")).toHaveText("Çay");
  }
});

test("changing or removing the edition leaves the game and its dialog as they are", async ({
  game,
}) => {
  await game.embed(BAKERY);
  const played = await game.run((element) => [element.move("down"), element.record][1]);
  await game.menu("Share");
  await game.run((element) => Object.assign(element, { edition: "editions/towns/edition.json" }));
  await expect(tile(game.dialog, 2)).toHaveAccessibleName("Tent");
  await game.run((element) => element.removeAttribute("edition"));
  await expect(tile(game.dialog, 2)).toHaveAccessibleName("2");
  await expect(game.element.locator(".legend")).toHaveCount(0);
  expect([await game.record(), await face(tile(game.board, 2))]).toEqual([played, "none none"]);
});

test("its texts are only text, in the player's language or one that the game lacks", async ({
  game,
}) => {
  const markup = '<img src=x>"}{count}$&';
  const texts = { en: { tip: markup }, it: { tip: "Unisci" }, "*": { over: "Fin" } };
  await embedEdition(game, { title: markup, goal: 16, tiles: { 16: { text: markup } }, texts }, "");
  await expect(game.element.locator(".tip")).toHaveText(markup);
  await expect(game.element.getByRole("heading")).toHaveText(markup);
  await expect(game.element.locator("img")).toHaveCount(0);
  for (const [lang, tip] of [
    ["it", "Unisci"],
    ["fr", markup],
  ]) {
    await game.run((element, lang) => Object.assign(element, { lang }), lang);
    await expect(game.element.locator(".tip")).toContainText(tip);
  }
  await expect(game.element.locator(".tip")).toContainText("flèches");
  await game.run((element) => element.newGame({ size: 3 }));
  await game.play(Number.POSITIVE_INFINITY);
  await expect(game.status).toContainText("Fin");
});

test("an edition from a link is labelled as somebody else's, and shared links carry it", async ({
  game,
  page,
  stranger,
}) => {
  const edition = link({ title: "Tea", tiles: { 2: { text: "🌱" } } });
  await (await game.open()).play(6);
  await game.open(`?lang=en${edition}`);
  expect(await game.moves()).toBe(0);
  await game.play(4);
  await expect(game.element.getByText("Somebody’s edition")).toBeVisible();
  await game.menu("Share");
  await game.unfoldShare();
  const shared = await game.dialog.getByRole("textbox", { name: "Challenge" }).inputValue();
  const friend = await stranger(shared.replace(game.site.url, ""));
  await expect(friend.element.getByRole("heading")).toHaveText("Tea");
  expect((await friend.state()).kind).toBe("challenge");
  await friend.button("new").click();
  await expect.poll(() => friend.page.url()).toBe(game.site.url + edition);
  expect(await page.title()).toBe("Tea");

  await game.open("?lang=en#");
  await expect(game.element.getByText("Somebody’s edition")).toHaveCount(0);
  expect([await page.title(), await game.moves()]).toEqual(["2048", 6]);
});

test("a link's edition can make no request", async ({ game, host, site }) => {
  const spy = `${host.url}spy.png`;
  const drawing = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'><image href='${spy}'/></svg>`;
  for (const [edition, told] of [
    [{ logo: spy }, "“logo” must be inside the link"],
    [{ tiles: { 2: { image: "spy.png" } } }, "“tiles.2.image” must be inside the link"],
    [{ palette: { "--accent": `url(${spy})` } }, "“palette.--accent” must be a colour"],
    [{ title: " ".repeat(200_000) }, "cut short or changed"],
    [{ title: "Drawn", logo: drawing }, "Drawn"],
  ]) {
    await game.open(link(edition));
    await expect(game.element).toContainText(told);
  }
  expect([...host.requests, ...site.requests.filter((it) => /spy/.test(it))]).toEqual([]);
});

test("the plain game fetches nothing of editions or the studio", async ({ game, site }) => {
  await (await game.open()).menu("History");
  expect(site.requests.filter((it) => /edition|studio/.test(it))).toEqual([]);
});
