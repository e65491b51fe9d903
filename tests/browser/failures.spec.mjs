import { expect, LONE, test } from "./fixtures.mjs";

const retry = (page) => page.getByRole("button", { name: "Try again" }).click();

test("if the wasm does not load, the player reads why and can retry", async ({
  game,
  page,
  site,
}) => {
  site.broken = /\.wasm$/;
  await expect(game.open(LONE)).rejects.toThrow("404");
  await expect(page.getByRole("alert")).toContainText(/could not load.*HTTP 404/);
  site.broken = /^$/;
  await retry(page);
  await game.ready();
  await game.press("ArrowLeft");
  expect(await game.moves()).toBe(1);
});

test("if the script does not load, the page says so", async ({ page, site }) => {
  site.broken = /^page-.*js/;
  await page.goto(site.url);
  // An animation holds the words back, and a faked clock does not move animations.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.currentTime += 4000;
  });
  await expect(page.getByText("The game has not loaded")).toBeVisible();
});

test("a policy that forbids wasm is named, and one that allows it is enough", async ({
  game,
  page,
  site,
}) => {
  site.headers = { "content-security-policy": "default-src 'self'" };
  await expect(game.open()).rejects.toThrow();
  await expect(page.getByRole("alert")).toContainText("must allow 'wasm-unsafe-eval'");
  site.headers = { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" };
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await game.open();
  await game.play(5);
  await game.menu("Statistics");
  await expect(game.dialog).toContainText("How often you reached each tile");
  expect(complaints.filter((text) => !text.includes("blocked by Playwright"))).toEqual([]);
});

test("after a panic the player reads what happened, and retries with the game intact", {
  tag: "@quick",
}, async ({ game, page }) => {
  await game.open(LONE);
  await game.press("ArrowLeft");
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  // Calling back in while the view is drawing breaks a borrow, which is a real panic.
  await game.run((element) => {
    const { animate } = Element.prototype;
    Element.prototype.animate = () => {
      Element.prototype.animate = animate;
      element.move("up");
    };
  });
  await game.press("ArrowDown");
  await expect(page.getByRole("alert")).toContainText("stopped because of an error");
  expect(logged.join()).toContain("panicked at");
  await retry(page);
  await game.ready();
  await game.press("ArrowRight");
  expect(await game.moves()).toBe(3);
  await game.expectSettled();
});

test("after a crash, a puzzle's link still opens its puzzle", async ({ game, page }) => {
  await game.open("?puzzle=7");
  await expect(game.dialog).toContainText("No. 7 ");
  await game.run(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = () => {
      Element.prototype.animate = animate;
      throw new Error("broken");
    };
  });
  await game.press("ArrowLeft", "ArrowDown");
  await retry(page);
  await expect(game.dialog).toContainText("No. 7 ");
});

for (const [file, broken] of Object.entries({ script: /screens.*js/, wasm: /screens.*wasm/ })) {
  test(`without the menu's ${file}, play goes on and the menu opens later`, async ({
    game,
    site,
  }) => {
    site.broken = broken;
    await game.open(LONE);
    await game.button("menu").click();
    await expect(game.status).toContainText("could not open");
    await game.press("ArrowLeft");
    expect(await game.moves()).toBe(1);
    site.broken = /^$/;
    await game.menu();
    await expect(game.status).toBeEmpty();
  });
}

test("a menu that stalls shows the wait, then the cause, and opens on a retry", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await page.route("**/screens-*.wasm", () => {});
  await (await game.open(LONE)).button("menu").click();
  await expect(game.dialog.getByRole("paragraph").getByText("Loading…")).toBeVisible();
  await expect(game.dialog).toHaveAccessibleName("Loading…");
  await page.clock.fastForward(11_000);
  await expect(game.status).toContainText("The server is not answering.");
  await page.unroute("**/screens-*.wasm");
  await retry(page);
  await expect(game.dialog.getByRole("button", { name: "Today" })).toBeVisible();
});

test("offline is named, and the notice goes when the network is back", async ({
  game,
  context,
}) => {
  await game.open(LONE);
  await context.setOffline(true);
  await game.press("t");
  await expect(game.status).toContainText("You are offline.");
  await context.setOffline(false);
  await expect(game.status).toBeEmpty();
});

test("once the menu has opened, no page needs another download", async ({ game, site }) => {
  await (await game.open()).menu();
  site.broken = /./;
  await game.choose("My games");
  await game.choose("Export and import");
  await expect(game.dialog).toContainText("Export everything");
});

test("a language that failed once is tried again", async ({ game, site }) => {
  site.broken = /de\.json/;
  await game.open("?lang=de");
  await expect(game.button("new")).toHaveText("New game");
  site.broken = /^$/;
  await game.press("ArrowLeft");
  await expect(game.button("new")).toHaveText("Neues Spiel");
});

for (const file of [/^screens.*js$/, /^screens.*wasm$/]) {
  test(`if the request for ${file} hangs, Try again opens the menu`, async ({
    game,
    page,
    site,
  }) => {
    await page.clock.install();
    site.hanging = file;
    await (await game.open()).button("menu").click();
    await expect.poll(() => site.hung).toBe(1);
    site.hanging = /^$/;
    await page.clock.fastForward(11_000);
    await expect(game.status).toContainText("The server is not answering");
    await game.status.getByRole("button", { name: "Try again" }).click();
    await expect(game.dialog.getByRole("button", { name: "Settings" })).toBeVisible();
  });
}
