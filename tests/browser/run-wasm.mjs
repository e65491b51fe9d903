// Cargo's runner for the wasm-bindgen tests. It opens them through Playwright, which spares
// finding a ChromeDriver that matches the browser.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";

const server = spawn("target/debug/examples/wasm-test-server", process.argv.slice(2), {
  env: { ...process.env, NO_HEADLESS: "1", WASM_BINDGEN_TEST_ADDRESS: "127.0.0.1:0" },
  stdio: ["ignore", "pipe", "inherit"],
});
await once(server, "spawn");

try {
  const url = await new Promise((resolve, reject) => {
    createInterface(server.stdout)
      .on("line", (line) => line.includes("http://") && resolve(line.match(/http:\S+/)[0]))
      .on("close", () => reject(new Error("the test server stopped without serving any test")));
  });
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(url);
  const output = page.locator("#output", { hasText: "test result:" });
  const report = await output.textContent({ timeout: 120_000 });
  await browser.close();
  console.log(report);
  if (!/test result: ok\. [1-9]/.test(report)) process.exitCode = 1;
} finally {
  server.kill();
}
