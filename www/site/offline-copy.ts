// The service worker's copy of the site.
//
// The files of a new version are added beside the old ones, and its page is stored last. So the
// stored page always has all its files, wherever a download or an upload was interrupted.

import { editionText } from "../editions/file.ts";
import { fetchWhole, isHtml } from "../element/download.ts";
import { editionIn, fetchEdition } from "./edition-file.ts";
import { type FileList, versionIn } from "./file-list.ts";

export const SCOPE: string = new URL("./", location.href).href;
export const PAGE = "./";
const CACHE = `game-2048 ${SCOPE}`;

/** Whether an address leads to the game's page, whatever its query. */
export const isPage = (address: string): boolean =>
  address.startsWith(SCOPE) && /^(index(\.html)?)?($|[?#])/.test(address.slice(SCOPE.length));

/** `Vary` is ignored, because every visitor gets the same files. */
export const stored = (file: string): Promise<Response | undefined> =>
  caches.match(file, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** The new response has no redirect flag, for which a navigation would refuse it. */
async function store(file: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(file, new Response(await response.blob(), response));
}

/** `response.json()` would refuse an edition that its owner has saved as UTF-16. */
const isJson = ({ body }: Response): Promise<boolean> =>
  editionText(body, Number.POSITIVE_INFINITY)
    .then(JSON.parse)
    .then(
      () => true,
      () => false,
    );

/** Whether the host has sent the file, and not an error, its home page or half of an upload. */
async function isSound(file: string, leastBytes: number, response: Response): Promise<boolean> {
  if (!response.ok || isHtml(response)) return false;
  // The length of the list of files, and that of an edition which may be edited, are not known.
  if (/\.json\b/.test(file)) return isJson(response.clone());
  return (await response.clone().blob()).size >= leastBytes;
}

/** Downloads and stores a file. Resolves to false if the host lacks it, and rejects if the host is down. */
export async function download(
  file: string,
  cache: RequestCache,
  leastBytes = 1,
): Promise<boolean> {
  const mode = cache === "only-if-cached" ? "same-origin" : "cors";
  return storeIfSound(file, await fetchWhole(file, { cache, mode }), leastBytes);
}

async function storeIfSound(file: string, response: Response, leastBytes = 1): Promise<boolean> {
  checkHost(response);
  if (!(await isSound(file, leastBytes, response))) return false;
  await store(file, response);
  return true;
}

function checkHost({ status }: Response): void {
  if (status >= 500 || status === 429) throw new Error(`The host answered ${status}.`);
}

/**
 * Stores a file that never changes, unless it is stored already. The page may just have put it in
 * the browser's cache. The download bypasses that cache, so that the page never waits behind it.
 */
async function keep(file: string, leastBytes?: number): Promise<boolean> {
  if (await stored(file)) return true;
  const wasCached = await download(file, "only-if-cached", leastBytes).catch(() => false);
  return wasCached || download(file, "no-store", leastBytes);
}

const unfinished = (file: string): Error => new Error(`The upload of ${file} has not finished.`);

/** The game's page ends with a script, which holds its markup and styles. */
const isCutShort = (html: string): boolean =>
  html === "" || (versionIn(html) !== undefined && !/frame-assets.*<\/script>/s.test(html));

/** Fetches the page afresh. Resolves to nothing if the host has removed or moved it. */
async function latestPage(): Promise<Response | undefined> {
  const response = await fetchWhole(PAGE, { cache: "reload" }).catch(async (error: unknown) => {
    // A redirect to another origin fails as a lost connection does, unless it is not followed.
    const unfollowed = await fetchWhole(PAGE, { cache: "reload", redirect: "manual" });
    if (unfollowed.type !== "opaqueredirect") throw error;
    return unfollowed;
  });
  checkHost(response);
  return response.ok && isPage(response.url) ? response : undefined;
}

const listOf = async (version?: string): Promise<FileList | undefined> =>
  version ? (await stored(version))?.json() : undefined;

/**
 * Brings the copy up to date, and refills whatever the browser has removed from it. Resolves to false
 * if the game is no longer at this address. Rejects if the host's version cannot be had whole.
 *
 * A new version waits for its edition file. An owner may have kept the old one on purpose, so a
 * visitor's reload does not wait.
 */
export async function refresh(isReload: boolean): Promise<boolean> {
  const page = await latestPage();
  if (!page) return false;
  const html = await page.clone().text();
  if (isCutShort(html)) throw unfinished("the page");
  const version = versionIn(html);
  if (!version) return false;

  const previousHtml = (await (await stored(PAGE))?.text()) ?? "";
  const previous = versionIn(previousHtml);
  if (!(await keep(version))) throw unfinished(version);
  const { needed, optional, editable } = (await listOf(version)) as FileList;
  // One at a time, so that the game's own requests are not kept waiting.
  for (const [file, bytes] of Object.entries({ ...needed, ...optional })) {
    if (!(await keep(file, bytes)) && file in needed) throw unfinished(file);
  }
  for (const file of Object.keys(editable)) {
    if (file === editionIn(html)) {
      const { response, isStale } = await fetchEdition(file, editionIn(previousHtml));
      if ((isStale && !isReload) || !(await storeIfSound(file, response))) throw unfinished(file);
    } else {
      // An edit on the host gives a file a new date, but the upload of another version may not.
      const isThere = await download(file, version === previous ? "no-cache" : "reload");
      if (!isThere) await (await caches.open(CACHE)).delete(file, { ignoreVary: true });
    }
  }
  await store(PAGE, page);
  // A tab that is still open goes on with the previous version.
  if (version !== previous) await removeAllBut([version, previous]);
  return true;
}

async function removeAllBut(versions: (string | undefined)[]): Promise<void> {
  const lists = await Promise.all(versions.map(listOf));
  const files = [
    PAGE,
    ...versions,
    ...lists.flatMap((list) =>
      Object.keys({ ...list?.needed, ...list?.optional, ...list?.editable }),
    ),
  ];
  const kept = new Set(files.map((file) => file && new URL(file, SCOPE).href));
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) if (!kept.has(request.url)) await cache.delete(request);
  // Earlier releases had a cache for each build, named like this one with the build's id after it.
  for (const name of await caches.keys())
    if (name.startsWith(`${CACHE} `)) await caches.delete(name);
}

export const removeCopy = (): Promise<boolean> => caches.delete(CACHE);
