import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, Game, NO_MOTION, test } from "./fixtures.mjs";
import { clearStorage } from "./stored.mjs";

test.use(NO_MOTION);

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
  gamedistribution: {
    sdk: "https://html5.api.gamedistribution.com/main.min.js",
    frames: ["800x600"],
  },
  yandex: { sdk: "/sdk.js", frames: ["640x360", "1280x720"] },
};

/** Runs in the game's frame. Fakes every portal's SDK, and records the calls that it gets. */
function standIn(behaviour) {
  window.calls = [];
  const noted =
    (name, work) =>
    (...args) => {
      calls.push(name);
      if (behaviour === "throwing" && name !== "init") throw new Error(name);
      return work?.(...args);
    };
  const all = (names) => Object.fromEntries(names.split(" ").map((name) => [name, noted(name)]));
  const init = noted("init", () => {
    if (behaviour === "rejecting") return Promise.reject(new Error("blocked"));
    if (behaviour === "slow") return new Promise((answer) => Object.assign(window, { answer }));
    return behaviour === "hanging" ? new Promise(() => {}) : Promise.resolve();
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

  const tell = (name) => GD_OPTIONS.onEvent({ name });
  window.gdsdk = {
    showAd: noted("ad", () => {
      if (behaviour === "rejecting") return Promise.reject(new Error("no ad"));
      return new Promise((done) => {
        window.ad = {
          start: () => tell("SDK_GAME_PAUSE"),
          end: () => done(tell("SDK_GAME_START")),
        };
      });
    }),
  };
  const listeners = {};
  window.hold = (isHeld) =>
    window.GD_OPTIONS
      ? tell(isHeld ? "SDK_GAME_PAUSE" : "SDK_GAME_START")
      : listeners[isHeld ? "game_api_pause" : "game_api_resume"]();
  const yandex = {
    environment: { i18n: { lang: "es" } },
    features: {
      LoadingAPI: all("ready"),
      GameplayAPI: { start: noted("gameplayStart"), stop: noted("gameplayStop") },
    },
    adv: {
      showFullscreenAdv: noted("ad", ({ callbacks }) =>
        Object.assign(window, { ad: { start: callbacks.onOpen, end: callbacks.onClose } }),
      ),
    },
    on: (name, listener) => Object.assign(listeners, { [name]: listener }),
    getPlayer: async () => ({
      getUniqueID: () => "player",
      getData: async () => JSON.parse(sessionStorage.cloud ?? "{}"),
      async setData(data) {
        window.uploads = (window.uploads ?? 0) + 1;
        sessionStorage.cloud = JSON.stringify(data);
      },
    }),
  };
  window.YaGames = { init: () => init().then(() => yandex) };
  if (window.GD_OPTIONS) calls.push("init");
}

/** The contents of the zips that have been read, by path. */
const unzipped = {};

/** Unzips a portal's build into a frame. The SDK's address is answered here, never requested. */
async function upload({ page, site, host }, portal, behaviour = "working", folder = "dist") {
  const zip = `${folder}/portals/${portal}.zip`;
  unzipped[zip] ??= unzipSync(readFileSync(zip));
  const files = unzipped[zip];
  expect(Object.keys(files)).toEqual([
    "index.html",
    ...Array(3).fill(expect.stringMatching(/^weights-.+\.bin$/)),
  ]);
  for (const [name, bytes] of Object.entries(files)) site.pages[name] = Buffer.from(bytes);
  const outside = [];
  await page.route(/^https:|\/sdk\.js$/, (route) => {
    outside.push(route.request().url().replace(new URL(site.url).origin, ""));
    if (behaviour === "blocked") return route.abort();
    return route.fulfill({ contentType: "text/javascript", body: `(${standIn})("${behaviour}")` });
  });
  await page.setViewportSize({ width: 1100, height: 700 });
  await host.show(
    `<body style="margin:0;height:300vh"><iframe src="${site.url}" sandbox="${SANDBOX}" width="800" height="450" frameborder="0"></iframe>`,
  );
  if (behaviour === "hanging" || behaviour === "slow") {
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
      }).toPass({ intervals: [20] });
    }
    await game.run(() => localStorage.setItem("bestScore", "99999"));
    const played = await game.play(20);
    await page.reload();
    expect(await (await new Game(page.frames()[1]).ready()).state()).toEqual(played);
    expect(new Set(site.requests)).toEqual(new Set(["index.html"]));
  });

  for (const behaviour of sdk ? ["blocked", "rejecting", "hanging", "throwing"] : []) {
    test(`${portal}: with the SDK ${behaviour}, one game follows another`, async ({
      page,
      site,
      host,
    }) => {
      await page.clock.install();
      const { game } = await upload({ page, site, host }, portal, behaviour);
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
  ["yandex", "init ready gameplayStart", "", "gameplayStop"],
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

test("crazygames: when the SDK answers late, its save is merged with the game in progress", async ({
  page,
  site,
  host,
}) => {
  await page.clock.install();
  const earlier = await (await upload({ page, site, host }, "crazygames")).game.play(30);
  const { game } = await upload({ page, site, host }, "crazygames", "slow");
  const { board } = await game.play(3);
  await game.run(() => answer());
  await expect
    .poll(() => game.run(() => calls.join(" ")))
    .toBe("init loadingStart loadingStop gameplayStart");
  expect(await game.state()).toMatchObject({ board, best: earlier.best });
  expect(await game.run((element) => element.games().map((it) => it.score))).toEqual([
    earlier.score,
  ]);
});

for (const portal of ["crazygames", "poki", "gamedistribution", "yandex"]) {
  test(`${portal}: an ad that starts after the game has gone on still stops it`, async ({
    page,
    site,
    host,
  }) => {
    await page.clock.install();
    const { game } = await upload({ page, site, host }, portal);
    await game.play(3);
    await game.button("new").click();
    expect(await pressPlays({ page }, game)).toBe(false);
    await page.clock.fastForward(6000);
    expect(await pressPlays({ page }, game)).toBe(true);
    await game.run(() => ad.start());
    expect(await pressPlays({ page }, game)).toBe(false);
    await game.run(() => ad.end());
    expect(await pressPlays({ page }, game)).toBe(true);
  });
}

for (const portal of ["gamedistribution", "yandex"]) {
  test(`${portal}: the game stands still for as long as the portal says`, async ({
    page,
    site,
    host,
  }) => {
    const { game } = await upload({ page, site, host }, portal);
    for (const isHeld of [true, false]) {
      await game.run((_, isHeld) => hold(isHeld), isHeld);
      expect(await pressPlays({ page }, game)).toBe(!isHeld);
    }
  });
}

test("yandex: saves reach the cloud within its rate, and another device gets them", async ({
  page,
  site,
  host,
}) => {
  await page.clock.install();
  const { game } = await upload({ page, site, host }, "yandex");
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.run(() => Reflect.set(window, "uploads", 0));
  for (let second = 0; second < 30; second++) {
    await game.play(1);
    await page.clock.runFor(1000);
  }
  await page.clock.runFor(6000);
  expect(await game.run(() => uploads)).toBeLessThanOrEqual(10);
  const played = await game.state();
  await game.page.evaluate(clearStorage);
  await page.clock.resume();
  await page.reload();
  expect(await (await new Game(page.frames()[1]).ready()).state()).toEqual(played);
});

test("neither the wheel nor keys scroll the portal's page, even where styles cannot hold them", async ({
  page,
  site,
  host,
}) => {
  const { game } = await upload({ page, site, host }, "itch");
  await game.run(({ shadowRoot }) => {
    const textContent = "* { overscroll-behavior: auto !important }";
    for (const root of [document.head, shadowRoot])
      root.append(Object.assign(document.createElement("style"), { textContent }));
  });
  await game.board.click();
  await page.mouse.wheel(0, 300);
  await page.keyboard.press("PageDown");
  await game.menu("How to play");
  for (const key of ["ArrowDown", "End", "Space", "ArrowDown"]) await page.keyboard.press(key);
  await page.mouse.wheel(0, 300);
  for (const name of ["Back", "Back", "Settings"]) await game.choose(name);
  await page.mouse.wheel(0, 100);
  await expect
    .poll(() => game.dialog.locator(".screen").evaluate((it) => it.scrollTop))
    .toBeGreaterThan(50);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("with no address for a link, the ending offers Share and no challenge", async ({
  page,
  site,
  host,
}) => {
  const { game } = await upload({ page, site, host }, "itch");
  await game.play(999);
  await expect(game.status.getByRole("button")).toHaveText(["Play again", "Analyse", "Share"]);
  await game.status.getByRole("button", { name: "Share" }).click();
  await expect(game.dialog.getByRole("button", { name: "Send a picture" })).toBeVisible();
});

test("yandex: there is no context menu, except in a text field", async ({ page, site, host }) => {
  const { game } = await upload({ page, site, host }, "yandex");
  await game.run(() => {
    window.menus = [];
    addEventListener("contextmenu", (event) => menus.push(!event.defaultPrevented));
  });
  await game.board.click({ button: "right" });
  await game.menu("Mis partidas", "Exportar e importar");
  for (const role of ["heading", "textbox"])
    await game.dialog.getByRole(role).first().click({ button: "right" });
  expect(await game.run(() => menus)).toEqual([false, false, true]);
});
