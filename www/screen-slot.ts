// Holds the one screen that a game's dialog shows, and fetches the screens when first needed.

import type { Request } from "./screens/screens.ts";
import { addEnglish } from "./texts.ts";

type Screens = typeof import("./screens/screens.ts");

let screens: Screens | undefined;
let failures = 0;

async function loadScreens(): Promise<Screens> {
  try {
    // Browsers remember a failed import by its address.
    const address = new URL(SCREENS_SCRIPT + (failures ? `#${failures}` : ""), import.meta.url);
    const loaded: Screens = await import(address.href);
    addEnglish(loaded.english);
    screens = loaded;
    return loaded;
  } catch (error) {
    failures++;
    throw error;
  }
}

/** Makes the menu open at once later. If it fails, opening the menu will say so. */
export function prefetchScreens(): void {
  loadScreens()
    .then((loaded) => loaded.engine.load())
    .catch(() => {});
}

export class ScreenSlot {
  #life?: AbortController;

  /** Calls `onFailure` if the screen cannot load, or crashes. */
  async show(request: Request, onFailure: () => void): Promise<void> {
    this.clear();
    this.#life = new AbortController();
    const { signal } = this.#life;
    const fail = (error: unknown): void => {
      console.error(error);
      screens?.engine.discard();
      if (!signal.aborted) onFailure();
    };
    const guard = (listener: EventListener) => (event: Event) => {
      try {
        listener(event);
      } catch (error) {
        fail(error);
      }
    };
    const host = { ...request.host, signal, guard };
    try {
      await (screens ?? (await loadScreens())).show({ ...request, host });
    } catch (error) {
      fail(error);
    }
  }

  clear(): void {
    this.#life?.abort();
  }
}
