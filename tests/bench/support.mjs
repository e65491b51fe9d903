import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/chromium.mjs";
import { serve } from "../browser/server.mjs";

export const site = await serve();
export const browser = await chromium.launch(launchOptions);

export const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];

/** Runs in the page. */
export function helpers() {
  window.game = () => document.querySelector("game-2048");
  let press = 0;
  window.play = (turns) => {
    for (let played = 0; played < turns; press++) {
      played += game().move(["left", "down", "right", "up"][press % 4]);
    }
  };
  window.timed = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
}

export async function open(query = "") {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ serviceWorkers: "block", viewport });
  await context.addInitScript(helpers);
  const page = await context.newPage();
  await page.goto(site.url + query);
  await page.evaluate(() => game().ready);
  return page;
}
