// What a player may have set in the browser itself.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { countPixels, expect, Game, test } from "./fixtures.mjs";

async function inChromium(site, setting, use) {
  const args = [...launchOptions.args, `--blink-settings=${setting}`];
  const browser = await chromium.launch({ ...launchOptions, args });
  try {
    const viewport = { width: 360, height: 640 };
    await use(new Game(await browser.newPage({ viewport, colorScheme: "dark" }), site));
  } finally {
    await browser.close();
  }
}

test("with a minimum size of type, long numbers still fit a large board", ({ site }) =>
  inChromium(site, "minimumFontSize=16", async (game) => {
    const rows = ["16384,1024,512,131072,0,0,0,0", ...Array(7).fill("0,0,0,0,0,0,0,0")];
    await game.open(`?board=${rows.join("/")}`);
    await game.expectSettled();
    await expect(game.element.locator("dt").first()).toHaveCSS("font-size", "16px");
    const shares = await game.board.locator(".tile:not(:empty)").evaluateAll((tiles) =>
      tiles.map((tile) => {
        const text = new Range();
        text.selectNodeContents(tile);
        return text.getBoundingClientRect().width / tile.getBoundingClientRect().width;
      }),
    );
    expect(Math.max(...shares)).toBeLessThan(1);
  }));

test("a forced dark mode leaves dark digits on light tiles", ({ site }) =>
  inChromium(site, "forceDarkModeEnabled=true", async (game) => {
    await game.open("?theme=classic&board=2,0,0/0,0,0/0,0,0");
    await game.expectSettled();
    const picture = await game.board.locator(".tile").first().screenshot();
    for (const colour of [0xff18212b, 0xffdae4ee]) {
      expect((await countPixels(game.page, picture, colour)).matching).toBeGreaterThan(0);
    }
  }));
