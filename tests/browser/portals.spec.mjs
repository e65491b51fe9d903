import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, Game, test } from "./fixtures.mjs";

const SANDBOX = "allow-scripts allow-same-origin allow-pointer-lock";
const PORTALS = {
  itch: { frames: ["640x480"] },
  crazygames: {
    sdk: "https://sdk.crazygames.com/crazygames-sdk-v3.js",
    frames: ["800x450", "821x462", "907x510", "1080x607", "1920x1080"],
  },
  poki: {
    sdk: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
    frames: ["640x360", "836x470", "1031x580"],
  },
};

/** Both portals' SDKs, noting every call. It runs in the game's frame. */
function standIn(mood) {
  window.calls = [];
  const noted =
    (name, work) =>
    (...args) => {
      calls.push(name);
      if (mood === "throwing" && name !== "init") throw new Error(name);
      return work?.(...args);
    };
  const all = (names) => Object.fromEntries(names.split(" ").map((name) => [name, noted(name)]));
  const init = noted("init", () => {
    if (mood === "rejecting") return Promise.reject(new Error("blocked"));
    return mood === "hanging" ? new Promise(() => {}) : Promise.resolve();
  });
  window.PokiSDK = {
    init,
    ...all("gameLoadingFinished gameplayStart gameplayStop"),
    getLanguage: () => "es",
    commercialBreak: noted(
      "ad",
      (start) => new Promise((end) => Object.assign(window, { ad: { start, end } })),
    ),
  };
  const SDK = {
    init,
    environment: "crazygames",
    user: { systemInfo: { locale: "es-ES" } },
    data: sessionStorage,
    ad: {
      requestAd: noted("ad", (_, on) =>
        Object.assign(window, { ad: { start: on.adStarted, end: on.adFinished } }),
      ),
    },
    game: {
      ...all("loadingStart loadingStop gameplayStart gameplayStop happytime"),
      settings: { muteAudio: true },
      addSettingsChangeListener: (changeSettings) => Object.assign(window, { changeSettings }),
    },
  };
  window.CrazyGames = { SDK };
}

/** Unzips a portal's build into a frame. The SDK's address is answered here, never requested. */
async function upload({ page, site, host }, portal, mood = "working", folder = "dist") {
  const files = unzipSync(readFileSync(`${folder}/portals/${portal}.zip`));
  expect(Object.keys(files)).toEqual(["index.html", expect.stringMatching(/^weights-\w+\.bin$/)]);
  for (const [name, bytes] of Object.entries(files)) site.pages[name] = Buffer.from(bytes);
  const outside = [];
  await page.route(/^https:/, (route) => {
    outside.push(route.request().url());
    if (mood === "blocked") return route.abort();
    return route.fulfill({ contentType: "text/javascript", body: `(${standIn})("${mood}")` });
  });
  await page.setViewportSize({ width: 1100, height: 700 });
  await host.show(
    `<body style="margin:0"><iframe src="${site.url}" sandbox="${SANDBOX}" width="800" height="450" frameborder="0"></iframe>`,
  );
  if (mood === "hanging") {
    // Any sooner, the game would give up on a slow script and never meet the hanging call.
    await page.frames()[1].waitForFunction(() => window.calls?.includes("init"));
    await page.clock.fastForward(10_000);
  }
  const game = await new Game(page.frames()[1]).ready();
  expect(outside).toEqual([PORTALS[portal].sdk].filter(Boolean));
  return { game, calls: () => game.run(() => calls.splice(0).join(" ")) };
}

async function pressPlays({ page }, game) {
  const before = await game.moves();
  await game.run((element) => element.focus());
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  return (await game.moves()) > before;
}

