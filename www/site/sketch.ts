// A returning player's board, as plain boxes that need none of the game's code or styles.
//
// Starting the element takes a slow phone a fifth of a second. So the page notes how the board looks
// when it is left, and `paint-sketch.ts` draws that in the very first frame of the next visit.

import { getJson, setItem } from "../element/storage/local-storage.ts";

const KEY = "game-2048-sketch";
const COPIED_STYLES = "background-color color border-radius font-family font-size font-weight";

interface Sketch {
  /** It fits only while this is the same. */
  conditions: string;
  boxes: { style: string; text: string }[];
}

const conditions = (): string =>
  [
    location.href,
    innerWidth,
    innerHeight,
    matchMedia("(prefers-color-scheme: dark)").matches,
  ].join();

/** Notes the board of `root`. Without one, the next visit gets no sketch. */
export function noteSketch(root?: ShadowRoot | null): void {
  const box = (element: Element): Sketch["boxes"][number] => {
    // A tile may be in motion, but its slot never is.
    const isTile = element.matches(".tile");
    const place = isTile ? (element.parentElement as Element) : element;
    const { x, y, width, height } = place.getBoundingClientRect();
    const look = getComputedStyle(element);
    const copied = COPIED_STYLES.split(" ").map((name) => `${name}:${look.getPropertyValue(name)}`);
    const style = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;${copied.join(";")}`;
    return { style, text: (isTile && element.textContent) || "" };
  };
  const parts = root?.querySelectorAll(".frame,[part=board],[part=board] :is(.slot,.tile)");
  setItem(KEY, parts && JSON.stringify({ conditions: conditions(), boxes: [...parts].map(box) }));
}

/** The boxes are the element's fallback content, so they vanish when it starts. */
export function paintSketch(element: Element): void {
  const sketch = getJson<Sketch>(KEY);
  if (sketch?.conditions !== conditions()) return;
  const boxes = Object.assign(document.createElement("div"), { className: "sketch" });
  element.append(boxes);
  for (const { style, text } of sketch.boxes) {
    const box = boxes.appendChild(document.createElement("div"));
    box.style.cssText = style;
    box.textContent = text;
  }
}
