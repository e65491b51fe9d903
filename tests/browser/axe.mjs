import { readFileSync } from "node:fs";

const SOURCE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Gives the page a global `axe`, the accessibility checker, unless it has one already. */
export async function loadAxe(page) {
  // A script tag would be refused by a page that has a content security policy.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(SOURCE);
}
