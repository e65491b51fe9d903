// A contest from end to end, against the real server.

import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { loadAxe } from "./axe.mjs";
import { test } from "./contest-server.mjs";
import { COMPASS, expect, Game, NO_MOTION, snippet } from "./fixtures.mjs";
import { clearStorage } from "./stored.mjs";

test.use(NO_MOTION);

/** Under these rules the score is predictable: 2 at the start, and 2 more for each move. */
const COUNTED = ["--rules", "relentless", "--size", "8"];
const SHORT = ["--size", "3"];
/** Long enough for the big screen to refresh, or for the game to retry a failed request. */
const NEXT_REQUEST_MS = 3000;
const MARKUP = "<img src=x onerror=alert(1)>";

async function join(game, link, name = "Team Red") {
  await game.page.goto(link);
  await game.ready();
  await start(game, name);
}

async function start(game, name) {
  await game.dialog.getByLabel("Your name").click();
  await game.page.keyboard.type(name);
  await game.press("Enter");
  await expect(game.dialog).toBeHidden();
}

async function pressToTheEnd(game) {
  while (!(await game.state()).over) await game.press(...COMPASS);
  return game.state();
}

async function handIn(game) {
  await game.button("new").click();
  await game.choose("End it and send my score");
}

const news = (game) => game.dialog.locator(".news");

