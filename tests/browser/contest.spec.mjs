// An open contest from end to end, against the real server.

import { createHmac } from "node:crypto";
import { cpSync } from "node:fs";
import {
  COUNTED,
  expectAccessible,
  join,
  MARKUP,
  news,
  playCounted,
  test,
  typeName,
} from "./contest-server.mjs";
import { COMPASS, expect, Game, NO_MOTION, snippet } from "./fixtures.mjs";
import { clearStorage } from "./stored.mjs";

test.use(NO_MOTION);

const SHORT = ["--size", "3"];
const SECRET = "0123456789abcdef".repeat(2);

async function pressToTheEnd(game) {
  while (!(await game.state()).over) await game.press(...COMPASS);
  return game.state();
}

async function end(game) {
  await game.button("new").click();
  await game.choose("End it here");
}

function sign(sub, name) {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const claims = `${part({ alg: "HS256" })}.${part({ sub, name, exp: 9e9 })}`;
  return `${claims}.${createHmac("sha256", SECRET).update(claims).digest("base64url")}`;
}

const tileCount = ({ board }) => board.flat().reduce((sum, value) => sum + value) / 2;

test("a player follows the link, plays without help, reloads, and is ranked", async ({
  game,
  server,
}) => {
  const contest = server.contest(...SHORT, "--attempts", "2");
  await game.page.goto(contest.link);
  await expect(game.dialog).toContainText(/Spring Cup.*3×3 Classic.*2 attempts left/);
  await game.choose("Start");
  await expect(game.dialog).toContainText("Type a name");
  await typeName(game, "was  sad");
  await expect(game.dialog).toBeHidden();
  expect(await game.state()).toMatchObject({ kind: "contest", size: 3, moves: 0 });
  await expect(game.element).toContainText("Every move counts at once");

  await game.press(...COMPASS, "u", "t", "Control+z");
  for (const help of ["undo", "hint"]) await expect(game.button(help)).toBeDisabled();
  await expect(game.run((element) => element.hint())).rejects.toThrow("no coach in a contest");
  await expect(game.element.locator(".place")).toHaveText("1of 1");
  await game.reload();
  await expect(game.element.locator(".place")).toBeVisible();
  const { score: soFar, seed } = await game.state();
  expect(await contest.table()).toMatchObject([{ score: soFar, playing: true }]);

  const { score } = await pressToTheEnd(game);
  await expect(news(game)).toContainText(`${score} pointsYour rank: 1 of 1`);
  await expect(game.dialog).toContainText("1 attempt left");
  expect(await contest.table()).toMatchObject([{ name: "was sad", score }]);

  await game.choose("Start another attempt");
  await expect(game.dialog).toBeHidden();
  expect((await game.state()).seed).not.toBe(seed);
  await end(game);
  await expect(game.dialog).toContainText("You have no attempts left.");
  await expect(news(game)).toContainText(/^0 points.*Your best: [1-9]/);
  await game.press("Escape");
  await game.menu("History");
  await expect(game.dialog.locator(".games li")).toHaveText([/Contest/]);
});

