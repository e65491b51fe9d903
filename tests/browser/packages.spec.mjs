import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { npm, run, tsc } from "./commands.mjs";
import { test as base, expect } from "./fixtures.mjs";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  outside: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "game-2048-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** The working tree as a git repository of its own. */
async function repositoryIn(outside) {
  const repository = join(outside, "repository");
  const { stdout: files } = await run(
    ".",
    "git",
    "ls-files",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\n").filter(existsSync)) cpSync(file, join(repository, file));
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const step of [["init"], ["add", "."], ["commit", "-m", "test"]]) {
    await run(repository, "git", ...author, ...step);
  }
  return pathToFileURL(repository).href;
}

async function expectPlays(game) {
  await game.ready();
  await game.play(5);
  expect((await game.run((element) => element.hint({ depth: 2 }))).best).toBeTruthy();
  await game.menu("Verlauf");
  await expect(game.dialog).toContainText("5 Züge");
  await game.run(() => localStorage.clear());
}

test("the single file plays from disk, and keeps its game", async ({ game, page }) => {
  const requests = [];
  page.on(
    "request",
    (request) => request.url().startsWith("blob:") || requests.push(request.url()),
  );
  const address = `${pathToFileURL("dist/2048.html")}?lang=de`;
  await page.goto(address);
  await (await game.ready()).play(2);
  expect(await (await game.reload()).moves()).toBe(2);
  await game.run((element) => element.newGame());
  await expectPlays(game);
  expect(new Set(requests)).toEqual(new Set([address]));
});

for (const [source, address] of Object.entries({
  "the tarball": () => resolve("dist/npm", readdirSync("dist/npm")[0]),
  "a git URL": async (outside) => `git+${await repositoryIn(outside)}`,
})) {
  test(`installed from ${source}, the package works by tag, through Vite and on a server`, async ({
    game,
    page,
    site,
    outside,
  }) => {
    test.setTimeout(900_000);
    // Every run loads this file, and most have no use for Vite.
    const { build, createServer } = await import("vite");
    const root = join(outside, "app");
    mkdirSync(root);
    const tag = '<game-2048 lang="de"></game-2048>';
    for (const [name, text] of Object.entries({
      "package.json": '{ "type": "module" }',
      "tag.html": `<script type="module" src="node_modules/game-2048/dist/element/game-2048.js"></script>${tag}`,
      "index.html": `<script type="module" src="main.ts"></script>${tag}`,
      "main.ts": `import "game-2048";
        const game = document.querySelector("game-2048");
        game?.addEventListener("game-over", (event) => event.detail.score.toFixed());
        // @ts-expect-error: the types know the directions
        export const wrong = () => game?.move("sideways");`,
    })) {
      writeFileSync(join(root, name), text);
    }
    await npm(root, "install", "--no-audit", await address(outside));
    await run(root, "node", "--eval", 'import("game-2048")');
    await tsc(root, "main.ts");

    site.folder = root;
    await expectPlays(await game.open("tag.html"));
    await build({ root, base: "./", logLevel: "warn" });
    site.folder = join(root, "dist");
    await expectPlays(await game.open());
    expect(site.requests.filter((name) => /weights.*\.bin$/.test(name))).toHaveLength(2);
    const vite = await createServer({
      root,
      logLevel: "warn",
      server: { host: "127.0.0.1", port: 0 },
    });
    await page.goto((await vite.listen()).resolvedUrls.local[0]);
    await expectPlays(game).finally(() => vite.close());
  });
}

test("the command installs from a git URL, and agrees with the page", async ({ game, outside }) => {
  test.setTimeout(900_000);
  const repository = await repositoryIn(outside);
  await run(
    outside,
    "cargo",
    "install",
    "--git",
    repository,
    "game-2048",
    "--debug",
    "--locked",
    "--root",
    ".",
  );
  const { score, moves, seed } = await (await game.open()).play(Number.POSITIVE_INFINITY);
  const { stdout: printed } = await run(
    outside,
    join(outside, "bin/game-2048"),
    "verify",
    "--json",
    await game.record(),
  );
  expect(JSON.parse(printed)).toMatchObject({ score, moves, seed, origin: "random", over: true });
});
