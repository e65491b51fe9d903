// Races, and the server's own pages, against the real server.

import { readFileSync } from "node:fs";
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
import { expect, Game, NO_MOTION } from "./fixtures.mjs";

test.use(NO_MOTION);

/** A round's countdown takes four seconds. */
const COUNTDOWN = { timeout: 15_000 };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const names = (page) => page.locator("#leaders .name");

async function freeze(game, state) {
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Page.setWebLifecycleState", { state });
}

test("a host runs a race with a big screen and three phones, one of which sleeps through the end", async ({
  page: host,
  context,
  server,
  phone,
}) => {
  test.slow();
  await host.goto(server.hostLink());
  const form = host.getByRole("form", { name: "New race" });
  await form.getByLabel("Title").fill("Class 7b");
  await form.getByLabel("Board").selectOption("8×8");
  await form.getByLabel("Rules").selectOption("Relentless");
  await form.getByLabel("Minutes").fill("0.3");
  await button(host, "Create the race").dblclick();
  const [screen] = await Promise.all([
    context.waitForEvent("page"),
    host.getByRole("link", { name: "Show on a big screen" }).click(),
  ]);
  const code = await screen.locator(".code").textContent();

  const [red, blue, sleeper] = [await phone(), await phone(), await phone()];
  for (const [name, game] of Object.entries({ Red: red, Blue: blue, Sleeper: sleeper })) {
    await game.page.goto(`${server.url}join`);
    await game.page.getByLabel("Type the code").fill(code);
    await button(game.page, "Join").tap();
    await typeName(game, name);
    await expect(game.dialog).toContainText("You are in.");
  }
  await expect(screen.locator(".names li")).toHaveText(["Red", "Blue", "Sleeper"]);
  await expect(red.dialog.locator(".names li")).toHaveText(["Red", "Blue", "Sleeper"]);

  await button(screen, "Start the race").click();
  await expect(red.dialog).toContainText("Get ready");
  await expect(screen.getByText("Get ready")).toBeVisible();
  for (const game of [red, blue, sleeper]) await expect(game.dialog).toBeHidden(COUNTDOWN);
  await Promise.all([red, blue, sleeper].map((game) => playCounted(game, 4)));
  expect((await blue.state()).board).toEqual((await red.state()).board);
  await Promise.all([playCounted(sleeper, 2), playCounted(blue, 4)]);
  await sleeper.page.context().setOffline(true);
  await freeze(sleeper, "frozen");
  await expect(red.element.locator(".neighbours")).toHaveText("Sleeper143of 3");
  await expect(red.element.locator(".neighbour .small-board")).toBeVisible();
  await expect(names(screen)).toHaveText(["Blue", "Sleeper", "Red"]);
  await expect(screen.getByRole("img", { name: /^The board of/ })).toHaveCount(3);
  await expect(screen.getByRole("timer")).toHaveText(/0:[01]\d/);

  await expect(screen.locator(".podium .name")).toHaveText(["Blue", "Sleeper", "Red"], {
    timeout: 30_000,
  });
  await expect(news(blue)).toContainText("18 pointsYour rank: 1 of 3");
  await sleeper.page.context().setOffline(false);
  await freeze(sleeper, "active");
  await expect(news(sleeper)).toContainText("14 pointsYour rank: 2 of 3", COUNTDOWN);

  await button(host, "Next round").click();
  await expect(red.dialog).toBeHidden(COUNTDOWN);
  await playCounted(red, 2);
  const late = await phone();
  await join(late, `${server.url}join/${code.replace(" ", "")}`, "Late");
  await playCounted(late, 1);
  host.once("dialog", (question) => question.accept());
  await button(host, "End the round").click();
  await expect(screen.locator(".totals li")).toHaveText(["1Red3", "1Blue3", "3Sleeper2", "4Late1"]);
  await expect(red.dialog).toContainText("Points over all rounds1RedYou3");

  // The points decide in the end, and not the last round, which nobody has played.
  await button(host, "Next round").click();
  host.once("dialog", (question) => question.accept());
  await button(host, "Close for good").click();
  await expect(screen.getByText("Final results")).toBeVisible();
  await expect(screen.locator(".podium .score")).toHaveText(["3", "3", "2"]);
  await expect(news(late)).toHaveText("Your rank: 4 of 4");
  await host.getByRole("link", { name: "All races and contests" }).click();
  await expect(host.locator("#contests a")).toHaveText(["Class 7b"]);
});

