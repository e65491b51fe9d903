// Browsers with large libraries. Each has a profile on the disk, since a private window keeps
// IndexedDB in memory.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/chromium.mjs";
import { helpers, site } from "./support.mjs";

const MOVES_A_GAME = 1000;
/** Playing 50 million moves would take hours, so this many real games are repeated under new ids. */
const DIFFERENT_GAMES = 10;
const HOUR = 3_600_000;

const folder = mkdtempSync(join(tmpdir(), "bench-"));
export const removeProfiles = () => rmSync(folder, { recursive: true });

/** Runs in the page. */
function probes() {
  const root = () => game()?.shadowRoot;
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.memory ??= made.instance.exports.memory;
    return made;
  };
  /** Presses the button with this name, and times that with its layout. */
  window.tap = (name) => {
    const controls = (root().querySelector("dialog[open]") ?? root()).querySelectorAll("button");
    // Some of the menu's buttons have a description after its name.
    const nameOf = (it) =>
      it.ariaLabel ?? (it.querySelector("[data-described] span") ?? it).textContent;
    const control = [...controls].find((it) => nameOf(it) === name);
    return timed(() => {
      control.click();
      root().firstElementChild.getBoundingClientRect();
    });
  };
  /** The longest wait between two frames, until `done` resolves. */
  window.longestFrame = async (done) => {
    let [longest, isDone] = [0, false];
    done.then(() => (isDone = true));
    while (!isDone) {
      const start = performance.now();
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  };
  // Keys are pressed from the first frame on. This is when one has been played and drawn.
  window.firstMove = (async () => {
    for (let press = 0; !root()?.querySelector(".spoken").textContent; press++) {
      const key = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][press % 4];
      document.body?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
    return performance.now();
  })();
}

export async function openBrowser(name) {
  const options = {
    ...launchOptions,
    serviceWorkers: "block",
    viewport: { width: 390, height: 844 },
  };
  const context = await chromium.launchPersistentContext(join(folder, name), options);
  await context.addInitScript(helpers);
  await context.addInitScript(probes);
  const [page] = context.pages();
  await page.goto(site.url);
  await page.evaluate(() => game().ready);
  return page;
}

export async function openBackup(page) {
  for (const name of ["Menu", "My games", "Export and import"]) {
    await page.getByRole("button", { name, exact: true }).click();
  }
}

/** Returns the path of the file. */
export async function exportAll(page) {
  const download = page.waitForEvent("download", { timeout: 300_000 });
  await page.getByRole("button", { name: "Export everything" }).click();
  return (await download).path();
}

/** The low 32 bits of the 64-bit FNV-1a of ASCII text. */
function checksum(text) {
  let hash = 0x84222325;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x1b3);
  }
  return hash >>> 0;
}

/** Returns a function that writes an export of so many games, and gives its path. */
export async function exportMaker() {
  const page = await openBrowser("maker");
  await page.evaluate(
    ([games, moves]) => {
      for (let count = 0; count < games; count++) {
        game().newGame({ size: 7 });
        play(moves);
      }
    },
    [DIFFERENT_GAMES, MOVES_A_GAME],
  );
  await openBackup(page);
  const lines = readFileSync(await exportAll(page), "utf8").split("\n");
  await page.context().close();
  const texts = lines.flatMap((line) => /^game\/[^=]*=(.*turn=1000&.*);$/.exec(line)?.[1] ?? []);
  return (count) => {
    const games = Array.from({ length: count }, (_, index) => {
      const name = `game//${Date.now() - (count - index) * HOUR}000#`;
      const text = texts[index % texts.length];
      return `${name}${checksum(name + text)}=${text};\n`;
    });
    const path = join(folder, `${count}.txt`);
    writeFileSync(path, `game-2048-export-2;\n${games.join("")}end=${count};\n`);
    return path;
  };
}
