// Drives the studio.

import { readFileSync } from "node:fs";
import { expect, Game, test } from "./fixtures.mjs";

/** Resolves to the preview. */
export async function openStudio(page, site, query = "") {
  await page.goto(`${site.url}studio/${query}`);
  await expect(page.locator("#steps")).not.toHaveAttribute("inert");
  return new Game(page, site).ready();
}

export const field = (page, name) => page.getByLabel(name, { exact: true });
export const button = (page, name) =>
  page.getByRole("button", { name, exact: true }).and(page.locator("xpath=//*"));

let downloads = 0;

/** Presses a button, and resolves to the path of the file that it gives. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(String(downloads++), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** The draft, as its edition file has it. */
export const saved = async (page) =>
  JSON.parse(readFileSync(await downloaded(page, "Edition file"), "utf8"));

/** A photograph as a camera makes it: large, with soft shapes and a fine grain. */
export async function photograph(page, name) {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
    const pixels = new ImageData(1600, 1200);
    for (let at = 0; at < pixels.data.length; at++) {
      const [channel, x, y] = [at % 4, (at >> 2) % 1600, at / 6400];
      const shapes = 70 * Math.sin(x / (20 + 9 * channel)) * Math.cos(y / 27 + x / 90);
      pixels.data[at] = channel === 3 ? 255 : 90 + shapes + ((at * at) % 61);
    }
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  return { name, mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
}
