import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { loadAxe } from "./axe.mjs";
import { expectCached } from "./caches.mjs";
import { expect, Game, NO_MOTION, test } from "./fixtures.mjs";

test.use(NO_MOTION);

async function openStudio(page, site) {
  await page.goto(`${site.url}studio/`);
  await expect(page.locator("#steps")).not.toHaveAttribute("inert");
  return new Game(page, site).ready();
}

const field = (page, name) => page.getByLabel(name, { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

function upload(host, path) {
  host.folder = "nowhere";
  const files = Object.entries(unzipSync(readFileSync(path)));
  host.pages = Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes)]));
}

/** A photograph as a camera makes it: large, and hard to compress. */
async function photograph(page, name) {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
    const pixels = new ImageData(1600, 1200);
    for (let at = 0; at < pixels.data.length; at++)
      pixels.data[at] = at % 4 === 3 ? 255 : (at * at) % 251;
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  return { name, mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
}

async function expectCakes(game) {
  await game.ready();
  await expect(game.element.getByRole("heading")).toHaveText("Café Rosa");
  await game.run((element) => element.newGame({ board: "2,4,0/0,0,0/8,8,0" }));
  await expect(game.board.getByRole("gridcell", { name: "Scone" })).toBeVisible();
  await game.board.click();
  await game.board.press("ArrowLeft");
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
      /own-icon.png|image\/png/,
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
  await page.getByLabel("The address where").fill("rosa.example/game/");
  await expect(field(page, "Snippet")).toHaveValue(/src="https:..rosa.example.game.\?keys=focus"/);
  await host.show(snippet);
  await expectCakes(new Game(page.frames()[1]));
});

test.describe("the website", () => {
  test.use({ serviceWorkers: "allow" });

  test("keeps its edition offline", async ({ game, page, site, host }) => {
    await openStudio(page, site);
    await makeCakes(page);
    upload(host, await downloaded(page, "Website (zip)"));
    await page.goto(host.url);
    for (const file of [/edition\.json/, /edition-\w+\.wasm/, /screens.*wasm/])
      await expectCached(page, file);
    await host.stop();
    await page.goto(`${host.url}?again`);
    await expectCakes(game);
  });
});

test("the studio and the build make the same files from the same edition", async ({
  page,
  site,
}) => {
  site.folder = "target/next-build/dist/site";
  await openStudio(page, site);
  const settings = JSON.parse(readFileSync("tests/data/publisher.json", "utf8"));
  settings.icon = `data:image/png;base64,${readFileSync(settings.icon, "base64")}`;
  await field(page, "Open a file").setInputFiles({
    name: "a.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(settings)),
  });
  await expect(field(page, "Title")).toHaveValue(settings.title);
  for (const [name, path] of [
    ["One HTML file", "2048.html"],
    ["Website (zip)", "site.zip"],
    ["Poki", "portals/poki.zip"],
  ]) {
    const [ours, built] = [await downloaded(page, name), `target/next-build/dist/${path}`].map(
      (it) => readFileSync(it),
    );
    expect(ours.equals(built), name).toBe(true);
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
  for (const title of ["Stars", "Café Rosa"])
    await button(page, `Back to my draft “${title}”`).click();
  await expect(button(page, "Back to my draft “Stars”")).toBeVisible();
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
  await expect(notice).toContainText(/Opened without .*cookie\.svg/);
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveAccessibleName(
    "Remove: Picture of tile 2",
  );
  await open.setInputFiles({
    name: "a.json",
    mimeType: "application/json",
    buffer: Buffer.from('{"goal": 5}'),
  });
  await expect(notice).toContainText("a.json cannot be opened. “goal” must be");
  await field(page, "Logo").setInputFiles({
    name: "a.png",
    mimeType: "image/png",
    buffer: Buffer.from("no"),
  });
  await expect(notice).toContainText("a.png is not a picture");
  await expect(field(page, "Title")).toHaveValue("Bakery");
});

test("pictures that are dropped together fill the tiles in the order of their names", async ({
  page,
  site,
}) => {
  const preview = await openStudio(page, site);
  const dataTransfer = await page.evaluateHandle(
    (svg) => {
      const transfer = new DataTransfer();
      for (const name of ["10 apple_pie.svg", "9-bun.svg"])
        transfer.items.add(new File([svg], name, { type: "image/svg+xml" }));
      return transfer;
    },
    readFileSync("www/editions/examples/bakery/egg.svg", "utf8"),
  );
  await page.locator("h1").first().dispatchEvent("drop", { dataTransfer });
  await expect(preview.board.locator("[data-val='2']")).toHaveAccessibleName("Bun");
  await expect(preview.board.locator("[data-val='4']")).toHaveAccessibleName("Apple pie");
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
