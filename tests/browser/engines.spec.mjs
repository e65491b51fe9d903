// Runs the game in Chromium, Firefox and WebKit. Screenshots go to target/playwright.

import { writeFileSync } from "node:fs";
import { NEXT_BUILD } from "./caches.mjs";
import { COUNTED, test } from "./contest-server.mjs";
import { ENGINES, sharedBrowser } from "./engines.mjs";
import { expect } from "./fixtures.mjs";
import { layoutPage, sweep } from "./layout/page.mjs";

const START = "?seed=1&theme=classic&board=2,0,0,4/8,16,2,0/32,64,128,4/1024,512,256,8";

/** Runs in the page. */
async function look(selector) {
  await customElements.whenDefined("game-2048");
  const game = document.querySelector("game-2048");
  await game.ready;
  const boxOf = (part) => part?.getBoundingClientRect().toJSON();
  const tiles = [...game.shadowRoot.querySelectorAll("[part=board] .tile")];
  return {
    ...game.state,
    shown: tiles.map((tile) => Number(tile.dataset.val)),
    isCut: tiles.some((tile) => tile.scrollWidth > tile.clientWidth + 1),
    box: boxOf(game.shadowRoot.querySelector(selector ?? ".board")),
    window: innerHeight,
    motions: game.shadowRoot.getAnimations().length,
  };
}

/** Runs in the studio. Resolves once the example is in the preview, and has been packed. */
async function packBakery() {
  const find = (selector, within = document) => within.querySelector(selector);
  const until = async (isSo) => {
    while (!isSo()) await new Promise((later) => setTimeout(later, 20));
  };
  await until(() => !find("[inert]"));
  find("[data-example=bakery]").click();
  const { shadowRoot } = find("game-2048");
  await until(() => find(".tile[aria-label=Egg]", shadowRoot));
  const made = [];
  // A real download would open a window of the browser's own.
  HTMLAnchorElement.prototype.click = function () {
    made.push(this.href);
  };
  find("[data-output=site]").click();
  await until(() => made.length > 0);
  const { width, backgroundImage } = getComputedStyle(
    find(".tile[data-val='2']", shadowRoot),
    "::before",
  );
  const zip = await (await fetch(made[0])).blob();
  return [
    Number.parseFloat(width) > 40,
    backgroundImage.slice(0, 23),
    await zip.slice(0, 2).text(),
  ];
}

