import { readFileSync } from "node:fs";
import { expect, Game, snippet, test } from "./fixtures.mjs";

const CORS = { "access-control-allow-origin": "*" };

test("the one-tag snippet plays from another origin, and reports the score", async ({
  game,
  page,
  site,
  host,
}) => {
  site.headers = CORS;
  await host.show(snippet("heading", site));
  const { score } = await (await game.ready()).play(Number.POSITIVE_INFINITY);
  await expect(page.locator("output")).toHaveText(`You scored ${score}`);
  await expect(page.getByRole("heading")).toHaveText("Tides");
  await expect(game.button("new").locator("svg")).toHaveCSS("background-color", "rgb(11, 92, 138)");
  await game.menu("Share");
  await game.unfoldShare();
  await expect(game.dialog.getByRole("textbox", { name: "Replay" })).toHaveValue(
    new RegExp(`^${site.url}#record=`),
  );
  await game.press("Escape");
  await game.run((element) => element.setAttribute("share-url", "https://portal.example/?game=7"));
  await game.menu("Share");
  await game.unfoldShare();
  await expect(game.dialog.getByRole("textbox", { name: "Challenge" })).toHaveValue(
    /^https:..portal.example..game=7&seed=/,
  );
});

test("it loads under a strict policy, with a wrong type for its wasm", async ({
  game,
  page,
  site,
  host,
}) => {
  site.headers = CORS;
  site.types = { ".wasm": "application/octet-stream" };
  const allowed = new URL(site.url).origin;
  const policy = `default-src 'none'; script-src ${allowed} 'wasm-unsafe-eval'; connect-src ${allowed}`;
  host.headers = { "content-security-policy": policy };
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      violations.push(event.violatedDirective),
    );
  });
  await host.show(
    `<script type="module" src="${site.url}game-2048.js"></script><game-2048 lang="fr"></game-2048>`,
  );
  await (await game.ready()).play(3);
  await game.menu("Mes parties", "Historique");
  await game.expectSettled();
  expect(await page.evaluate(() => violations.filter((it) => it !== "img-src"))).toEqual([]);
});

test("it takes no focus, ignores the page's CSS and fits its box", async ({ game, page }) => {
  const hostile =
    "html{font-size:62.5%} body{font:italic 40px/3 serif;color:red;letter-spacing:9px;direction:rtl;text-transform:uppercase} div,button{display:none}";
  await game.embed("<input autofocus><section><game-2048 seed=1></game-2048></section>");
  await expect(page.locator("body > input")).toBeFocused();
  expect((await game.element.boundingBox()).height).toBe(580);
  const style = (css) =>
    page
      .locator("section")
      .first()
      .evaluate((box, css) => box.setAttribute("style", css), css);
  await style("position:fixed;left:0;top:0;width:300px;height:0");
  await style("position:fixed;left:0;top:0;width:300px;height:260px");
  expect(await game.element.boundingBox()).toEqual({ x: 0, y: 0, width: 300, height: 260 });
  const plain = await game.element.screenshot();
  await page.addStyleTag({ content: hostile });
  expect((await game.element.screenshot()).equals(plain)).toBe(true);
  await page.addStyleTag({
    content: "game-2048{--font:monospace} game-2048::part(heading){color:blue}",
  });
  await expect(game.board).toHaveCSS("font-family", "monospace");
  await expect(page.getByRole("heading")).toHaveCSS("color", "rgb(0, 0, 255)");
});

