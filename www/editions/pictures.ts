// An edition's pictures. Only those that have arrived are drawn, so any other shows its number.

import type { Edition } from "../element/types.ts";

export class Pictures {
  #arrived = new Map<string, HTMLImageElement>();
  #readable = new Map<string, HTMLImageElement>();

  /** Returns a promise for each that is still to come. */
  load({ logo, tiles = {} }: Edition, base: string): Promise<void>[] {
    const [old, arrived, readable] = [this.#arrived, new Map(), new Map()];
    [this.#arrived, this.#readable] = [arrived, readable];
    const names = new Set([logo, ...Object.values(tiles).map((tile) => tile.image)]);
    const loadOne = async (name: string): Promise<void> => {
      const { href, origin, protocol } = new URL(name, base);
      const image = old.get(name)?.src === href ? old.get(name) : await decoded(href, null);
      arrived.set(name, image);
      if (protocol === "data:" || origin === location.origin) readable.set(name, image);
      else decoded(href, "").then((copy) => readable.set(name, copy), console.warn);
    };
    const warn = (name: string): void =>
      console.warn(`game-2048: the edition's picture ${name.slice(0, 80)} did not load.`);
    return [...names].flatMap((name) => (name ? loadOne(name).catch(() => warn(name)) : []));
  }

  get(name?: string): HTMLImageElement | undefined {
    return this.#arrived.get(name ?? "");
  }

  /** A copy that a canvas may hand on. Another origin has to allow that. */
  readable(name?: string): HTMLImageElement | undefined {
    return this.#readable.get(name ?? "");
  }
}

function decoded(src: string, crossOrigin: string | null): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin, src });
  // `decode()` never settles in a tab that is out of sight.
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
  });
}
