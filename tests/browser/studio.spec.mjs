import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { loadAxe } from "./axe.mjs";
import { expectOfflineCopy } from "./caches.mjs";
import { expect, Game, NO_MOTION, test } from "./fixtures.mjs";
import { button, downloaded, field, openStudio, photograph } from "./studio.mjs";

test.use(NO_MOTION);

const jsonFile = (text) => ({
  name: "a.json",
  mimeType: "application/json",
  buffer: Buffer.from(text),
});

function upload(host, path) {
  host.folder = "nowhere";
  const files = Object.entries(unzipSync(readFileSync(path)));
  host.pages = Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes)]));
}

async function expectCakes(game) {
  await game.ready();
  await expect(game.element.getByRole("heading")).toHaveText("Café Rosa");
  await game.run((element) => element.newGame({ board: "2,4,0/0,0,0/8,8,0" }));
  await expect(game.board.getByRole("gridcell", { name: "Scone" })).toBeVisible();
  await game.run((element) => element.newGame({ size: 4, seed: "1" }));
  await game.run((element) => {
    while (!element.state.won) ["left", "down", "right", "up"].some((way) => element.move(way));
  });
  await expect(game.status).toContainText("Baked!");
}

async function makeCakes(page) {
  await field(page, "Title").fill("Café Rosa");
  await page.getByLabel("The tile that wins").selectOption("16");
  await field(page, "Emoji or word of tile 2").fill("🥯");
  await field(page, "Name of tile 2").fill("Scone");
  await field(page, "At a win").fill("Baked!");
}

test("an edition is made, and each of its downloads plays", async ({ game, page, site, host }) => {
  await openStudio(page, site);
  await makeCakes(page);
  await field(page, "Picture of tile 4").setInputFiles(await photograph(page, "IMG_1.jpg"));
  await field(page, "Icon").setInputFiles("www/editions/examples/bakery/logo.svg");
  await expect(page.getByText("pictures make it too large")).toBeVisible();
  await button(page, "GameDistribution").click();
  await expect(page.locator("#notice")).toContainText("enter the game id");
  await page.keyboard.type("abc123");
  const paths = {};
  const portals = ["itch.io", "CrazyGames", "Poki", "Yandex Games", "GameDistribution"];
  for (const name of ["Edition file", "One HTML file", "Website (zip)", ...portals])
    paths[name] = await downloaded(page, name);
  const { tiles } = JSON.parse(readFileSync(paths["Edition file"], "utf8"));
  const size = await page.evaluate(async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return [width, height];
  }, tiles[4].image);
  expect(size).toEqual([224, 224]);
  const snippet = await field(page, "Snippet").inputValue();

  await page.route(/^https:/, (route) => route.abort());
  await page.goto(pathToFileURL(paths["One HTML file"]).href);
  await expectCakes(game);
  host.pages["cafe-rosa.html"] = readFileSync(paths["One HTML file"]);
  await host.show(snippet);
  await expectCakes(new Game(page.frames()[1]));
  for (const name of ["Website (zip)", ...portals]) {
    upload(host, paths[name]);
    await page.goto(host.url);
    await expectCakes(game);
    expect(await page.title()).toBe("Café Rosa");
    expect(await page.locator("[rel=icon]").getAttribute("href")).toMatch(
      /own-icon-\w+.png|image\/png/,
    );
  }
  expect(await page.evaluate(() => GD_OPTIONS.gameId)).toBe("abc123");
});

test("a small edition gets a link, and a snippet that needs no upload", async ({
  page,
  site,
  host,
  stranger,
}) => {
  await openStudio(page, site);
  await makeCakes(page);
  await expectCakes(await stranger((await field(page, "Link").inputValue()).replace(site.url, "")));
  const snippet = await field(page, "Snippet").inputValue();

  await page.setViewportSize({ width: 667, height: 331 });
  await host.show(snippet);
  await expectCakes(new Game(page.frames()[1]));
  expect((await page.locator("iframe").boundingBox()).height).toBeLessThan(331);
});

test.describe("the website", () => {
  test.use({ serviceWorkers: "allow" });

  test("keeps its edition offline", async ({ game, page, site, host }) => {
    await openStudio(page, site);
    await makeCakes(page);
    upload(host, await downloaded(page, "Website (zip)"));
    await page.goto(host.url);
    await expectOfflineCopy(page);
    await host.stop();
    await page.goto(`${host.url}?again`);
    await expectCakes(game);
  });
});

/** A hash of a file, or of each file in a zip. Two zips differ in their dates. */
function contentsOf(path) {
  const bytes = readFileSync(path);
  const files = Object.entries(path.endsWith(".zip") ? unzipSync(bytes) : { bytes });
  return files.map(([name, it]) => [name, createHash("sha1").update(it).digest("hex")]);
}

