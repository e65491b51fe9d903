// An edition's pictures. A tile shows its number until its picture has loaded.

import type { Edition } from "../element/types.ts";

/** A picture whose sides have at most this many pixels was drawn dot by dot. */
const PIXEL_ART_SIDE = 64;

/** Whether to enlarge a picture without smoothing it. An SVG is sharp at any size. */
export function isPixelArt({ naturalWidth, naturalHeight, src }: HTMLImageElement): boolean {
  const isSvg = /^data:image\/svg|\.svg([?#]|$)/i.test(src);
  return !isSvg && Math.max(naturalWidth, naturalHeight) <= PIXEL_ART_SIDE;
}

export class Pictures {
  #arrived = new Map<string, HTMLImageElement>();
  #readable = new Map<string, HTMLImageElement>();

  /** Starts loading the pictures, and returns a promise for each. None of them rejects. */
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

  /** A copy that does not taint a canvas. A picture from another origin has one only with CORS. */
  readable(name?: string): HTMLImageElement | undefined {
    return this.#readable.get(name ?? "");
  }
}

function decoded(src: string, crossOrigin: string | null): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin, src });
  // `decode()` never settles in a background tab.
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
  });
}
