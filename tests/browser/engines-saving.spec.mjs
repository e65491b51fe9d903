// Saving and the migration, in Chromium, Firefox and WebKit.

import { readFileSync } from "node:fs";
import { ENGINES, sharedBrowser } from "./engines.mjs";
import { COMPASS, expect, test } from "./fixtures.mjs";
import { storedRows } from "./stored.mjs";

const read = (name) => readFileSync(`tests/data/release-c29229f/${name}`, "utf8");
const EXPECTED = JSON.parse(read("expected.json"));
const SCRIPT = '<!doctype html><script type="module" src="game-2048.js"></script>';

/** Runs in the page. Plays so many moves in the game, which may be in the frame with this index. */
async function members({ moves = 0, frame } = {}) {
  const view = frame === undefined ? window : frames[frame];
  while (!view.document.querySelector("game-2048")?.ready) {
    await new Promise((later) => setTimeout(later, 10));
  }
  const game = view.document.querySelector("game-2048");
  await game.ready;
  for (let [press, played] = [0, 0]; played < moves; press++) {
    played += game.move(["left", "down", "right", "up"][press % 4]);
  }
  const status = game.shadowRoot.querySelector("[part=status]").textContent;
  return { record: game.record, state: game.state, games: game.games(), status };
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    const browser = sharedBrowser(test, launch);
    const see = (options = {}) => browser.run(members, options);
    const eventually = (read) => expect.poll(read, { timeout: 20_000 });

    test("leaving the page in the same task as a move loses none", async ({ site }) => {
      site.pages["blank.html"] = "<!doctype html>";
      await browser.visit(`${site.url}?size=6`);
      await see({ moves: 30 });
      for (const key of COMPASS) await browser.press(key);
      await browser.run(() =>
        setTimeout(async () => {
          const game = document.querySelector("game-2048");
          // The later moves wait behind the transaction of the first.
          for (const way of ["left", "down", "right", "up"]) await game.move(way);
          sessionStorage.record = game.record;
          location.href = "blank.html";
        }),
      );
      const path = () => browser.run(() => location.pathname).catch(() => "on its way");
      await eventually(path).toContain("blank");
      await browser.visit(`${site.url}?size=6`);
      expect((await see()).record).toBe(await browser.run(() => sessionStorage.record));
    });

    test("two pages follow each other, and end on one game", async ({ site }) => {
      const frame = '<iframe src="./?size=6" width=400 height=600></iframe>';
      site.pages["two.html"] = `<!doctype html>${frame}${frame}`;
      await browser.visit(`${site.url}two.html`);
      await see({ frame: 1 });
      const first = await see({ frame: 0, moves: 20 });
      await eventually(async () => (await see({ frame: 1 })).record).toBe(first.record);
      const second = await see({ frame: 1, moves: 5 });
      await eventually(async () => (await see({ frame: 0 })).record).toBe(second.record);
      await browser.visit(`${site.url}?size=6`);
      expect(await see()).toMatchObject({ record: second.record, games: [] });
    });

    test("a release's localStorage is migrated, and then removed", async ({ site }) => {
      site.pages["blank.html"] = "<!doctype html>";
      await browser.visit(`${site.url}blank.html`);
      await browser.run(
        (it) => void Object.assign(localStorage, it),
        JSON.parse(read("local-storage.json")),
      );
      const { record, state, games } = EXPECTED.player;
      for (let visit = 0; visit < 2; visit++) {
        await browser.visit(site.url);
        expect(await see()).toMatchObject({ record, state, games: expect.arrayContaining(games) });
        const oldKeys = () => Object.keys(localStorage).filter((it) => it.startsWith("game-2048:"));
        await eventually(() => browser.run(oldKeys)).toEqual(["game-2048:format"]);
      }
      const keys = Object.keys(await browser.run(storedRows));
      expect(keys.filter((key) => /^(ticket|damaged)\//.test(key))).toEqual([
        expect.stringMatching(/^ticket/),
      ]);
    });

    test("a release's host text is migrated, and what no longer fits stays in the browser", async ({
      site,
    }) => {
      site.pages["old.txt"] = read("host-storage.txt");
      site.pages["host.html"] = `${SCRIPT}<game-2048 data-small></game-2048><script>
        document.querySelector("game-2048").storage = {
          load: async () => sessionStorage.text ?? (await fetch("old.txt")).text(),
          save: async (text) => { sessionStorage.text = text; },
        };</script>`;
      const { record, gameCount } = EXPECTED.host;
      for (let visit = 0; visit < 2; visit++) {
        await browser.visit(`${site.url}host.html`);
        const seen = await see();
        expect([seen.record, seen.games.length, seen.status]).toEqual([record, gameCount, ""]);
        await eventually(() => browser.run(() => sessionStorage.text?.length ?? 0)).toBeGreaterThan(
          0,
        );
        const text = await browser.run(() => sessionStorage.text);
        expect([JSON.parse(text)["game-2048:format"], text.length < 195_000]).toEqual(["2", true]);
      }
    });

    test("in a sandboxed frame, play goes on with a notice", async ({ site }) => {
      const report = `<script type="module">
        while (!document.querySelector("game-2048")?.ready) await new Promise((it) => setTimeout(it, 10));
        parent.postMessage(await (${members})({ moves: 3 }), "*");</script>`;
      site.pages["one-file.html"] = readFileSync("dist/2048.html", "utf8") + report;
      site.pages["outer.html"] =
        `<!doctype html><script>onmessage = (it) => { window.seen = it.data }</script>
        <iframe sandbox="allow-scripts" src="one-file.html" width=400 height=600></iframe>`;
      await browser.visit(`${site.url}outer.html`);
      await eventually(() => browser.run(() => window.seen)).toMatchObject({
        state: { moves: 3 },
        status: expect.stringContaining("not being saved"),
      });
    });
  });
}
