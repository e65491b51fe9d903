// Opens a window in each browser engine, and gives them all the same small interface.

import { spawn } from "node:child_process";
import { chromium, expect, firefox, webkit } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { freePort } from "./ports.mjs";

const { GECKO_DRIVER, WEBKIT_DRIVER } = process.env;
const WINDOW = { width: 900, height: 640 };
/** WebDriver's codes. */
const KEYS = {
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Escape: "\uE00C",
};

async function byPlaywright(engine, options) {
  const browser = await engine.launch(options);
  const page = await browser.newPage({ viewport: WINDOW });
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    press: (key) => page.keyboard.press(key),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Playwright drives only its own Firefox and WebKit, so the system's get plain WebDriver. */
async function byWebDriver([program, ...words], alwaysMatch = {}) {
  const port = await freePort();
  const driver = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  let address = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (
      await fetch(address + path, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    address += `/session/${(await call("/session", { capabilities: { alwaysMatch } })).sessionId}`;
    await call("/window/rect", WINDOW);
    // The default of 30 s is too short for a layout sweep on a busy machine.
    await call("/timeouts", { script: 150_000 });
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type, actions) => call("/actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    visit: (url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    run: (script, argument = null) =>
      call("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    drag: (from, to) =>
      act("pointer", [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ]),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    close: () => call("", undefined, "DELETE").finally(stop),
  };
}

export const ENGINES = {
  Chromium: () => byPlaywright(chromium, launchOptions),
  Firefox: () =>
    GECKO_DRIVER
      ? byWebDriver([GECKO_DRIVER, "--websocket-port=0"], {
          "moz:firefoxOptions": { args: ["-headless"] },
        })
      : byPlaywright(firefox, { args: [] }),
  WebKit: () =>
    WEBKIT_DRIVER
      ? byWebDriver(["xvfb-run", "--auto-servernum", WEBKIT_DRIVER])
      : byPlaywright(webkit, { args: [] }),
};

/**
 * Makes the tests of the current group run in turn and share one browser, because starting a
 * browser costs more than a test. Each test has an origin of its own, and so its own storage.
 * The returned object gets the browser's methods before the first test runs.
 */
export function sharedBrowser(test, launch) {
  const browser = {};
  test.describe.configure({ mode: "default", timeout: 180_000 });
  test.beforeAll(async () => {
    test.setTimeout(180_000);
    Object.assign(browser, await launch());
  });
  test.afterAll(() => browser.close?.());
  return browser;
}