test("two friends race from the menu, on a server that is open", async ({
  game,
  page,
  server,
  phone,
}) => {
  await page.goto(server.url);
  await game.button("menu").click();
  await expect(game.dialog).toContainText("Today");
  await expect(game.dialog.getByRole("link")).toHaveText(["Join a race with a code"]);

  await server.stop();
  await server.start("--open");
  await game.reload();
  await game.menu("Share");
  await game.dialog.getByRole("link", { name: "Race a friend live" }).click();
  await page.getByLabel("Board").selectOption("8×8");
  await page.getByLabel("Tile that wins").selectOption("64");
  await button(page, "Open a room").click();
  await typeName(game, "Red");
  await expect(game.dialog.getByRole("img", { name: "QR code" })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  await expectAccessible(page);
  const friend = await phone();
  await friend.page.goto(await game.dialog.getByLabel("Link to this race").first().inputValue());
  await typeName(friend, "Blue");
  await expect(game.dialog).toContainText("Players: 2");
  await game.choose("Start the race");
  await expect(friend.dialog).toBeHidden(COUNTDOWN);
  while (await friend.dialog.isHidden())
    await friend.press("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown");
  await expect(game.dialog.locator(".podium bdi")).toHaveText(["Blue", "Red"]);
  await expect(news(game)).toContainText("Blue made 64 first.");
  await expect(game.dialog.getByRole("button", { name: "Next round" })).toBeVisible();
  await expectAccessible(page);
});

test("the organiser watches, renames, removes, exports and closes, and the others follow", async ({
  game,
  context,
  server,
  others,
}) => {
  const contest = server.contest(...COUNTED);
  const [screen, desk] = [await context.newPage(), await context.newPage()];
  await screen.goto(contest.screen);
  await expect(screen.getByText("Be the first!")).toBeVisible();
  await desk.goto(contest.organiser.slice(0, -1));
  await expect(desk.getByRole("alert")).toContainText("the organiser’s link");
  await desk.goto(contest.organiser);

  await others(contest, { Blue: 10, "=1+1": 20 });
  const before = await button(desk, "Remove: Blue").boundingBox();
  await others(contest, { [MARKUP]: 30 });
  await expect(names(screen)).toHaveText([MARKUP, "=1+1", "Blue"]);
  await expect(names(desk)).toHaveCount(3);
  expect(await button(desk, "Remove: Blue").boundingBox()).toEqual(before);

  await button(desk, "Remove: Blue").dblclick({ delay: 100 });
  await expect(desk.getByRole("status")).toHaveText("Removed: BlueUndo");
  await expect(names(screen)).toHaveText([MARKUP, "=1+1"]);
  await button(desk, "Undo").click();
  await button(desk, `Rename and games: ${MARKUP}`).click();
  await desk.getByLabel("New name").fill("blue");
  await button(desk, "Rename").click();
  await expect(desk.getByRole("status")).toContainText("Another player has or had that name.");
  await desk.getByLabel("New name").fill("Green");
  await button(desk, "Rename").click();
  await expect(names(screen)).toHaveText(["Green", "=1+1", "Blue"]);
  await expectAccessible(desk);

  const [opened] = await Promise.all([
    context.waitForEvent("page"),
    button(desk, "Watch: Green, 62").click(),
  ]);
  await expect(new Game(opened).dialog).toContainText("of 30");
  await opened.close();
  const [file] = await Promise.all([
    desk.waitForEvent("download"),
    button(desk, "Export CSV").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`\r\n2,"'=1+1",42,`);

  await join(game, contest.link);
  await playCounted(game, 4);
  await expect(screen.getByText("Players: 4")).toBeVisible();
  desk.once("dialog", (question) => question.accept());
  await button(desk, "Close for good").click();
  await expect(screen.getByText("Final results")).toBeVisible();
  await expect(game.dialog).toContainText(/10 pointsYour rank: 4 of 4.*This contest has closed/);
  await game.choose("Watch the game of Blue");
  await expect(game.dialog).toContainText("of 10");
});

test("the organiser stops new players, and gives a player their place back on another device", async ({
  game,
  context,
  server,
  phone,
}) => {
  const [contest, desk, spare] = [
    server.contest(...COUNTED),
    await context.newPage(),
    await phone(),
  ];
  await join(game, contest.link, "Red");
  await playCounted(game, 4);
  await desk.goto(contest.organiser);
  await button(desk, "Stop new players").click();
  await expect(desk.getByText("No new players can join.")).toBeVisible();
  await spare.page.goto(contest.link);
  await typeName(spare, "Blue");
  await expect(spare.dialog).toContainText("not letting new players in");

  await button(desk, "Rename and games: Red").click();
  const [notice] = await Promise.all([
    desk.waitForEvent("dialog"),
    button(desk, "Get a code for a new device").click(),
  ]);
  await notice.accept();
  await typeName(spare, /\d{12}/.exec(notice.message())[0]);
  await expect(spare.dialog).toBeHidden();
  expect((await spare.state()).score).toBe(10);
});

test("the host lets the network in, and makes an open contest that closes at a local time", async ({
  browser,
  server,
}) => {
  const page = await browser.newPage({ timezoneId: "Asia/Tokyo" });
  await page.goto(`${server.url}host`);
  await expect(page.getByRole("alert")).toContainText("the host’s link");
  await page.goto(server.hostLink());
  await button(page, "Let the local network join").click();
  await expect(
    page.getByText(`can join at 127.0.0.2:${new URL(server.url).port}/join`),
  ).toBeVisible();
  await page.getByLabel("Closes").fill("2999-01-02T09:00");
  await button(page, "Create the contest").click();
  const link = await page.locator("#players").getAttribute("href");
  const info = await (await fetch(link.replace("?contest=", "api/contests/"))).json();
  expect([new URL(link).hostname, info.ends]).toEqual(["127.0.0.2", "2999-01-02T00:00:00Z"]);
  await page.close();
});

/** Runs in the page. Names what is off the screen, or spills out of its part of the page. */
function misfits() {
  const isInside = (inner, outer) =>
    ["left", "top"].every((it) => inner[it] > outer[it] - 1) &&
    ["right", "bottom"].every((it) => inner[it] < outer[it] + 1);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const parts = [...document.querySelectorAll("main > *")];
  const isMisfit = (element, part) =>
    ![screen, part.getBoundingClientRect()].every((box) =>
      isInside(element.getBoundingClientRect(), box),
    );
  const shown = (part) => [...part.querySelectorAll("h1, h2, p, li, img, button, .board, .score")];
  return parts
    .flatMap((part) => shown(part).filter((it) => isMisfit(it, part)))
    .map((it) => it.outerHTML.slice(0, 80));
}

test("the big screen fits from 1024×768 to 4K, with the longest title and names", async ({
  page,
  server,
  others,
}) => {
  test.slow();
  const title = "The Very Long Spring Championship of the Whole Fourth Floor and Many More Guests";
  await page.goto(server.hostLink());
  const form = page.getByRole("form", { name: "New race" });
  await form.getByLabel("Title").fill(title);
  await form.getByLabel("Tile that wins").selectOption("2048");
  await button(page, "Create the race").click();
  await page.waitForURL(/organiser/);
  const address = page.url().replace("contests/", "api/contests/").replace("/organiser", "");
  const token = await page.evaluate(() => sessionStorage.getItem("game-2048-token"));
  const order = (route) =>
    fetch(address + route, { method: "POST", headers: { authorization: `Bearer ${token}` } });

  const check = async (stage) => {
    for (const [width, height, lang] of [
      [1024, 768, "de"],
      [1280, 720, "ru"],
      [1920, 1080, "ar"],
      [3840, 2160, "en"],
    ]) {
      await page.setViewportSize({ width, height });
      await page.goto(`${address.replace("api/", "")}/table?lang=${lang}`);
      await page.locator(stage).waitFor(COUNTDOWN);
      expect(await page.evaluate(misfits), `${stage} at ${width}×${height}`).toEqual([]);
    }
    await page.setViewportSize({ width: 1280, height: 720 });
    await expectAccessible(page);
  };
  await order("/../../network");
  let joined = 0;
  for (const count of [12, 24, 30, 60]) {
    const crowd = Array.from({ length: count - joined }, () => [
      `${++joined} of the Marketing Team of Floor Four`,
      0,
    ]);
    await others({ address }, Object.fromEntries(crowd));
    await check(`#name-${count}`);
  }
  await order("/rounds/1/start");
  await check("#running");
  await expect(page.locator("#leaders li")).toHaveCount(10);
  for (const route of ["/rounds/1/end", "/rounds/2/start", "/rounds/2/end"]) await order(route);
  await check(".totals");
  // After a restart the network is out again, and the foot of the screen says so.
  await server.stop();
  await server.start();
  await check("#network");
  await order("/close");
  await check(".stage > .totals");
});

test("the pages follow the game's language and theme, and are accessible in each theme", async ({
  game,
  page,
  server,
}) => {
  await page.goto(server.url);
  await game.menu("Settings");
  await game.dialog.getByLabel("Dark").check();
  await game.dialog.getByRole("combobox").selectOption("lang-ar");
  await expect(page.locator("html")).toHaveAttribute("lang", "ar");
  await page.goto(`${server.url}join/000000`);
  await expect(page.locator("html[lang=ar][dir=rtl][data-theme=dark] [role=alert]")).toBeVisible();

  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(server.hostLink());
  await page.locator("[data-look=language]").selectOption("de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  for (const theme of ["classic", "dark", "high-contrast", "colour-blind"]) {
    await page.locator("[data-look=theme]").selectOption(theme);
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await expectAccessible(page);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
