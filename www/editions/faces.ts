// The parts of an edition that styles cannot provide: tile names for screen readers, the legend,
// the notice on an edition that came from a link, and the tiles in a shared picture.

import type { Appearance } from "../element/appearance.ts";
import { LOOK_EVENT, PAINT_EVENT, type Painting } from "../element/events.ts";
import type { Edition } from "../element/types.ts";
import { isPixelArt, type Pictures } from "./pictures.ts";
import { editionWord, nameOf } from "./wording.ts";

const CELLS = "[role$=cell][data-val]:not([data-val='0'])";

export class Faces {
  readonly #root: ShadowRoot;
  readonly #appearance: Appearance;
  readonly #pictures: Pictures;
  readonly #legend = create("ol", "legend");
  readonly #mark = create("p", "somebodys");
  #edition: Edition = {};

  constructor(root: ShadowRoot, appearance: Appearance, pictures: Pictures) {
    this.#root = root;
    this.#appearance = appearance;
    this.#pictures = pictures;
    const changes = { subtree: true, childList: true, attributeFilter: ["data-val"] };
    new MutationObserver(() => this.#nameCells()).observe(root, changes);
    root.host.addEventListener(LOOK_EVENT, () => this.#label());
    root.addEventListener(PAINT_EVENT, (event) =>
      this.#paint(event.target as HTMLElement, (event as CustomEvent<Painting>).detail),
    );
  }

  show(edition: Edition, goal: number, isFromLink: boolean): void {
    this.#edition = edition;
    const hasFace = (value: number): boolean => {
      const { image, text } = edition.tiles?.[value] ?? {};
      return Boolean(text || this.#pictures.get(image));
    };
    const values = Array.from({ length: 17 }, (_, step) => 2 << step);
    const last = Math.max(0, ...values.filter((value) => value <= goal && hasFace(value)));
    const steps = values.filter((value) => value <= last);
    this.#legend.replaceChildren(...steps.map((value) => this.#step(value)));
    this.#legend.style.setProperty("--steps", String(steps.length));
    const hasWords = (value: number): boolean => {
      const { image, text = "" } = edition.tiles?.[value] ?? {};
      return /\p{L}{3}/u.test(text) && !this.#pictures.get(image);
    };
    this.#legend.toggleAttribute("data-words", steps.some(hasWords));
    this.#place(this.#legend, steps.length > 1, ".message");
    this.#place(this.#mark, isFromLink, ".banner");
    this.#shapeLogo(this.#pictures.get(edition.logo));
    this.#label();
    this.#nameCells();
  }

  #shapeLogo(logo?: HTMLImageElement): void {
    const heading = this.#root.querySelector("h1") as HTMLElement;
    const ratio = logo ? logo.naturalWidth / logo.naturalHeight : 1;
    heading.toggleAttribute("data-wide", ratio > 1.8);
    heading.style.setProperty("--ratio", String(ratio));
  }

  #step(value: number): HTMLElement {
    const [item, tile] = [create("li", ""), create("span", "sample")];
    const name = nameOf(this.#edition, value) ?? String(value);
    Object.assign(tile, { textContent: value, title: name }).dataset.val = String(value);
    tile.setAttribute("role", "img");
    tile.setAttribute("aria-label", name);
    item.append(tile);
    return item;
  }

  #place(part: HTMLElement, isShown: boolean, selector: string): void {
    if (!isShown) part.remove();
    else if (!part.parentNode) this.#root.querySelector(selector)?.append(part);
  }

  #label(): void {
    const { texts } = this.#appearance;
    this.#legend.setAttribute("aria-label", editionWord(texts, "legend"));
    this.#mark.textContent = editionWord(texts, "somebodys");
    // Setting this attribute makes `fit.ts` fit the new text.
    this.#root.firstElementChild?.setAttribute("lang", texts.language);
  }

  #nameCells(): void {
    for (const cell of this.#root.querySelectorAll<HTMLElement>(CELLS)) {
      const name = nameOf(this.#edition, cell.dataset.val as string) ?? null;
      if (name === cell.getAttribute("aria-label")) continue;
      if (name) cell.setAttribute("aria-label", name);
      else cell.removeAttribute("aria-label");
    }
  }

  #paint(element: HTMLElement, { context, box }: Painting): void {
    const { image, text } = this.#edition.tiles?.[element.dataset.val ?? ""] ?? {};
    const [picture, face] = [this.#pictures.readable(image), getComputedStyle(element, "::before")];
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (picture) {
      const { naturalWidth: width = 1, naturalHeight: height = 1 } = picture;
      const scale = (0.82 * box.width) / Math.max(width, height, 1);
      const [across, down] = [(width || 1) * scale, (height || 1) * scale];
      context.imageSmoothingEnabled = !isPixelArt(picture);
      context.drawImage(picture, x - across / 2, y - down / 2, across, down);
    } else if (text || this.#pictures.get(image)) {
      context.font = `700 ${text ? face.fontSize : `${box.width / 3}px`} ${face.fontFamily}`;
      Object.assign(context, {
        fillStyle: face.color,
        textAlign: "center",
        textBaseline: "middle",
      });
      context.fillText(text ?? element.dataset.val ?? "", x, y, box.width * 0.9);
      context.textBaseline = "alphabetic";
    }
  }
}

function create(tag: string, className: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}
