// Paints an element as it is laid out: the boxes' colours and corners, and the text.

const PICTURE_WIDTH = 1200;

export function photograph(subject: HTMLElement): Promise<Blob> {
  const bounds = subject.getBoundingClientRect();
  const zoom = PICTURE_WIDTH / bounds.width;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [PICTURE_WIDTH, bounds.height * zoom];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(subject).backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(zoom, zoom);
  pen.translate(-bounds.x, -bounds.y);
  for (const element of subject.querySelectorAll<HTMLElement>(":not([data-unpictured])")) {
    paint(element, pen);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** Its text is taken to be one line. */
function paint(element: HTMLElement, pen: CanvasRenderingContext2D): void {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  const radius = Number.parseFloat(style.borderTopLeftRadius);
  pen.fillStyle = style.backgroundColor;
  pen.beginPath();
  const corner = style.borderTopLeftRadius.endsWith("%") ? (radius * box.width) / 100 : radius;
  pen.roundRect(box.x, box.y, box.width, box.height, corner);
  pen.fill();
  if (element.childElementCount > 0 || !element.textContent) return;

  const range = new Range();
  range.selectNodeContents(element);
  const line = range.getBoundingClientRect();
  const size = (Number.parseFloat(style.fontSize) * box.width) / element.offsetWidth;
  pen.font = `${style.fontWeight} ${size}px ${style.fontFamily}`;
  pen.fillStyle = style.color;
  pen.direction = style.direction as CanvasDirection;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(element.textContent, line.x + line.width / 2, line.y + line.height / 2, line.width);
}