test("a removed element leaves no listener and no timer, even in mid-replay", async ({
  game,
  page,
  context,
}) => {
  await page.addInitScript(() => {
    window.timers = new Set();
    const { setTimeout: set, clearTimeout: clear } = window;
    window.setTimeout = (work, delay) => {
      const timer = set(() => [timers.delete(timer), work()], delay);
      timers.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => [timers.delete(timer), clear(timer)];
  });
  const devtools = await context.newCDPSession(page);
  const listeners = async () => {
    const types = [];
    for (const expression of ["window", "document", "visualViewport", "window.kept"]) {
      const { objectId } = (await devtools.send("Runtime.evaluate", { expression })).result;
      const found = await devtools.send("DOMDebugger.getEventListeners", { objectId });
      types.push(...found.listeners.map(({ type }) => type));
    }
    return types.filter((type) => /key|stor|game|page|resize|visib/.test(type));
  };
  await game.embed('<game-2048 keys="page"></game-2048>');
  const played = await game.play(999);
  await game.menu("Analysis");
  await game.dialog.getByRole("slider").fill("0");
  await game.choose("Play");
  await game.run((element) => Object.assign(window, { kept: element }));
  expect(await listeners()).toEqual(expect.arrayContaining(["keydown", "gamepadconnected"]));
  expect(await page.evaluate(() => [kept.remove(), timers.size][1])).toBe(0);
  expect(await listeners()).toEqual([]);
  await page.evaluate(() => document.body.append(kept));
  expect(await (await game.ready()).state()).toEqual(played);
  await expect(game.dialog).toBeHidden();
});

test("the storage snippet holds the game in place of the site's library", async ({
  game,
  page,
  site,
  host,
}) => {
  site.headers = CORS;
  await host.show(snippet("game.storage", site));
  const played = await (await game.ready()).play(12);
  expect(await (await game.reload()).state()).toEqual(played);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

const hosted = (load, save = "") => `<game-2048 size="6"></game-2048><script>
  window.saves = [];
  document.querySelector("game-2048").storage = {
    async load() { ${load} },
    async save(text) { saves.push(text); ${save} },
  };</script>`;
const saves = (page) => page.evaluate(() => saves);

test("saves are coalesced, one at a time, and the last is never lost", async ({ game, page }) => {
  await game.embed(hosted("return null", "await new Promise((done) => { window.finish = done })"));
  await expect.poll(() => saves(page)).toHaveLength(1);
  for (let burst = 0; burst < 5; burst++) await game.play(20);
  const played = await game.state();
  await game.run((element) => element.remove());
  expect(await saves(page)).toHaveLength(1);
  await page.evaluate(() => finish());
  const texts = await saves(page);
  expect(texts).toHaveLength(2);
  await game.embed(hosted(`return ${JSON.stringify(texts[1])}`));
  expect(await game.state()).toEqual(played);
});

for (const [fault, load] of Object.entries({
  fails: "throw 1",
  hangs: "await skipAhead(); await new Promise(() => {})",
})) {
  test(`if the host's load ${fault}, play starts unsaved and nothing is overwritten`, async ({
    game,
    page,
  }) => {
    await page.clock.install();
    await page.exposeFunction("skipAhead", () => page.clock.fastForward(10_000));
    await game.embed(hosted(load));
    await expect(game.status).toContainText("not being saved");
    await game.play(5);
    await game.run((element) => document.body.append(element));
    expect([await game.moves(), await saves(page)]).toEqual([5, []]);
  });
}

test("the host's damaged text is kept aside, and its refusal to save is told", async ({
  game,
  page,
}) => {
  await game.embed(hosted("return '{\"cut sh'", "throw 1"));
  await expect(game.status).toContainText(/damaged.*not being saved/);
  expect(Object.values(JSON.parse((await saves(page))[0]))).toContain("text=%7B%22cut+sh");
});

test("the example portal lists the scores of its two games, highest first", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}example/index.html`);
  const scores = [];
  for (const heading of ["Squall", "Tides"]) {
    const game = await new Game(page, site, `[heading=${heading}]`).ready();
    scores.push((await game.play(Number.POSITIVE_INFINITY)).score);
  }
  const expected = scores.sort((one, other) => other - one).map(String);
  await expect(page.locator("td:nth-child(2)")).toHaveText(expected);
});

test("the manifest and the docs name the members and attributes that the element has", async ({
  game,
}) => {
  const manifest = JSON.parse(readFileSync("www/npm/custom-elements.json", "utf8"));
  const { members, attributes, cssParts } = manifest.modules[0].declarations[0];
  const names = (list) => list.map((it) => it.name).sort();
  const actual = await (await game.open()).run((element) => ({
    members: Object.getOwnPropertyNames(element.constructor.prototype).filter(
      (it) => !/Callback|constructor/.test(it),
    ),
    // The site's page passes a link on in a `data-` attribute, which is not public.
    attributes: element.constructor.observedAttributes.filter((it) => !it.startsWith("data-")),
    parts: [
      ...new Set([...element.shadowRoot.querySelectorAll("[part]")].map((it) => it.part.value)),
    ],
  }));
  expect(names(members)).toEqual(actual.members.sort());
  expect(names(attributes)).toEqual([...actual.attributes].sort());
  expect(names(cssParts)).toEqual(actual.parts.sort());
  const docs = readFileSync("docs/embedding.md", "utf8");
  expect(
    names([...members, ...attributes, ...cssParts]).filter((name) => !docs.includes(`\`${name}`)),
  ).toEqual([]);
});
