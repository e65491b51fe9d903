// Paints an element as it is laid out: the boxes' colours and corners, and the text.

import { PAINT_EVENT } from "../element/events.ts";

const PICTURE_WIDTH = 1200;

export function photograph(subject: HTMLElement): Uint8Array<ArrayBuffer> {
  const bounds = subject.getBoundingClientRect();
  const zoom = PICTURE_WIDTH / bounds.width;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [PICTURE_WIDTH, bounds.height * zoom];
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = getComputedStyle(subject).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(zoom, zoom);
  context.translate(-bounds.x, -bounds.y);
  for (const element of subject.querySelectorAll<HTMLElement>("*")) {
    paint(element, context);
  }
  // `toBlob` waits for idle time, and by then the tap may no longer allow sharing.
  const png = atob(canvas.toDataURL().split(",")[1] as string);
  return Uint8Array.from(png, (byte) => byte.charCodeAt(0));
}

function paint(element: HTMLElement, context: CanvasRenderingContext2D): void {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  const radius = Number.parseFloat(style.borderTopLeftRadius);
  context.fillStyle = style.backgroundColor;
  context.beginPath();
  const corner = style.borderTopLeftRadius.endsWith("%") ? (radius * box.width) / 100 : radius;
  context.roundRect(box.x, box.y, box.width, box.height, corner);
  context.fill();
  // An edition adds its pictures.
  element.dispatchEvent(new CustomEvent(PAINT_EVENT, { bubbles: true, detail: { context, box } }));
  if (element.firstChild?.nodeType !== Node.TEXT_NODE) return;

  context.fillStyle = style.webkitTextFillColor;
  context.direction = style.direction as CanvasDirection;
  context.textAlign = "center";
  for (const [words, line] of linesOf(element.firstChild as Text)) {
    // The page may have scaled or adjusted the font, so its size is taken from the line's width.
    const font = (size: number): string => `${style.fontWeight} ${size}px ${style.fontFamily}`;
    context.font = font(100);
    context.font = font((100 * line.width) / context.measureText(words).width);
    const capital = context.measureText("H").actualBoundingBoxAscent;
    context.fillText(words, line.x + line.width / 2, line.y + (line.height + capital) / 2);
  }
}

function linesOf(text: Text): [string, DOMRect][] {
  const [range, lines] = [new Range(), [] as [string, DOMRect][]];
  range.setStart(text, 0);
  for (let end = 1; end <= text.length; end++) {
    range.setEnd(text, end);
    const { bottom } = range.getBoundingClientRect();
    const last = lines.at(-1)?.[1];
    if (last && bottom > last.bottom + last.height / 2) range.setStart(text, end - 1);
    else lines.pop();
    lines.push([String(range).trimEnd(), range.getBoundingClientRect()]);
  }
  return lines;
}