for (const [portal, { frames, sdk }] of Object.entries(PORTALS)) {
  test(`${portal}: the board fits each frame, and a game survives a reload`, async ({
    page,
    site,
    host,
  }) => {
    const { game } = await upload({ page, site, host }, portal);
    for (const [width, height] of frames.map((frame) => frame.split("x").map(Number))) {
      await page.setViewportSize({ width, height });
      await page
        .locator("iframe")
        .evaluate((frame, size) => Object.assign(frame, size), { width, height });
      await expect(async () => {
        const box = await game.board.boundingBox();
        expect(box.height).toBeGreaterThanOrEqual(Math.min(480, 0.7 * height));
        expect([
          box.x >= (portal === "poki" ? 46 : 0),
          box.y >= 0,
          box.y + box.height <= height,
        ]).toEqual([true, true, true]);
      }).toPass();
    }
    await game.run(() => localStorage.setItem("bestScore", "99999"));
    const played = await game.play(20);
    await page.reload();
    expect(await (await new Game(page.frames()[1]).ready()).state()).toEqual(played);
    expect(new Set(site.requests)).toEqual(new Set(["index.html"]));
  });

  for (const mood of sdk ? ["blocked", "rejecting", "hanging", "throwing"] : []) {
    test(`${portal}: with the SDK ${mood}, one game follows another`, async ({
      page,
      site,
      host,
    }) => {
      await page.clock.install();
      const { game } = await upload({ page, site, host }, portal, mood);
      expect(await pressPlays({ page }, game)).toBe(true);
      await game.button("new").click();
      // An ad that never starts is given up on.
      await page.clock.fastForward(10_000);
      await expect.poll(() => pressPlays({ page }, game)).toBe(true);
    });
  }
}

for (const [portal, atLoad, atFirstMove, atWin] of [
  ["crazygames", "init loadingStart loadingStop gameplayStart", "", "happytime gameplayStop"],
  ["poki", "init gameLoadingFinished", "gameplayStart", "gameplayStop"],
]) {
  test(`${portal}: the calls come in the order that it asks for`, async ({ page, site, host }) => {
    const { game, calls } = await upload({ page, site, host }, portal);
    expect(await calls()).toBe(atLoad);
    await expect(game.button("undo")).toHaveAccessibleName("Deshacer");
    await game.run((element) =>
      element.newGame({ board: "1024,0,1024/16,32,64/8,16,32", seed: 1 }),
    );
    await game.run((element) => element.move("up"));
    expect(await calls()).toBe(atFirstMove);
    await game.menu();
    await game.button("close").click();
    expect(await calls()).toBe("gameplayStop gameplayStart");

    await game.run((element) => element.newGame({ board: "1024,1024,8/16,32,64/8,16,32" }));
    await game.run(() => ad.start());
    expect([await pressPlays({ page }, game), await calls()]).toEqual([false, "gameplayStop ad"]);
    await game.run(() => ad.end());
    expect(await calls()).toBe("gameplayStart");
    await page.keyboard.press("ArrowLeft");
    expect(await calls()).toBe(atWin);
  });
}

test("crazygames: its data module holds the save, and its setting mutes", async ({
  page,
  site,
  host,
}) => {
  const { game } = await upload({ page, site, host }, "crazygames");
  await expect
    .poll(() => game.run(() => [sessionStorage.length, localStorage.length]))
    .toEqual([1, 0]);
  await expect(game.element).toHaveAttribute("muted");
  await game.run(() => changeSettings({ muteAudio: false }));
  await expect(game.element).not.toHaveAttribute("muted");
});

test("poki: Esc or Space pauses", async ({ page, site, host }) => {
  const { game } = await upload({ page, site, host }, "poki");
  for (const key of ["Escape", "Space"]) {
    await game.board.click();
    await page.keyboard.press(key);
    await expect(game.dialog).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(game.dialog).toBeHidden();
  }
});

test("a publisher's title, palette and icon reach the zips", async ({ page, site, host }) => {
  const { title } = JSON.parse(readFileSync("tests/data/publisher.json", "utf8"));
  const { game } = await upload({ page, site, host }, "itch", "working", "target/next-build/dist");
  await expect(game.element.getByRole("heading")).toHaveText(title);
  await expect(game.button("new").locator("svg")).toHaveCSS("background-color", "rgb(11, 92, 138)");
  const head = await game.run(() => [document.title, document.querySelector("link").href]);
  expect(head).toEqual([
    title,
    `data:image/png;base64,${readFileSync("www/site/icon-192.png", "base64")}`,
  ]);
});