test("the studio and the build make the same files from the same edition", async ({
  page,
  site,
}) => {
  site.folder = "target/next-build/dist/site";
  await openStudio(page, site);
  const settings = JSON.parse(readFileSync("tests/data/publisher.json", "utf8"));
  settings.icon = `data:image/png;base64,${readFileSync(settings.icon, "base64")}`;
  await field(page, "Open a file").setInputFiles(jsonFile(JSON.stringify(settings)));
  await expect(field(page, "Title")).toHaveValue(settings.title);
  for (const [name, path] of [
    ["One HTML file", "2048.html"],
    ["Website (zip)", "site.zip"],
    ["Poki", "portals/poki.zip"],
  ]) {
    const [ours, built] = [await downloaded(page, name), `target/next-build/dist/${path}`].map(
      (it) => contentsOf(it),
    );
    expect(ours, name).toEqual(built);
  }
});

test("the draft survives a reload, reaches a second tab, and comes back after an example", async ({
  page,
  site,
  context,
}) => {
  const preview = await openStudio(page, site);
  const other = await context.newPage();
  await openStudio(other, site);
  await makeCakes(page);
  await expect(field(other, "At a win")).toHaveValue("Baked!");
  await openStudio(page, site);
  await expect(preview.board.getByRole("gridcell", { name: "Scone" })).toBeVisible();
  for (const name of ["Bakery", "Space"]) {
    await button(page, name).click();
    await expect(preview.element.getByRole("heading")).toHaveText(name);
  }
  await field(page, "Title").fill("Stars");
  await button(page, "Towns").click();
  await expect(field(other, "Title")).toHaveValue("Towns");
  await openStudio(page, site);
  const drafts = page.getByLabel("Your other drafts");
  await expect(drafts.getByRole("option")).toHaveText(["Stars", "Café Rosa"]);
  await drafts.selectOption("Café Rosa");
  await button(page, "Open this draft").click();
  await expect(drafts.getByRole("option")).toHaveText(["Stars"]);
  await expect(field(page, "Title")).toHaveValue("Café Rosa");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a file opens again with the pictures beside it, and a bad one changes nothing", async ({
  page,
  site,
}) => {
  await openStudio(page, site);
  const [open, notice] = [field(page, "Open a file"), page.locator("#notice")];
  await open.setInputFiles(
    ["edition.json", "egg.svg"].map((it) => `www/editions/examples/bakery/${it}`),
  );
  await expect(notice).toContainText(/pictures are missing: .*cookie\.svg/);
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveAccessibleName(
    "Remove: Picture of tile 2",
  );
  await open.setInputFiles(jsonFile('{"goal": 5}'));
  await expect(notice).toContainText("a.json cannot be opened. “goal” must be");
  await open.setInputFiles(jsonFile(Buffer.from('{"title": "Bäckerei"}', "latin1")));
  await expect(notice).toContainText("a.json cannot be opened. It is not saved as UTF-8.");
  await field(page, "Logo").setInputFiles({
    name: "a.png",
    mimeType: "image/png",
    buffer: Buffer.from("no"),
  });
  await expect(notice).toContainText("a.png is not a picture");
  await expect(field(page, "Title")).toHaveValue("Bakery");

  await open.setInputFiles(jsonFile('{"title": "Tea", "palette": {"--accent": "bleu"}}'));
  await expect(notice).toContainText("left out: “palette.--accent” must be a colour");
  await expect(field(page, "Title")).toHaveValue("Tea");
});

test("the snippet's address is made whole, however it is typed, and is kept", async ({
  page,
  site,
}) => {
  await openStudio(page, site);
  const [address, snippet] = [page.getByLabel("The address where"), field(page, "Snippet")];
  for (const [typed, source] of [
    ["rosa.example/game/", "https://rosa.example/game/"],
    [" WWW.Rosa.example ", "https://www.rosa.example/"],
    ["rosa.example:8080/my game/a.html", "https://rosa.example:8080/my%20game/a.html"],
    ["//rosa.example/", "https://rosa.example/"],
    ["“http://rosa.example/”", "http://rosa.example/"],
    ["https//rosa.example/", "https://rosa.example/"],
    ["/games/tea/", "/games/tea/"],
    ["tea.html", "tea.html"],
    ["bäckerei.example/spiel/", "https://xn--bckerei-5wa.example/spiel/"],
  ]) {
    await address.fill(typed);
    expect(await snippet.inputValue()).toContain(`src="${source}?keys=focus"`);
  }
  await openStudio(page, site);
  await expect(address).toHaveValue("bäckerei.example/spiel/");
  await address.fill("C:\\Users\\game");
  await expect(page.locator("#snippet-note")).toContainText("not a web address");
});

