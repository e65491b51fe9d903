import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { test as base, expect as baseExpect } from "@playwright/test";
import { GROUP_OF } from "./layout/menu.mjs";
import { serve } from "./server.mjs";

/** Playwright's default polling slows to once a second, and most waits here are far shorter. */
const intervals = [10, 20, 40, 60];
export const expect = baseExpect.configure({});
expect.poll = (read, options) => baseExpect.poll(read, { intervals, ...options });

export const COMPASS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
/** A board with one tile, which can move in every direction. */
export const LONE = "?seed=1&board=0,0,0,0/0,64,0,0/0,0,0,0/0,0,0,0";

/** Options for tests that are not about animation. Drawing its frames without a GPU is slow. */
export const NO_MOTION = { reducedMotion: "reduce" };

/** A file ten times too large to import. It is all one hole, so it takes no room on the disk. */
export function hugeFile() {
  const path = base.info().outputPath("huge.txt");
  writeFileSync(path, "");
  truncateSync(path, 3_000_000_000);
  return path;
}

/** The first HTML example in the docs that holds `words`, pointed at `site`. */
export function snippet(words, site, page = "embedding") {
  const blocks = [...readFileSync(`docs/${page}.md`, "utf8").matchAll(/```html\n(.*?)```/gs)];
  return blocks
    .find((it) => it[1].includes(words))[1]
    .replaceAll("https://games.example/2048/", site.url);
}

/** One `<game-2048>` in a page or a frame. */
export class Game {
  constructor(page, site, selector = "game-2048") {
    this.page = page;
    this.site = site;
    this.selector = selector;
    this.element = page.locator(selector);
    this.board = this.element.locator("[part~=board]");
    this.status = this.element.locator("[part~=status]");
    this.dialog = this.element.getByRole("dialog");
  }

  /** Chooses in the settings, and closes them again. */
  async set(...names) {
    await this.menu("Settings");
    for (const name of names) await this.dialog.getByLabel(name, { exact: true }).click();
    await this.press("Escape");
  }

  async open(path = "") {
    await this.page.goto(this.site.url + path);
    return this.ready();
  }

  /** Opens a host's page that holds `html` and the element's script. */
  async embed(html) {
    const script = '<script type="module" src="game-2048.js"></script>';
    const head = '<!doctype html><meta name="viewport" content="width=device-width">';
    this.site.pages["host.html"] = head + script + html;
    return this.open("host.html");
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await this.page.evaluate(async (selector) => {
      await customElements.whenDefined("game-2048");
      // A portal's page adds the element once its SDK has answered.
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await document.querySelector(selector).ready;
    }, this.selector);
    return this;
  }

  /** Calls `script(element, argument)` in the page, in one round trip. A locator takes several. */
  run(script, argument) {
    const element = `document.querySelector(${JSON.stringify(this.selector)})`;
    return this.page.evaluate(new Function("it", `return (${script})(${element}, it)`), argument);
  }

  state() {
    return this.run((game) => game.state);
  }

  async moves() {
    return (await this.state()).moves;
  }

  record() {
    return this.run((game) => game.record);
  }

