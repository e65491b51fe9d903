/** `cargo xtask` names the browser that it found. Without one, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
};

/** The headless shell has no browser window to build, so it opens a page in a third of the time. */
export const shellOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM,
  args: [
    ...launchOptions.args,
    // Drawing and networking inside the browser's own process saves a tenth of a page's CPU time.
    "--in-process-gpu",
    // This flag replaces Playwright's own, so it repeats the feature that screenshots use.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
  ],
};
