// Turns a picture of any size into one that is small enough to go inside an edition.

import { dataUrl } from "../element/files.ts";

/** A tile is at most about 130 px wide, on a screen of double density. */
export const SIDES = { tile: 224, logo: 480, icon: 192 } as const;
const FILE_LIMIT = 30_000_000;
/** A drawing of up to this many bytes stays as it is, and so stays sharp. */
const SMALL_DRAWING = 20_000;

export async function scaled(file: File, use: keyof typeof SIDES): Promise<string> {
  if (file.size > FILE_LIMIT) throw new Error(`${file.name} is too large: the limit is 30 MB.`);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode().catch(() => {
      throw new Error(
        `${file.name} is not a picture that this browser can read. Try a PNG or JPEG.`,
      );
    });
    const isDrawing = file.type === "image/svg+xml";
    if (isDrawing && file.size <= SMALL_DRAWING && use !== "icon") return await dataUrl(file);
    return redrawn(image, use, isDrawing);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A photograph, unlike a cut-out drawing, has no clear pixel. */
function isPhotograph(image: HTMLImageElement): boolean {
  const pen = Object.assign(document.createElement("canvas"), { width: 16, height: 16 }).getContext(
    "2d",
  );
  pen?.drawImage(image, 0, 0, 16, 16);
  return (
    pen?.getImageData(0, 0, 16, 16).data.every((it, index) => index % 4 < 3 || it > 250) ?? false
  );
}

/** A photograph on a tile is cut square, around its middle. Anything else is kept whole. */
function redrawn(image: HTMLImageElement, use: keyof typeof SIDES, isDrawing: boolean): string {
  const [side, isIcon] = [SIDES[use], use === "icon"];
  const [width, height] = [image.naturalWidth || side, image.naturalHeight || side];
  const isCut = use === "tile" && !isDrawing && isPhotograph(image);
  const span = isCut ? Math.min(width, height) : Math.max(width, height);
  const scale = isDrawing || isIcon ? side / span : Math.min(side / span, 1);
  const fitted = (length: number): number => Math.max(1, Math.round(length * scale));
  const [across, down, canvas] = [fitted(width), fitted(height), document.createElement("canvas")];
  [canvas.width, canvas.height] = isIcon || isCut ? [fitted(span), fitted(span)] : [across, down];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (canvas.width - across) / 2, (canvas.height - down) / 2, across, down);
  // A phone's home screen takes only PNG. A browser that cannot write WebP gives PNG too.
  return canvas.toDataURL(isIcon ? "image/png" : "image/webp", 0.85);
}
