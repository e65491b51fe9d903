// Turns a picture of any size into one that is small enough to go inside an edition.

import { isPixelArt } from "../editions/pictures.ts";
import { dataUrl } from "../element/files.ts";
import { program } from "./program.ts";
import { say } from "./texts.ts";

/** A tile is at most about 130 px wide, on a screen of double density. */
const SIDES = { tile: 224, logo: 480, icon: 192 } as const;
const FILE_LIMIT = 30_000_000;
/** A drawing of up to this many bytes stays as it is, and so stays sharp. */
const SMALL_DRAWING = 20_000;
/** At these qualities the two formats look alike, and have about the same size. */
const [WEBP_QUALITY, JPEG_QUALITY] = [0.85, 0.8];

export type Use = keyof typeof SIDES;

/** Resolves to a `data:` URL. */
export async function scaled(file: File, use: Use): Promise<string> {
  if (file.size > FILE_LIMIT) throw new Error(say("file-too-large", { file: file.name }));
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode().catch(() => {
      throw new Error(say("not-a-picture", { file: file.name }));
    });
    const isDrawing = file.type === "image/svg+xml";
    const isCrisp = !isDrawing && isPixelArt(image);
    // A phone's home screen takes only a still PNG.
    if (use === "icon") return icon(image, isCrisp).toDataURL("image/png");
    if (isDrawing && file.size <= SMALL_DRAWING) return await dataUrl(file);
    const animation = program.fittedAnimation(new Uint8Array(await file.arrayBuffer()));
    if (animation) return animation;
    // The game enlarges pixel art itself. Any format but PNG would smear it.
    if (isCrisp) return whole(image, SIDES[use], false).toDataURL("image/png");
    const isPhotograph = use === "tile" && !isDrawing && isOpaque(image);
    return smallest(isPhotograph ? square(image) : whole(image, SIDES[use], isDrawing));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Draws the picture in the middle of a new canvas, which is just large enough unless `side` is given. */
function draw(
  image: HTMLImageElement,
  scale: number,
  side?: number,
  isCrisp = false,
): HTMLCanvasElement {
  const [across, down] = sizeOf(image).map((it) => Math.max(1, Math.round(it * scale))) as Size;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [side ?? across, side ?? down];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingEnabled = !isCrisp;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (canvas.width - across) / 2, (canvas.height - down) / 2, across, down);
  return canvas;
}

type Size = [width: number, height: number];

/** An SVG need not have a size, and then counts as square. */
const sizeOf = (image: HTMLImageElement): Size => [
  image.naturalWidth || SIDES.tile,
  image.naturalHeight || SIDES.tile,
];

/** All of the picture, with its longer side at most `side`. Only an SVG gains from being enlarged. */
function whole(image: HTMLImageElement, side: number, mayGrow: boolean): HTMLCanvasElement {
  const scale = side / Math.max(...sizeOf(image));
  return draw(image, mayGrow ? scale : Math.min(scale, 1));
}

/** The middle of a photograph, cut to fill a tile. */
function square(image: HTMLImageElement): HTMLCanvasElement {
  const shorter = Math.min(...sizeOf(image));
  const side = Math.min(shorter, SIDES.tile);
  return draw(image, side / shorter, side);
}

function icon(image: HTMLImageElement, isCrisp: boolean): HTMLCanvasElement {
  return draw(image, SIDES.icon / Math.max(...sizeOf(image)), SIDES.icon, isCrisp);
}

/** Whether the picture has no clear pixel, as a photograph has and a cut-out drawing has not. */
function isOpaque(picture: HTMLImageElement | HTMLCanvasElement): boolean {
  const canvas = picture instanceof Image ? whole(picture, SIDES.tile, false) : picture;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  return data.every((level, index) => index % 4 < 3 || level > 250);
}

/** Safari cannot write WebP, and gives a PNG in its place. JPEG is as small, but has no clear pixels. */
function smallest(canvas: HTMLCanvasElement): string {
  const formats = [canvas.toDataURL("image/png"), canvas.toDataURL("image/webp", WEBP_QUALITY)];
  if (isOpaque(canvas)) formats.push(canvas.toDataURL("image/jpeg", JPEG_QUALITY));
  return formats.reduce((best, it) => (it.length < best.length ? it : best));
}
