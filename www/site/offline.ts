// Keeps the site for use without a network, and the player's games from being evicted.

async function keepFiles(ending: string): Promise<void> {
  // Where service workers are missing or denied, even naming them can throw.
  try {
    const { active, installing, waiting } = await navigator.serviceWorker.register("sw.js");
    // An update keeps everything by itself, and a message to the worker that it replaces stalls it.
    if (active && (installing || waiting)) return;
    (await navigator.serviceWorker.ready).active?.postMessage(ending);
  } catch {}
}

/** Keeps the game and its menu, in this language. */
export function keepStart(language: string): void {
  keepFiles(`/${language}.json`);
}

/** Keeps the other languages too. It waits for a sign of play, which spares a passing visitor. */
export function keepEverything(): void {
  keepFiles("");
  // Firefox would ask the player. The others decide by themselves.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