test("tiles slide at once, and further moves wait for the new one", async ({
  game,
  page,
  server,
}) => {
  const held = [];
  await page.routeWebSocket(/play$/, (socket) => {
    const send = (message) => socket.send(message);
    socket
      .connectToServer()
      .onMessage((it) => (/^{"tile"/.test(it) ? held.push(() => send(it)) : send(it)));
  });
  const contest = server.contest(...COUNTED);
  await join(game, contest.link);
  const { isPlayed, state } = await game.run((element) => ({
    isPlayed: element.move("left"),
    state: element.state,
  }));
  expect([isPlayed, state.moves, tileCount(state), state.board.some((row) => row[0])]).toEqual([
    true,
    1,
    1,
    true,
  ]);
  await game.press("ArrowDown", "ArrowRight");
  expect(await game.state()).toEqual(state);
  await expect(game.element).toContainText("Reconnecting…");

  await game.run((element) => {
    element.addEventListener("game-change", ({ detail }) => Object.assign(window, { detail }));
  });
  for (const tiles of [2, 3, 4]) {
    await expect.poll(() => held.length).toBe(1);
    held.pop()();
    await expect
      .poll(async () => tileCount((await page.evaluate(() => window.detail)) ?? state))
      .toBe(tiles);
  }
  expect(await contest.table()).toMatchObject([{ score: 8 }]);
});

test("the clock ignores the device's date and ends the attempt, and the player sees their neighbours", async ({
  game,
  page,
  server,
  others,
}) => {
  const contest = server.contest(...COUNTED, "--minutes", "0.15");
  const moves = [19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 2, 1, 0];
  await others(
    contest,
    Object.fromEntries(moves.map((it) => [it === 8 ? MARKUP : `Team ${it}`, it])),
  );
  await join(game, contest.link);
  await page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 600_000;
  });
  await playCounted(game, 4);
  await expect(game.element.getByRole("timer")).toHaveText(/0:0[1-9]/);
  await expect(news(game)).toContainText("10 pointsYour rank: 13 of 16", { timeout: 20_000 });
  const names = ["Team 19", "Team 18", "Team 17", "Team 9", MARKUP, "Team Red", "Team 2", "Team 1"];
  await expect(game.dialog.locator(".ranks bdi")).toHaveText(names);
  await expect(game.dialog.locator("[aria-current]")).toContainText("Team Red");
});

test("a game goes on by itself after the server is killed, and counts after site data is cleared", async ({
  game,
  page,
  server,
}) => {
  const contest = server.contest(...COUNTED);
  await join(game, contest.link);
  await playCounted(game, 4);
  await server.stop();
  await game.press("ArrowLeft");
  await expect(game.element).toContainText("Reconnecting… Your score so far is safe.");
  await server.start();
  await expect.poll(async () => (await game.state()).score, { timeout: 15_000 }).toBe(12);
  await playCounted(game, 2);
  await page.goto(contest.address);
  await page.evaluate(clearStorage);
  expect(await contest.table()).toMatchObject([{ score: 16 }]);
});

test("after a backup is restored, a later player is told so and joins again", async ({
  game,
  server,
}, { outputDir }) => {
  const contest = server.contest(...COUNTED);
  await server.stop();
  const backup = `${outputDir}-backup`;
  cpSync(outputDir, backup, { recursive: true });
  await server.start();
  await join(game, contest.link);
  await playCounted(game, 4);
  await server.stop();
  server.options.cwd = backup;
  await server.start();
  await expect(news(game)).toContainText("no longer knows you", { timeout: 15_000 });
  await typeName(game, "Team Red");
  await expect(game.dialog).toBeHidden();
  expect(await game.moves()).toBe(0);
});

test("an element that is moved in its page carries on", async ({ game, server }) => {
  await join(game, server.contest(...COUNTED, "--minutes", "5").link);
  await playCounted(game, 4);
  await game.run((element) => document.body.append(element));
  await expect(game.element.getByRole("timer")).toBeVisible();
  await playCounted(game, 4);
});

test("a second tab plays on in the same attempt", async ({ game, context, server }) => {
  const contest = server.contest(...SHORT, "--attempts", "1");
  await join(game, contest.link);
  await game.press(...COMPASS);
  const other = await new Game(await context.newPage(), server).open();
  await expect(other.button("undo")).toBeDisabled();
  const { score } = await pressToTheEnd(other);
  await expect(news(other)).toContainText("Your rank: 1 of 1");
  await expect.poll(async () => (await game.state()).score).toBe(score);
  expect(await contest.table()).toMatchObject([{ score }]);
});

