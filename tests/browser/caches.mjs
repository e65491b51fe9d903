import { expect } from "./fixtures.mjs";

/** A second real build, which `cargo xtask test` makes from an edited copy of `www`. */
export const NEXT_BUILD = "target/next-build/dist/site";

export const cached = (page) =>
  page.evaluate(async () => {
    const builds = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(builds.map((cache) => cache.keys()));
    return requests
      .flat()
      .map((request) => request.url)
      .join(" ");
  });

/** The page is the last file that the service worker stores. */
export const expectOfflineCopy = (page) =>
  page
    .waitForFunction(() => navigator.serviceWorker.controller)
    .then(() => expectCached(page, /\/( |$)/));

export const expectCached = (page, file) => expect.poll(() => cached(page)).toMatch(file);
