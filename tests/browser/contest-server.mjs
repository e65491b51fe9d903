// The contests' real server, on a database of its own, for one test.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { loadAxe } from "./axe.mjs";
import { test as base, COMPASS, expect, Game } from "./fixtures.mjs";

const NAME = `game-2048-server${process.platform === "win32" ? ".exe" : ""}`;
const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", NAME);

class ContestServer {
  constructor(cwd) {
    this.options = { cwd, env: { RUST_LOG: "error", CONTESTS_NETWORK_ADDRESS: "127.0.0.2" } };
  }

  /** After `stop`, it comes back on the same port. */
  async start(...options) {
    const port = this.url ? new URL(this.url).port : "0";
    const command = ["serve", "--port", port, "--message-rate", "10000", ...options];
    this.process = spawn(PROGRAM, command, {
      ...this.options,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.url = /http\S+/.exec(await once(this.process.stdout, "data"))[0];
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  hostLink() {
    const options = { ...this.options, stdio: "pipe" };
    return String(execFileSync(PROGRAM, ["relink", "--url", this.url], options)).trim();
  }

  /** The links are those that `new` prints. */
  contest(...options) {
    const command = ["new", "--title", "Spring Cup", "--url", this.url, ...options];
    const printed = execFileSync(PROGRAM, command, { ...this.options, stdio: "pipe" });
    const [id, link, organiser] = String(printed).split("\n");
    const address = `${this.url}api/contests/${id}`;
    const table = async () => (await (await fetch(`${address}/leaderboard`)).json()).entries;
    return { id, link, organiser, address, table, screen: `${this.url}contests/${id}/table` };
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  server: async ({}, use, { outputDir }) => {
    expect(existsSync(PROGRAM), "run `cargo xtask dist --for-tests` first").toBe(true);
    mkdirSync(outputDir, { recursive: true });
    const server = new ContestServer(outputDir);
    await server.start();
    await use(server);
    await server.stop();
  },

  /** Enters other players, by name and number of moves. The contest has to be Relentless. */
  others: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(async ({ address }, players) => {
      await page.goto(address);
      for (const player of Object.entries(players))
        await page.evaluate(enter, [address, ...player]);
    });
    await page.close();
  },

  /** Opens a game in a browser of its own, as on another person's phone. */
  phone: async ({ browser }, use) => {
    const contexts = [];
    await use(async (options) => {
      const viewport = { width: 390, height: 780 };
      contexts.push(await browser.newContext({ viewport, hasTouch: true, ...options }));
      return new Game(await contexts.at(-1).newPage());
    });
    for (const context of contexts) await context.close();
  },
});

/** Runs in a page. With no moves it only joins. */
async function enter([address, name, moves]) {
  const headers = { "content-type": "application/json" };
  const started = await fetch(`${address}/attempts`, {
    method: "POST",
    headers,
    body: JSON.stringify({ name }),
  });
  const { attempt, token } = await started.json();
  if (!moves) return;
  const socket = new WebSocket(`${address.replace("http", "ws")}/play`);
  const ask = (message, answer) =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) => JSON.parse(data)[answer] && resolve();
      socket.send(JSON.stringify(message));
    });
  await new Promise((opened) => socket.addEventListener("open", opened));
  await ask({ hello: { token } }, "standing");
  for (let turn = 0; turn < moves; turn++) {
    await ask(
      { move: { attempt, turn, direction: ["left", "down", "right", "up"][turn % 4] } },
      "tile",
    );
  }
  await ask({ end: { attempt } }, "game");
  socket.close();
}

/** Under these rules the score is predictable: 2 at the start, and 2 more for each move. */
export const COUNTED = ["--rules", "relentless", "--size", "8"];
export const MARKUP = "<img src=x onerror=alert(1)>";

export const news = (game) => game.dialog.locator(".news");

export async function typeName(game, name) {
  await game.dialog.getByLabel("Your name").fill("");
  await game.page.keyboard.type(name);
  await game.press("Enter");
}

/** Follows the link of an open contest, and starts an attempt. */
export async function join(game, link, name = "Team Red") {
  await game.page.goto(link);
  await game.ready();
  await typeName(game, name);
  await expect(game.dialog).toBeHidden();
}

/** Presses this many keys in a game of the `COUNTED` rules, and waits for their tiles. */
export async function playCounted(game, presses) {
  const { score } = await game.state();
  for (let press = 0; press < presses; press++) await game.press(COMPASS[press % 4]);
  await expect.poll(async () => (await game.state()).score).toBe(score + 2 * presses);
}

export async function expectAccessible(page) {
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
