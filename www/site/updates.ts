// Keeps the site's page up to date: it starts the service worker, looks for new versions, and has
// the game offer them. The looking also works where there can be no worker, as over plain HTTP.

import { fetchWhole } from "../element/download.ts";
import { UPDATE_EVENT } from "../element/events.ts";
import { editionIn, fetchEdition } from "./edition-file.ts";
import { versionIn } from "./file-list.ts";

const CHECK_INTERVAL_MS = 10 * 60_000;

/** Where service workers are missing or denied, even reading the property can throw. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Asks the browser not to evict the saved games. Firefox would show the player a prompt. */
function askToPersist(): void {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}

/** Downloads the page again, whatever its date, and resolves to its version if that is ready. */
async function latestVersion(game: HTMLElement): Promise<string | undefined> {
  const options = { cache: "reload" } as const;
  // The worker may take long to answer, since it first downloads all of a new version.
  if (workers()?.controller) return versionIn(await (await fetch(location.href, options)).text());

  // Without a worker, these downloads replace what the browser has cached for the next visit.
  const html = await (await fetchWhole(location.href, options)).text();
  const address = editionIn(html);
  const edition = address
    ? await fetchEdition(address, game.getAttribute("edition") ?? "")
    : undefined;
  return edition?.isStale ? undefined : versionIn(html);
}

function update(version: string): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (workers()?.controller || navigation?.type !== "reload") {
    location.reload();
  } else {
    // A reload has not brought it, so the host's dates must be hiding it. No date hides a new address.
    const address = new URL(location.href);
    address.searchParams.set("version", version);
    location.replace(address);
  }
}

/** `played` resolves at the player's first touch or move. */
export function watchForUpdates(game: HTMLElement, played: Promise<unknown>): void {
  const running = versionIn(document.head.innerHTML);
  let latest = running;
  // In a frame, a reader who only scrolls past is spared the download of the offline copy.
  let wantsCopy = parent === window;

  const check = async (): Promise<void> => {
    if (document.hidden) return;
    // If the worker could not finish its first copy, this tries again.
    if (wantsCopy)
      workers()
        ?.register(WORKER)
        .catch(() => {});
    latest = (await latestVersion(game).catch(() => undefined)) ?? latest;
    game.toggleAttribute("data-update", latest !== running);
  };

  check();
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_INTERVAL_MS);
  game.addEventListener(UPDATE_EVENT, () => update(latest ?? ""));
  played.then(() => {
    askToPersist();
    if (wantsCopy) return;
    wantsCopy = true;
    check();
  });
}
