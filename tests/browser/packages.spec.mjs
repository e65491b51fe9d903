import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { npm, run, tsc } from "./commands.mjs";
import { test as base, expect } from "./fixtures.mjs";
import { clearStorage } from "./stored.mjs";
import { SAMPLE } from "./vrs.mjs";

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
  await game.menu("Meine Spiele", "Verlauf");
  await expect(game.dialog).toContainText("5 Züge");
  await game.page.evaluate(clearStorage);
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

test("`verify` gives the command's answers, in Node and in a worker", async ({
  page,
  site,
  outside,
}) => {
  test.setTimeout(900_000);
  const golden = readFileSync("tests/data/golden-records-1.tsv", "utf8").match(/\bAQ[\w-]{10,}/g);
  const [good] = golden;
  const records = [
    ...golden,
    readFileSync("tests/data/long-record.txt", "utf8"),
    `Beat this (https://example.com/#record=${good}).`,
    ` ${good}\r\n`,
    SAMPLE,
    good.slice(0, -3),
    `${good} ${golden[1]}`,
    `${good.slice(0, 9)}é${good.slice(9)}`,
    SAMPLE.slice(0, -1),
    "",
  ];
  const command = ["run", "--quiet", "--locked", "--", "verify", "--json", ...records];
  const printed = spawnSync("cargo", command, { encoding: "utf8" });
  const expected = printed.stdout.trim().split("\n").map(JSON.parse);
  expect(expected.map((it) => "error" in it)).toEqual(
    records.map((_, index) => index >= records.length - 5),
  );

  for (const [name, text] of Object.entries({
    "package.json": '{ "type": "module" }',
    "all.js": `import { verify } from "game-2048/verify";
      const failure = (error) => ({ error: error instanceof Error && error.message });
      export const all = Promise.all(${JSON.stringify(records)}.map((it) => verify(it).catch(failure)));`,
    "node.js": 'import { all } from "./all.js"; console.log(JSON.stringify(await all));',
    "worker.js": 'import { all } from "./all.js"; all.then(postMessage);',
    "index.html": `<script type="module">
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      window.answers = new Promise((heard) => { worker.onmessage = ({ data }) => heard(data); });
      </script>`,
    "types.ts": `import { verify } from "game-2048/verify";
      import "game-2048/dist/element/game-2048";
      import "game-2048/dist/element/game-2048.js";
      (await verify("")).score.toFixed();
      // @ts-expect-error: the types know the starts
      (await verify("")).start === "elsewhere";`,
  })) {
    writeFileSync(join(outside, name), text);
  }
  await npm(outside, "install", "--no-audit", resolve("dist/npm", readdirSync("dist/npm")[0]));
  expect(JSON.parse((await run(outside, "node", "node.js")).stdout)).toEqual(expected);
  await tsc(outside, "types.ts");

  await (await import("vite")).build({ root: outside, base: "./", logLevel: "warn" });
  site.folder = join(outside, "dist");
  await page.goto(site.url);
  expect(await page.evaluate(() => window.answers)).toEqual(expected);
});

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
