// The service worker. It must never leave a visitor worse off than having none would.
//
// It knows no version of the site, and reads all about one from its page. A worker with a list of
// files inside it would see a new version only when the host reported `sw.js` as changed, which many
// hosts decide by the file's date.

import { fetchWhole } from "../element/download.ts";
import { download, isPage, PAGE, refresh, removeCopy, SCOPE, stored } from "./offline-copy.ts";

declare const self: ServiceWorkerGlobalScope;

/** The game's files that have a hash in their names. The coach keeps its weights itself. */
const HASHED =
  /^(game|screens|page|sketch|updates|framed|hosted|edition|coach|worker|puzzles|texts|own-icon)-[\da-f]{8}[./]/;
const EDITABLE = /^(icon\.svg|manifest\.webmanifest|edition\.json\?[\da-f]{8})$/;
/** A reload waits this long for the latest version. After that the page starts, and offers it later. */
const RELOAD_WAIT_MS = 3000;

let lastCheck: Promise<unknown> = Promise.resolve();

/** Checks run one after another, so that each sees all that was uploaded before it was asked for. */
function check({ isReload } = { isReload: false }): Promise<unknown> {
  const run = async (): Promise<void> => {
    if (!(await refresh(isReload)))
      await Promise.all([self.registration.unregister(), removeCopy()]);
  };
  lastCheck = lastCheck.then(run, run);
  return lastCheck;
}

async function answerNavigation(event: FetchEvent): Promise<Response> {
  const { request } = event;
  if (/no-cache|reload/.test(request.cache) && (await stored(PAGE))) {
    const checked = check({ isReload: true }).catch(() => {});
    event.waitUntil(checked);
    await Promise.race([checked, new Promise((resolve) => setTimeout(resolve, RELOAD_WAIT_MS))]);
  }
  return (await stored(PAGE)) ?? fetch(request);
}

/** `updates.ts` asks for the page to learn of a new version. It hears of one only once it is whole. */
async function answerCheck(): Promise<Response> {
  await check().catch(() => {});
  return (await stored(PAGE)) ?? Response.error();
}

async function answerFile(file: string, { cache, signal }: Request): Promise<Response> {
  // The game asks in this way for the puzzles, if it has found the stored ones damaged.
  if (cache === "reload") await download(file, "no-store").catch(() => {});
  // Not every browser passes on the page's abort. A request that bypasses the browser's cache at
  // least holds up no retry.
  return (await stored(file)) ?? fetchWhole(file, { cache: "no-store", signal });
}

self.oninstall = (event) => event.waitUntil(check().then(() => self.skipWaiting()));
self.onactivate = (event) => event.waitUntil(self.clients.claim());
self.onfetch = (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length);
  if (request.mode === "navigate") {
    if (isPage(request.url)) event.respondWith(answerNavigation(event));
  } else if (isPage(request.url)) {
    event.respondWith(answerCheck());
  } else if (HASHED.test(path)) {
    // The page adds a query when it retries a script. The file is stored without the query.
    event.respondWith(answerFile(path.replace(/\?.*/, ""), request));
  } else if (EDITABLE.test(path)) {
    event.respondWith(answerFile(path, request));
  }
};
