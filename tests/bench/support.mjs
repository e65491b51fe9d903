import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/chromium.mjs";
import { serve } from "../browser/server.mjs";

export const site = await serve();
export const browser = await chromium.launch(launchOptions);

export const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];

/** Runs in the page. */
function helpers() {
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
  return visit(await context.newPage(), query);
}

/** Another tab of the same browser, in which `script` runs before the game. */
export async function openBeside(page, script) {
  const tab = await page.context().newPage();
  await tab.addInitScript(script);
  return visit(tab, "");
}

async function visit(page, query) {
  await page.goto(site.url + query);
  await page.evaluate(() => game().ready);
  return page;
}
