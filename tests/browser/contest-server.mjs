// The contests' real server, on a database of its own, for one test.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect, Game } from "./fixtures.mjs";

const NAME = `game-2048-server${process.platform === "win32" ? ".exe" : ""}`;
const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", NAME);

class ContestServer {
  constructor(cwd) {
    this.options = { cwd, env: { RUST_LOG: "error" } };
  }

  /** After `stop`, it comes back on the same port. */
  async start(...options) {
    const port = this.url ? new URL(this.url).port : "0";
    const command = ["serve", "--port", port, "--site", resolve("dist/site"), ...options];
    this.process = spawn(PROGRAM, command, {
      ...this.options,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.url = /http\S+/.exec(await once(this.process.stdout, "data"))[0];
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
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
  others: async ({ browser, site }, use) => {
    const page = await browser.newPage();
    await use(async ({ address }, players) => {
      const game = await new Game(page, site).open();
      const send = async (method, route, body, token) => {
        const headers = { "content-type": "application/json" };
        if (token) headers.authorization = `Bearer ${token}`;
        const response = await fetch(address + route, {
          method,
          headers,
          body: JSON.stringify(body),
        });
        expect(response.status).toBe(200);
        return response.json();
      };
      for (const [name, moves] of Object.entries(players)) {
        const { attempt, token, seed, size, rules } = await send("POST", "/attempts", { name });
        await game.run((element, options) => element.newGame(options), { seed, size, rules });
        await game.play(moves);
        await send("PUT", `/attempts/${attempt}`, { record: await game.record() }, token);
      }
    });
    await page.close();
  },
});
