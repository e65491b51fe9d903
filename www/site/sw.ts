// The service worker. A build is cached whole or not at all, and every address but the page's
// own names its build, so a page never meets another build's files.

declare const self: ServiceWorkerGlobalScope;
/** This build's id. The page and its scripts end with it. */
declare const BUILD: string;
/** Addresses, separated by spaces: those that start a game, and those fetched on first use. */
declare const FIRST_FILES: string;
declare const LATER_FILES: string;

const PREFIX = `game-2048 ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;
const later = LATER_FILES.split(" ");
let keeping = Promise.resolve();

const builds = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function keep(files: string[]): Promise<void> {
  const kept = await Promise.all(
    files.map(async (file) => {
      if (await caches.match(file, { cacheName: CACHE })) return;
      const isPage = file === "./";
      const response = await fetch(file, isPage ? { cache: "no-cache" } : {});
      // In the middle of an upload, a file of a fixed name may still be the old build's.
      const body = await response.clone().text();
      if (!response.ok || ((isPage || file.includes("?")) && !body.includes(BUILD))) throw file;
      return { file, response };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(kept.map((entry) => entry && cache.put(entry.file, entry.response)));
}

async function install(): Promise<void> {
  // A returning player may need anything that the old build had. A new one has asked for little.
  await keep([...FIRST_FILES.split(" "), ...(self.registration.active ? later : [])]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await self.clients.claim();
  // Pages that are still open go on with their own build, so the last few stay.
  for (const name of (await builds()).slice(0, -3)) if (name !== CACHE) await caches.delete(name);
}

async function answer(request: Request): Promise<Response> {
  const path = request.url.slice(self.registration.scope.length);
  const isPage = request.mode === "navigate" && /^(index\.html)?($|[?#])/.test(path);
  const cached = await (isPage ? caches.match("./", { cacheName: CACHE }) : caches.match(request));
  return cached ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onfetch = (event) => {
  if (event.request.url.startsWith(self.registration.scope)) {
    event.respondWith(answer(event.request));
  }
};
// The page names the end of the language files that it wants: its own, or "" for them all.
self.onmessage = (event) => {
  const files = later.filter((it) => !it.endsWith(".json") || it.endsWith(event.data));
  // One at a time, so that no file is fetched twice.
  keeping = keeping.then(() => keep(files)).catch(() => {});
  event.waitUntil(keeping);
};

export {};
