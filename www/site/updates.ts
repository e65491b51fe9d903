// Has the service worker cache the site for offline play, and asks for storage that is not evicted.

async function cacheFiles(ending: string): Promise<void> {
  // Where service workers are missing or denied, even reading the property can throw.
  try {
    const { active, installing, waiting } = await navigator.serviceWorker.register("sw.js");
    // A new worker caches everything as it installs, and a message to the old one would delay it.
    if (active && (installing || waiting)) return;
    (await navigator.serviceWorker.ready).active?.postMessage(ending);
  } catch {}
}

/** Caches the game and its dialogs, in this language. */
export function cacheEssentials(language: string): void {
  cacheFiles(`/${language}.json`);
}

/** Caches the other languages too. It is called once play starts, to spare a passing visitor. */
export function cacheEverything(): void {
  cacheFiles("");
  // Firefox would show the player a prompt. Other browsers decide without one.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