  button(action) {
    return this.element.locator(`[data-action=${action}]`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Plays this many turns through `move`, or until the game ends. */
  play(turns) {
    return this.run((game, turns) => {
      let { state } = game;
      const goal = state.moves + turns;
      for (let press = 0; state.moves < goal && !state.over; press++) {
        if (game.move(["left", "down", "right", "up"][press % 4])) state = game.state;
      }
      return game.state;
    }, turns);
  }

  /** Loads an 8×8 game of 24,500 moves, which would take many seconds to play. */
  async loadLongGame() {
    const record = readFileSync("tests/data/long-record.txt", "utf8");
    await this.run((game, record) => game.load(record), record);
    return this.state();
  }

  /** Opens the menu, and then presses these buttons in turn. It finds the first in its group. */
  async menu(...names) {
    await this.button("menu").click();
    await expect(this.dialog.locator(".menu")).toBeAttached();
    if (names[0] in GROUP_OF) await this.choose(GROUP_OF[names[0]]);
    for (const name of names) await this.choose(name);
  }

  choose(name) {
    return this.dialog.getByRole("button", { name, exact: true }).first().click();
  }

  /** Shows what Share offers besides its main action. */
  unfoldShare() {
    return this.dialog.getByText("More ways to share").click();
  }

  /** Chooses a size such as "3×4" on the open page, under "Other sizes" if it has no button. */
  async chooseSize(size) {
    await expect(this.dialog.locator(".size-picker")).toBeVisible();
    const button = this.dialog.getByRole("radio", { name: size });
    if (await button.count()) return button.check();
    const [rows, columns] = size.split("×");
    const list = (name) => this.dialog.getByRole("combobox", { name });
    if (!(await list("Rows").isVisible())) await this.dialog.getByText("Other sizes").click();
    await list("Rows").selectOption({ label: rows });
    await list("Columns").selectOption({ label: columns });
  }

  /** Resolves once the coach has answered all that it was asked, which it does in order. */
  coachCaughtUp() {
    return this.page.evaluate(async () => {
      // A hint marks its game as helped, so a hidden element asks for it. A 5×5 game needs no
      // weights, so the answer does not wait for their download.
      const shelter = document.createElement("div");
      const root = shelter.attachShadow({ mode: "closed" });
      root.innerHTML = '<game-2048 hidden size="5" without="saving"></game-2048>';
      document.body.append(shelter);
      await root.firstChild.ready;
      await root.firstChild.hint({ depth: 1 });
      shelter.remove();
    });
  }

  /** Waits for all motion to end, and checks that the screen shows the state and nothing else. */
  async expectSettled() {
    await expect.poll(() => this.run((game) => game.shadowRoot.getAnimations().length)).toBe(0);
    const { board, score } = await this.state();
    const visible = () =>
      this.board
        .locator("[data-val]")
        .evaluateAll((tiles) =>
          tiles
            .filter((tile) => tile.getBoundingClientRect().width > 0)
            .map((tile) => [Number(tile.dataset.val), tile.textContent]),
        );
    await expect
      .poll(visible)
      .toEqual(board.flat().map((value) => [value, value ? String(value) : ""]));
    await expect(this.element.locator("[part~=score]")).toHaveText(
      score.toLocaleString(await this.run((it) => it.shadowRoot.firstElementChild.lang)),
    );
  }

  /** Starts a list of the element's events. Returns a function that reads it. */
  async listen() {
    await this.run((game) => {
      game.heard = [];
      for (const name of ["start", "move", "win", "over", "change"]) {
        game.addEventListener(`game-${name}`, () => game.heard.push(name));
      }
    });
    return () => this.run((game) => game.heard.splice(0));
  }
}

/** Real touches, through the DevTools protocol. Times are in milliseconds from the first. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  const send = (type, points, time) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y, id = 0]) => ({ x, y, id })),
      timestamp: time === undefined ? undefined : (start + time) / 1000,
    });
  return {
    devtools,
    down: (points, time) => send("touchStart", points, time),
    drag: (points, time) => send("touchMove", points, time),
    up: (time) => send("touchEnd", [], time),
    async tap(point) {
      await this.down([point]);
      await this.up();
    },
    async swipe([x, y], [across, down]) {
      await this.down([[x, y]]);
      for (const part of [0.25, 0.5, 1]) await this.drag([[x + across * part, y + down * part]]);
      await this.up();
    },
  };
}

/** Moves the clock of the guard against double taps on a second, and stops it there. */
export const holdTime = (page) =>
  page.evaluate(() => {
    window.heldTime = performance.now() + 1000;
    performance.now = () => heldTime;
    Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => heldTime });
  });

export const passTime = (page, milliseconds) =>
  page.evaluate((milliseconds) => {
    heldTime += milliseconds;
  }, milliseconds);

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Counts the pixels of a PNG file: all of them, and those of one colour, given as 0xAABBGGRR. */
export function countPixels(page, png, colour) {
  const count = async ([base64, colour]) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
    return { all: pixels.length, matching: pixels.filter((it) => it === colour).length };
  };
  // Playwright sends one string much faster than an array of numbers.
  return page.evaluate(count, [png.toString("base64"), colour]);
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },

  /** Somebody else's site, on an origin of its own. */
  host: async ({ page }, use) => {
    const host = await serve();
    host.origin = new URL(host.url).origin;
    host.show = (html) => {
      host.pages["index.html"] = `<!doctype html>${html}`;
      return page.goto(host.url);
    };
    await use(host);
    await host.stop();
  },

  game: async ({ page, site, context }, use) => {
    const uncaught = [];
    context.on("weberror", (error) => uncaught.push(error.error().message));
    await use(new Game(page, site));
    expect(uncaught).toEqual([]);
  },

  /** Opens the site in somebody else's browser. */
  stranger: async ({ browser, site }, use) => {
    const page = await browser.newPage();
    await use((path) => new Game(page, site).open(path));
    await page.close();
  },

  /** Opens the site in another tab of the same browser. */
  newTab: async ({ context, site }, use) => {
    await use(async (path) => new Game(await context.newPage(), site).open(path));
  },
});
