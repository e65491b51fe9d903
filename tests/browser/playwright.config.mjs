import { defineConfig } from "@playwright/test";
import { shellOptions } from "./chromium.mjs";

export default defineConfig({
  outputDir: "../../target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  use: {
    launchOptions: shellOptions,
    // Some tests are allowed many minutes, which a missing control must not use up.
    actionTimeout: 60_000,
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  },
});