test("two people share a laptop, and one of them moves to a phone", async ({
  game,
  server,
  phone,
}) => {
  const contest = server.contest(...COUNTED);
  await join(game, contest.link, "Red");
  await playCounted(game, 4);
  await end(game);
  await game.choose("Not you?");
  await typeName(game, "red");
  await expect(game.dialog).toContainText("Another player has that name.");
  await typeName(game, "Blue");
  await expect(game.dialog).toBeHidden();
  await playCounted(game, 2);

  await game.button("new").click();
  await game.choose("Move to another device");
  const code = await game.dialog.locator(".code strong").textContent();
  const moved = await phone();
  await moved.page.goto(`${server.url}join`);
  await moved.page.getByLabel("Type the code").fill(code);
  await moved.press("Enter");
  await expect(moved.element.locator(".place")).toHaveText("2of 2");
  await playCounted(moved, 4);
  expect(await contest.table()).toMatchObject([
    { name: "Blue", score: 14 },
    { name: "Red", score: 10 },
  ]);
});

test("a double tap on End shows the result, and starts nothing", async ({ server, phone }) => {
  const [contest, game] = [server.contest(...COUNTED), await phone()];
  await join(game, contest.link);
  await playCounted(game, 4);
  await game.button("new").click();
  const button = game.dialog.getByRole("button", { name: "End it here" });
  await button.click({ trial: true });
  await game.page.waitForTimeout(600);
  const { x, y, width, height } = await button.boundingBox();
  for (const _ of [1, 2]) {
    await game.page.touchscreen.tap(x + width / 2, y + height / 2);
    await game.page.waitForTimeout(150);
  }
  await expect(news(game)).toContainText("10 pointsYour rank: 1 of 1");
  await game.reload();
  await expect(news(game)).toContainText("10 pointsYour rank: 1 of 1");
});

test("a second signed link in the same tab plays as the second player", async ({
  game,
  page,
  server,
}) => {
  const contest = server.contest(...COUNTED, "--signed");
  await server.stop();
  await server.start("--secret", SECRET);
  for (const [name, moves] of [
    ["Red", 4],
    ["Blue", 1],
  ]) {
    await page.goto(`${contest.link}#player=${sign(name, name)}`);
    await expect(game.dialog).toContainText(`Playing as ${name}`);
    await game.choose("Start");
    await expect(game.dialog).toBeHidden();
    await playCounted(game, moves);
  }
  expect(await contest.table()).toMatchObject([
    { name: "Red", score: 10 },
    { name: "Blue", score: 4 },
  ]);
});

test("a host's page on an allowed origin runs a signed contest", async ({
  page,
  site,
  host,
  server,
}) => {
  const contest = server.contest(...SHORT, "--signed", "--attempts", "1");
  const pass = sign("u1", "Signed Red");
  const tag = snippet("contest=", site, "contest-hosting")
    .replaceAll("https://cup.example/", server.url)
    .replace("/ID", `/${contest.id}`);
  const game = new Game(page, host);
  await host.show(tag);
  expect(await page.evaluate(() => customElements.get("game-2048"))).toBeUndefined();

  await server.stop();
  await server.start("--allow-origin", host.origin, "--secret", SECRET);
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
  await expect(game.element.locator(".neighbours")).toBeVisible();

  // Somebody else signs in on the same browser, by the players' link, and then the first comes back.
  await host.show(tag.replace(contest.address, `${contest.link}#player=${sign("u2", "Blü?>")}`));
  await expect(game.dialog).toContainText("Playing as Blü?>");
  expect((await game.state()).kind).toBe("own");
  await host.show(tag.replace(contest.address, `$&#player=${pass}`));
  await expect(game.element.locator(".neighbours")).toBeVisible();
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
  await typeName(game, "Team Red");
  await expect(game.dialog).toBeHidden();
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
  await playCounted(game, 4);
  await inEveryTheme();
  await end(game);
  await expect(news(game)).toContainText("Your rank: 2 of 3");
  await inEveryTheme();
});
