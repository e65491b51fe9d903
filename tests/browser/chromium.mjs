/** `cargo xtask` names the browser that it found. Without one, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
};