test("a link's players keep their games when its title changes", async ({
  page,
  site,
  stranger,
}) => {
  await openStudio(page, site);
  const openLink = async (title) => {
    await field(page, "Title").fill(title);
    const link = await field(page, "Link").inputValue();
    return (await stranger(link.replace(site.url, "?lang=en"))).reload();
  };
  await (await openLink("Tea")).play(4);
  expect(await (await openLink("High tea")).moves()).toBe(4);
  await button(page, "Blank").click();
  await expect(field(page, "Title")).toBeEmpty();
  expect(await (await openLink("Coffee")).moves()).toBe(0);
});

test("the owner can switch the coach off", async ({ page, site, stranger }) => {
  const preview = await openStudio(page, site);
  await page.getByLabel("Offer the coach").uncheck();
  await expect(preview.button("hint")).toBeHidden();
  const game = await stranger((await field(page, "Link").inputValue()).replace(site.url, ""));
  await expect(game.run((element) => element.hint())).rejects.toThrow(/coach/);
  await game.menu();
  await expect(game.dialog).not.toContainText(/Analysis|Watch the coach/);
});

test("the preview shows the win text, though its game does not count", async ({ page, site }) => {
  const preview = await openStudio(page, site);
  await makeCakes(page);
  await button(page, "One move from a win").click();
  await page.keyboard.press("ArrowRight");
  await expect(preview.status).toContainText("Baked!");
});

test("it speaks the browser's language or a chosen one, errors too, and each fits a phone", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ locale: "de-AT", viewport: { width: 320, height: 568 } });
  const table = (code) => JSON.parse(readFileSync(`www/studio/texts/${code}.json`, "utf8"));
  await openStudio(page, site);
  await field(page, table("de").title).fill("Tee");
  await field(page, table("de").open).setInputFiles(jsonFile("[]"));
  await expect(page.locator("#notice")).toContainText(table("de")["not-an-object"]);
  for (const code of "ar es fr hi ja ko pt ru tr zh de en".split(" ")) {
    await page.locator("#page-language").selectOption(code);
    await expect(field(page, table(code).title)).toHaveValue("Tee");
    await expect(page.locator("html")).toHaveAttribute("dir", code === "ar" ? "rtl" : "ltr");
    expect(await page.evaluate(() => document.documentElement.scrollWidth), code).toBe(320);
  }
  await openStudio(page, site);
  expect(await page.title()).toBe("Make your own 2048");
  await page.close();
});

test("low contrast gets a warning, which goes when it is mended", async ({ page, site }) => {
  await openStudio(page, site);
  const warnings = page.locator("#warnings");
  await field(page, "Text").fill("#dddddd");
  await expect(warnings).toHaveText(
    /^The text is hard to read on the page.*is 1.27 and needs 4.5.$/,
  );
  await field(page, "Page").fill("#101820");
  await expect(warnings).toBeEmpty();
  await field(page, "Colour of tile 8").fill(await field(page, "Board").first().inputValue());
  await expect(warnings).toContainText("Tile 8 is hard to see on the board");
});

test("it fits a small phone, passes axe, and works by keyboard", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openStudio(page, site);
  const tabTo = async (target) => {
    // A locator would search the whole page again after every press.
    const element = await target.elementHandle();
    for (let presses = 0; presses < 150; presses++) {
      if (await element.evaluate((it) => it === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`${target} cannot be reached`);
  };
  await tabTo(button(page, "Bakery"));
  await page.keyboard.press("Enter");
  await expect(field(page, "Title")).toHaveValue("Bakery");
  // Playwright takes a moment to start catching file choosers, so it is asked well before the key.
  const chooser = page.waitForEvent("filechooser");
  await tabTo(field(page, "Picture of tile 2"));
  await page.keyboard.press("Space");
  await chooser;
  await tabTo(button(page, "One HTML file"));
  await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await loadAxe(page);
  const faults = await page.evaluate(async () =>
    (await axe.run({ reporter: "no-passes" })).violations.flatMap(({ id, nodes }) =>
      nodes.map((it) => [id, it.html]),
    ),
  );
  // This rule protects voice control of buttons. A tile is no control, so its label may differ.
  const isTileLabel = ([rule, html]) =>
    rule === "label-content-name-mismatch" && /gridcell/.test(html);
  expect(faults.filter((it) => !isTileLabel(it))).toEqual([]);
});