async function expectAccessible(page) {
  await loadAxe(page);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate(async (tags) => {
    const game = document.querySelector("game-2048")?.shadowRoot;
    for (const animation of (game ?? document).getAnimations()) animation.finish();
    return axe.run({ runOnly: tags, reporter: "no-passes" });
  }, tags);
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

test("a player follows the link, plays without help, reloads, and is ranked", async ({
  game,
  server,
}) => {
  const contest = server.contest(...SHORT, "--attempts", "2");
  await game.page.goto(contest.link);
  await expect(game.dialog).toContainText(/Spring Cup.*3×3 Classic.*2 attempts left/);
  await game.choose("Start");
  await expect(game.dialog).toContainText("Type a name");
  await start(game, "was  sad");
  expect(await game.state()).toMatchObject({ kind: "contest", size: 3, moves: 0 });

  await game.press(...COMPASS);
  const before = await game.state();
  await game.press("u", "t", "Control+z");
  for (const help of ["undo", "hint"]) await expect(game.button(help)).toBeDisabled();
  await expect(game.run((element) => element.hint())).rejects.toThrow("no coach in a contest");
  await game.reload();
  expect(await game.state()).toEqual(before);
  await expect(game.element).toContainText("Your score is sent when the game ends");

  const { score } = await pressToTheEnd(game);
  await expect(news(game)).toContainText("Your result is in.Your rank: 1 of 1");
  await expect(game.dialog).toContainText("1 attempt left");
  expect(await contest.table()).toMatchObject([{ name: "was sad", score }]);

  await game.choose("Start another attempt");
  await expect(game.dialog).toBeHidden();
  expect((await game.state()).seed).not.toBe(before.seed);
  await handIn(game);
  await expect(game.dialog).toContainText("You have no attempts left.");
  await expect(news(game)).toContainText(/^0 points.*Your best: [1-9]/);
  await game.press("Escape");
  await game.menu("History");
  await expect(game.dialog.locator(".games li")).toHaveText([/Contest/]);
});

test("the countdown ends the attempt, and the player sees their neighbours", async ({
  game,
  page,
  server,
  others,
}) => {
  await page.clock.install();
  const contest = server.contest(...COUNTED, "--minutes", "5");
  const moves = [90, 80, 70, 60, 50, 40, 30, 20, 12, 11, 10, 9, 2, 1, 0];
  await others(
    contest,
    Object.fromEntries(moves.map((it) => [it === 9 ? MARKUP : `Team ${it}`, it])),
  );
  await join(game, contest.link);
  await game.press(...COMPASS);
  await page.clock.fastForward("04:00");
  await expect(game.element.getByRole("timer")).toHaveText(/1:00|0:[1-5]\d/);
  await page.clock.fastForward("01:00");
  await expect(news(game)).toContainText("10 pointsYour result is in.Your rank: 13 of 16");
  const names = [
    "Team 90",
    "Team 80",
    "Team 70",
    "Team 10",
    MARKUP,
    "Team Red",
    "Team 2",
    "Team 1",
  ];
  await expect(game.dialog.locator(".ranks bdi")).toHaveText(names);
  await expect(game.dialog.locator("[aria-current]")).toContainText("Team Red");
});

test("a result is kept while the server is down, even across a reload, and is sent later", async ({
  browser,
  server,
}) => {
  const context = await browser.newContext({ serviceWorkers: "allow" });
  await context.clock.install();
  const [contest, game] = [server.contest(...SHORT), new Game(await context.newPage())];
  await join(game, contest.link);
  const isKept = async () => {
    const files = await (await caches.open((await caches.keys())[0])).keys();
    return (
      navigator.serviceWorker.controller && files.filter(({ url }) => /screens-/.test(url)).length
    );
  };
  await expect.poll(() => game.page.evaluate(isKept)).toBe(2);
  await server.stop();
  const { score } = await pressToTheEnd(game);
  await expect(news(game)).toContainText("has not been confirmed yet");
  await game.reload();
  await expect(news(game)).toContainText(
    /not been confirmed.*before the contest closes.*cannot be reached/,
  );
  await server.start();
  await context.clock.fastForward(NEXT_REQUEST_MS);
  await expect(news(game)).toContainText("Your result is in.", { timeout: 15_000 });
  expect(await contest.table()).toMatchObject([{ score }]);
  await context.close();
});

test("an answer that is lost on its way makes no second entry", async ({ game, page, server }) => {
  const contest = server.contest(...COUNTED);
  await join(game, contest.link);
  await game.press(...COMPASS);
  await page.route("**/attempts/*", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await handIn(game);
  await expect(news(game)).toContainText("has not been confirmed yet");
  await expect(news(game)).toContainText("Your rank: 1 of 1");
  expect(await contest.table()).toMatchObject([{ score: 10 }]);
});

test("an element that is moved in its page carries on", async ({ game, server }) => {
  await join(game, server.contest(...SHORT, "--minutes", "5").link);
  await game.press(...COMPASS);
  const before = await game.state();
  await game.run((element) => document.body.append(element));
  await expect(game.element.getByRole("timer")).toBeVisible();
  expect(await game.state()).toEqual(before);
  await pressToTheEnd(game);
  await expect(news(game)).toContainText("Your result is in.");
});

test("a second tab plays on in the same attempt", async ({ game, context, server }) => {
  const contest = server.contest(...SHORT, "--attempts", "1");
  await join(game, contest.link);
  await game.press(...COMPASS);
  const other = await new Game(await context.newPage(), server).open();
  await expect(other.button("undo")).toBeDisabled();
  const { score } = await pressToTheEnd(other);
  await expect(news(other)).toContainText("Your result is in.");
  await expect.poll(async () => (await game.state()).score).toBe(score);
  expect(await contest.table()).toMatchObject([{ score }]);
});

test("the organiser watches, removes, exports and closes, and the big screen follows", async ({
  game,
  context,
  server,
  others,
}) => {
  const contest = server.contest(...COUNTED);
  await context.clock.install();
  const [screen, desk] = [await context.newPage(), await context.newPage()];
  await screen.setViewportSize({ width: 1920, height: 1080 });
  await screen.goto(contest.screen);
  await expect(screen.getByText("No results yet")).toBeVisible();
  await others(contest, { [MARKUP]: 30, "=1+1": 20, Blue: 10 });
  await context.clock.fastForward(NEXT_REQUEST_MS);
  await expect(screen.locator(".rows .name")).toHaveText([MARKUP, "=1+1", "Blue"]);
  await expectAccessible(screen);

  await desk.goto(contest.organiser.slice(0, -1));
  await expect(desk.getByRole("alert")).toContainText("the organiser's link");
  await desk.goto(contest.organiser);
  const [opened] = await Promise.all([
    context.waitForEvent("page"),
    desk.getByRole("link", { name: "Watch: Blue" }).click(),
  ]);
  await expect(new Game(opened).dialog).toContainText("of 10");
  await opened.close();
  await desk.getByRole("button", { name: "Remove" }).first().dblclick({ delay: 100 });
  await expect(desk.getByRole("button", { name: "Restore" })).toHaveCount(1);
  await expectAccessible(desk);
  const [file] = await Promise.all([
    desk.waitForEvent("download"),
    desk.getByRole("button", { name: "Export CSV" }).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`\r\n1,"'=1+1",42,`);

  await join(game, contest.link);
  await game.press(...COMPASS);
  desk.once("dialog", (question) => question.accept());
  await desk.getByRole("button", { name: "Close the contest" }).click();
  await expect(desk.getByRole("button", { name: "Close the contest" })).toBeHidden();
  await context.clock.fastForward(NEXT_REQUEST_MS);
  await expect(screen.getByText("Final results")).toBeVisible();
  await expect(screen.locator(".rows .name")).toHaveText(["=1+1", "Blue"]);
  await game.button("new").click();
  await expect(news(game)).toContainText("closed before your result arrived");
  await game.choose("Watch the game of Blue");
  await expect(game.dialog).toContainText("of 10");
  await game.button("back").click();
  await expect(game.dialog).toContainText("This contest has closed.");
});

test("a host's page on an allowed origin runs a signed contest", async ({
  page,
  site,
  host,
  server,
}) => {
  const secret = "0123456789abcdef".repeat(2);
  const contest = server.contest(...SHORT, "--signed", "--attempts", "1");
  const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const sign = (sub, name) => {
    const claims = `${part({ alg: "HS256" })}.${part({ sub, name, exp: 9e9 })}`;
    return `${claims}.${createHmac("sha256", secret).update(claims).digest("base64url")}`;
  };
  const pass = sign("u1", "Signed Red");
  const tag = snippet("contest=", site, "contests")
    .replaceAll("https://cup.example/", server.url)
    .replace("/ID", `/${contest.id}`);
  const game = new Game(page, host);
  await host.show(tag);
  expect(await page.evaluate(() => customElements.get("game-2048"))).toBeUndefined();

  await server.stop();
  await server.start("--allow-origin", host.origin, "--secret", secret);
  await host.show(tag);
  await expect(game.dialog).toContainText("sign in on the site");
  await game.run(
    (element, it) => Object.assign(element, { contest: it }),
    `${contest.address}#player=${pass}`,
  );
  await expect(game.dialog).toContainText("Playing as Signed Red");
  await game.choose("Start");
  await expect(game.dialog).toBeHidden();
  await game.press(...COMPASS);

  // Somebody else signs in on the same browser, by the players' link, and then the first comes back.
  await host.show(tag.replace(contest.address, `${contest.link}#player=${sign("u2", "Blü?>")}`));
  await expect(game.dialog).toContainText("Playing as Blü?>");
  expect((await game.state()).kind).toBe("own");
  await host.show(tag.replace(contest.address, `$&#player=${pass}`));
  await expect(game.element).toContainText("Your score is sent when the game ends");
  expect(await game.moves()).toBeGreaterThan(0);
  await game.board.click();
  await pressToTheEnd(game);
  await expect(news(game)).toContainText("Your rank: 1 of 1");

  await game.page.evaluate(clearStorage);
  await host.show(tag.replace(contest.address, `$&#player=${pass}`));
  await expect(game.dialog).toContainText("You have no attempts left.");
});

test("a wrong address, or code that does not load, is reported, and the game still plays", async ({
  game,
  page,
  site,
  server,
}) => {
  for (const address of [
    `${server.url}?contest=none`,
    `${site.url}?contest=none`,
    `${site.url}?contest=data:,1`,
  ]) {
    await page.goto(address);
    await expect(news(game)).toContainText("There is no contest at this address.");
  }
  site.broken = /^screens-/;
  await game.open("?contest=none");
  await expect(game.status).toContainText("That could not open.");
  await game.press(...COMPASS);
  expect(await game.moves()).toBeGreaterThan(0);
  site.broken = /^$/;
  await game.button("retry").click();
  await expect(news(game)).toContainText("There is no contest at this address.");
});

test("the example portal has a real contest where the server runs", async ({ page, server }) => {
  await page.goto(`${server.url}example/`);
  const game = await new Game(page, server, "#cup game-2048").ready();
  await start(game, "Team Red");
  await pressToTheEnd(game);
  await expect(news(game)).toContainText("Your rank: 1 of 1");
});

test("the contest's screens are accessible in every theme", async ({
  game,
  page,
  server,
  others,
}) => {
  const contest = server.contest(...COUNTED, "--minutes", "5");
  await others(contest, { Blue: 9, Green: 1 });
  await join(game, contest.link);
  const inEveryTheme = async () => {
    for (const theme of ["classic", "dark", "high-contrast", "colour-blind"]) {
      await game.run((element, it) => element.setAttribute("theme", it), theme);
      await expectAccessible(page);
    }
  };
  await game.press(...COMPASS);
  await inEveryTheme();
  await handIn(game);
  await expect(news(game)).toContainText("Your rank: 2 of 3");
  await inEveryTheme();
});
