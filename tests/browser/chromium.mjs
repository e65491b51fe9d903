/** `cargo xtask` names the browser that it found. Without one, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
};

/** The headless shell builds no browser window around a page, so it opens one in a third of the time. */
export const shellOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM,
};
