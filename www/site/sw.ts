// The service worker. It must never leave a visitor worse off than having none would.
//
// A build is cached whole or not at all. Most of its addresses name the build, so a page never meets
// another build's files. The few that the owner may edit are checked whenever they are used.

import { isHtml } from "../element/responses.ts";

declare const self: ServiceWorkerGlobalScope;
/** This build's id. The page and its scripts end with it. */
declare const BUILD: string;
/** Addresses, separated by spaces: those that start a game, and those fetched on first use. */
declare const FIRST_FILES: string;
declare const LATER_FILES: string;

const SCOPE = self.registration.scope;
const PREFIX = `game-2048 ${SCOPE} `;
const CACHE = PREFIX + BUILD;
const PAGE = "./";
const IS_PAGE = /^(index(\.html)?)?($|[?#])/;
/** Text that is in every build's page. Installed workers look for it, so it can never change. */
const PAGE_MARKER = "game-2048.js?";
const IS_EDITABLE = /^(icon\.svg|manifest\.webmanifest|edition\.json)$/;
const NAMES_BUILD = /^[a-z\d.-]+[-?][\da-f]{8}\b/;
/** The cache has an entry of this name once the server is known to have another build. */
const OUTDATED = "outdated";
/** A server that takes longer than this to answer a reload counts as out of reach. */
const TIMEOUT_MS = 3000;
/** A check that nobody waits for starts this late, so that it does not slow the game's start. */
const CHECK_DELAY_MS = 1000;
const later = LATER_FILES.split(" ");
let caching = Promise.resolve();

const pause = (milliseconds: number): Promise<true> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, true));

const builds = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Looks a file up in the caches. `Vary` is ignored, because every visitor gets the same files. */
const cached = (file: Request | string, cacheName?: string): Promise<Response | undefined> =>
  caches.match(file, { cacheName, ignoreVary: true }).catch(() => undefined);

/** Reads a response to its end, and drops its redirect flag, for which a navigation would refuse it. */
const copy = async (response: Response): Promise<Response> =>
  new Response(await response.blob(), response);

async function download(file: string, cache?: RequestCache): Promise<Response> {
  const isPage = file === PAGE;
  const response = await fetch(file, {
    cache: cache ?? (NAMES_BUILD.test(file) ? "default" : "no-cache"),
  });
  // In the middle of an upload, a file of a fixed name may still be the old build's.
  const isOurs = !(isPage || file.includes("?")) || (await response.clone().text()).includes(BUILD);
  if (response.ok && isOurs && isHtml(response) === isPage) return copy(response);
  if (cache) throw file;
  // The browser's own cache may hold what the server has since put right.
  return download(file, "reload");
}

async function addToCache(files: string[]): Promise<void> {
  const responses = await Promise.all(
    files.map(async (file) => ((await cached(file, CACHE)) ? undefined : download(file))),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((it, index) => it && cache.put(files[index] as string, it)));
}

async function install(): Promise<void> {
  const first = FIRST_FILES.split(" ");
  // An update caches every file, since the player may rely on any. A first visit caches the least.
  await addToCache([
    ...first.filter((it) => !IS_EDITABLE.test(it)),
    ...(self.registration.active ? later : []),
  ]);
  // The owner may have removed or renamed these.
  const own = first.filter((it) => IS_EDITABLE.test(it));
  const hasEdition = /edition=.?edition\.json/.test(`${await (await cached(PAGE, CACHE))?.text()}`);
  if (hasEdition) own.push("edition.json", ...later.filter((it) => it.startsWith("edition")));
  await Promise.allSettled(own.map((file) => addToCache([file])));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await self.clients.claim();
  // Pages that are still open go on with their own build, so the last few stay.
  for (const name of (await builds()).slice(0, -3)) if (name !== CACHE) await caches.delete(name);
}

/**
 * Fetches the page, and resolves to whether the cached copy may still be served. If the game is no
 * longer at this address, the worker removes itself.
 */
async function checkPage(): Promise<boolean> {
  const response = await fetch(PAGE, { cache: "no-cache" }).catch(async () => {
    // A redirect to another origin fails as a lost connection does, unless it is not followed.
    const unfollowed = await fetch(PAGE, { cache: "no-cache", redirect: "manual" });
    return unfollowed.type === "opaqueredirect" ? unfollowed : Promise.reject();
  });
  if (response.status >= 500 || response.status === 429) return true;
  const isHere =
    response.ok && response.url.startsWith(SCOPE) && IS_PAGE.test(response.url.slice(SCOPE.length));
  const page = isHere ? await response.clone().text() : "";
  if (!page.includes(PAGE_MARKER)) {
    await Promise.all([
      self.registration.unregister(),
      ...(await builds()).map((it) => caches.delete(it)),
    ]);
    return false;
  }
  const [cache, isOurs] = [await caches.open(CACHE), page.includes(BUILD)];
  if (isOurs) await Promise.all([cache.put(PAGE, await copy(response)), cache.delete(OUTDATED)]);
  else await cache.put(OUTDATED, new Response());
  return isOurs;
}

async function checkFile(file: string): Promise<boolean> {
  const [response, cache] = [await fetch(file, { cache: "no-cache" }), await caches.open(CACHE)];
  if (response.ok && !isHtml(response)) await cache.put(file, await copy(response));
  else if (response.status < 500) await cache.delete(file);
  return true;
}

/** Serves the cached copy at once, and refreshes it for the next visit. A reload waits for that. */
async function answerEditable(event: FetchEvent, file: string): Promise<Response> {
  const { request } = event;
  const [old, isOutdated] = await Promise.all([cached(file, CACHE), cached(OUTDATED, CACHE)]);
  const isAtOnce = old && !isOutdated && !/no-cache|reload/.test(request.cache);
  const check = pause(isAtOnce ? CHECK_DELAY_MS : 0)
    .then(() => (file === PAGE ? checkPage() : checkFile(file)))
    .catch(() => true);
  event.waitUntil(check);
  if (!old) return fetch(request);
  if (isAtOnce) return old;
  const isGood = await Promise.race([check, pause(TIMEOUT_MS)]);
  return (isGood && (await cached(file, CACHE))) || fetch(request).catch(() => old);
}

async function answerFixed(request: Request): Promise<Response> {
  return (await cached(request)) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onfetch = (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length);
  if (mode === "navigate") {
    if (IS_PAGE.test(path)) event.respondWith(answerEditable(event, PAGE));
  } else if (IS_EDITABLE.test(path)) {
    event.respondWith(answerEditable(event, path));
  } else if (NAMES_BUILD.test(path)) {
    event.respondWith(answerFixed(event.request));
  }
};
// The page asks for the later files. Its message is how its translation's name ends, or "" for all.
self.onmessage = (event) => {
  const files = later.filter((it) => !/\.json$|^edition/.test(it) || it.endsWith(event.data));
  // One at a time, so that no file is fetched twice.
  caching = caching.then(() => addToCache(files)).catch(() => {});
  event.waitUntil(caching);
};