/** Runs on a contest's page. Starts an attempt, makes four moves at once, and waits for their tiles. */
async function playInContest() {
  await customElements.whenDefined("game-2048");
  const game = document.querySelector("game-2048");
  const until = async (read) => {
    while (!read()) await new Promise((later) => setTimeout(later, 20));
    return read();
  };
  const field = await until(() => game.shadowRoot.querySelector("dialog input"));
  field.value = "Team Red";
  field.dispatchEvent(new Event("input", { bubbles: true }));
  game.shadowRoot.querySelector("dialog .primary").click();
  await until(() => game.state.kind === "contest");
  for (const direction of ["left", "down", "right", "up"]) game.move(direction);
  await until(() => game.state.score === 10);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    const browser = sharedBrowser(test, launch);

    test("plays by keys and a swipe, reloads, undoes, hints and opens a dialog", async ({
      game,
      site,
    }) => {
      const see = (selector) => browser.run(look, selector);
      const expectSeen = (wanted) =>
        expect.poll(() => see(), { timeout: 20_000 }).toMatchObject(wanted);
      const middle = async (selector) => {
        await expect
          .poll(async () => (await see(selector)).box?.width, { timeout: 30_000 })
          .toBeGreaterThan(0);
        const { x, y, width, height } = (await see(selector)).box;
        return [x + width / 2, y + height / 2];
      };
      const click = (selector) => middle(selector).then((point) => browser.drag(point, point));
      const snap = async (what) => {
        await expectSeen({ motions: 0 });
        writeFileSync(test.info().outputPath(`${name}-${what}.png`), await browser.screenshot());
      };
      await browser.visit(site.url + START);
      const [x, y] = await middle(".board");
      const { box, window } = await see();
      expect(box.width).toBeCloseTo(box.height, 0);
      expect(box.height / window).toBeGreaterThan(0.6);
      expect(box.bottom).toBeLessThan(window);

      await browser.press("ArrowDown");
      await browser.press("a");
      await browser.drag([x, y], [x + 90, y]);
      await expectSeen({ moves: 3, isCut: false });
      const { board, score } = await see();
      await browser.reload();
      await expectSeen({ moves: 3, score, board, shown: board.flat() });
      await click("[data-action=undo]");
      await expectSeen({ moves: 2 });

      // Chromium, on the same link and moves, has the same tiles and the same advice.
      await (await game.open(START)).press("ArrowDown", "a");
      // It travels as text, because a WebDriver can change the last digit of a number.
      const advice = () =>
        document.querySelector("game-2048").hint({ depth: 3 }).then(JSON.stringify);
      expect((await see()).board).toEqual((await game.state()).board);
      expect(await browser.run(advice)).toEqual(await game.run(advice));
      await browser.press("t");
      await middle(".arrow[data-grade=grade-best]");
      await expectSeen({ helped: ["undo", "hint"] });
      await snap("hint");

      await click("[data-action=menu]");
      await middle(".menu");
      await snap("menu");
      await browser.press("ArrowUp");
      await click("[data-to=group-study]");
      await click("[data-to=analysis]");
      await middle(".ways-table [data-grade=grade-best]");
      await snap("analysis");
      await browser.press("Escape");
      await browser.press("ArrowUp");
      await expectSeen({ moves: 3 });
    });

    // The other test files cover updates, the layout and the studio in Chromium.
    if (name === "Chromium") return;

    test("is offered a new build, and starts it with the server stopped", async ({ site }) => {
      const eventually = (script) =>
        expect.poll(() => browser.run(script).catch(String), { timeout: 30_000 });
      await browser.visit(site.url + START);
      await browser.run(look);
      await browser.press("ArrowDown");
      await eventually(() => Boolean(navigator.serviceWorker.controller)).toBe(true);
      site.folder = NEXT_BUILD;
      await browser.run(() => dispatchEvent(new Event("online")));
      await eventually(() => document.querySelector("game-2048").hasAttribute("data-update")).toBe(
        true,
      );
      await site.stop();
      const { x, y } = (await browser.run(look, "[data-action=update]")).box;
      await browser.drag([x + 10, y + 10], [x + 10, y + 10]);
      await eventually(() => window.nextPage).toBe(true);
      expect((await browser.run(look)).moves).toBe(1);
      const hint = await browser.run(() => document.querySelector("game-2048").hint({ depth: 1 }));
      expect(hint.best).toBeTruthy();
    });

    test("the layout holds, with the analysis and a drill", async ({ site }) => {
      const states = [
        "first visit",
        "race",
        "hint",
        "won",
        "over",
        "unsaved",
        "menu",
        "analysis",
        "drill",
      ];
      const frames = [
        [300, 250],
        [320, 480],
        [640, 360],
      ];
      await browser.visit(layoutPage(site));
      const report = await browser.run(sweep, { states, frames, languages: ["de", "ar"] });
      expect(report).toEqual({ measured: 90, faults: [] });
    });

    test("a contest's server deals the tiles, and its big screen shows them", async ({
      server,
    }) => {
      const contest = server.contest(...COUNTED);
      await browser.visit(contest.link);
      await browser.run(playInContest);
      await browser.visit(contest.screen);
      const leader = () => document.querySelector("#leaders .score")?.textContent ?? "";
      await expect.poll(() => browser.run(leader), { timeout: 20_000 }).toBe("10");
      writeFileSync(test.info().outputPath(`${name}-big-screen.png`), await browser.screenshot());
    });

    test("the studio shows an edition and packs it", async ({ site }) => {
      await browser.visit(`${site.url}studio/`);
      expect(await browser.run(packBakery)).toEqual([true, 'url("data:image/svg+xml', "PK"]);
      writeFileSync(test.info().outputPath(`${name}-studio.png`), await browser.screenshot());
    });
  });
}
