// The tarball in real apps. They lie under `target`, and so find the frameworks in our `node_modules`.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { npm, tsc } from "./commands.mjs";
import { expect, test } from "./fixtures.mjs";

const STORAGE = `{
  load: async () => sessionStorage.getItem("held"),
  save: async (text: string) => sessionStorage.setItem("held", text),
}`;

const APPS = {
  React: {
    "main.tsx": `import "game-2048";
      import { StrictMode, useRef, useState } from "react";
      import { createRoot } from "react-dom/client";
      function App() {
        const [moves, setMoves] = useState(0);
        const game = useRef<HTMLElementTagNameMap["game-2048"]>(null);
        return <>
          <output>{moves}</output>
          <game-2048 ref={game} className="game" size={5} locked muted={false} storage-key="app"
            edition={{ title: "Tea" }} storage={${STORAGE}}
            ongame-move={(event) => setMoves(event.detail.moves)} />
        </>;
      }
      // @ts-expect-error: the types know the rules
      export const wrong = <game-2048 rules="easy" />;
      createRoot(document.querySelector("main")!).render(<StrictMode><App /></StrictMode>);`,
  },
  Vue: {
    "main.ts": `import "game-2048";
      import { createApp, type GlobalComponents, ref } from "vue";
      const app = createApp({
        setup: () => ({ moves: ref(0), storage: ${STORAGE} }),
        template: \`<output>{{ moves }}</output>
          <game-2048 :size="5" locked :muted="false" storage-key="app" :edition="{ title: 'Tea' }"
            :storage="storage" @game-move="moves = $event.detail.moves" />\`,
      });
      app.config.compilerOptions.isCustomElement = (tag) => tag === "game-2048";
      app.mount("main");
      type Props = InstanceType<GlobalComponents["game-2048"]>["$props"];
      export const right: Props = { size: 5, onGameOver: (event) => event.detail.score.toFixed() };
      // @ts-expect-error: the types know the rules
      export const wrong: Props = { rules: "easy" };`,
  },
};

async function install(files) {
  const root = test.info().outputPath("app");
  mkdirSync(root, { recursive: true });
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files }))
    writeFileSync(join(root, name), text);
  const { stderr } = await npm(
    root,
    "install",
    "--no-audit",
    resolve("dist/npm", readdirSync("dist/npm")[0]),
  );
  expect(stderr).not.toMatch(/prepare|script/);
  await tsc(root, "--jsx", "react-jsx", Object.keys(files)[0]);
  return root;
}

for (const [framework, files] of Object.entries(APPS)) {
  test(`in ${framework}, the tag type-checks and its props work, storage too`, async ({
    game,
    page,
    site,
  }) => {
    const { build } = await import("vite");
    const root = await install({
      ...files,
      "index.html": `<main></main><script type="module" src="${Object.keys(files)[0]}"></script>`,
    });
    await build({
      root,
      base: "./",
      logLevel: "error",
      resolve: { alias: { vue: "vue/dist/vue.esm-bundler.js" } },
    });
    site.folder = join(root, "dist");
    await game.open();
    await expect(game.element.getByRole("heading")).toHaveText("Tea");
    const played = await game.play(7);
    await expect(page.locator("output")).toHaveText("7");
    expect(await game.run((it) => [it.state.size, it.locked, it.muted])).toEqual([5, true, false]);
    expect(await (await game.reload()).state()).toEqual(played);
    expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 1]);
  });
}

test("Svelte's templates know the tag, and the package needs no build and no other file", async () => {
  const root = await install({
    "main.ts": `import "game-2048";
      import type { SvelteHTMLElements } from "svelte/elements";
      type Props = SvelteHTMLElements["game-2048"];
      export const right: Props = { class: "a", size: 5, "ongame-over": (event) => event.detail.score.toFixed() };
      // @ts-expect-error: the types know the rules
      export const wrong: Props = { rules: "easy" };`,
  });
  const read = (name) => readFileSync(join(root, "node_modules/game-2048", name), "utf8");
  expect(JSON.parse(read("package.json")).scripts).toBeUndefined();
  expect(read("README.md")).not.toMatch(/\]\((?!https:)|src="/);
});
