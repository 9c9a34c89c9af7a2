// Pictures to keep are drawn on the phone, so that names come out in its own fonts.
import rangoli from "@art/rangoli.svg";

// Upright 4:5, which chat apps show whole.
export const width = 1080;
export const leastHeight = 1350;

export type Pen = CanvasRenderingContext2D;

export const pageStyle = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);
const font = (size: number) => `700 ${size}px ${pageStyle("font-family")}`;

/** Firefox draws an SVG on a canvas only if the file states its size, and ours have only a viewBox. */
export async function loadArt(url: string): Promise<HTMLImageElement> {
  const svg = await (await fetch(url)).text();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", '<svg width="400" height="400"'))}`;
  await image.decode();
  return image;
}

export function stamp(pen: Pen, image: HTMLImageElement, x: number, y: number, size: number) {
  pen.drawImage(image, x - size / 2, y - size / 2, size, size);
}

/** Writes centred on x, smaller if that is what it takes to fit. */
export function write(
  pen: Pen,
  text: string,
  [x, y]: [number, number],
  size: number,
  colour: string,
  room = 860,
) {
  pen.font = font(size);
  pen.font = font(Math.min(size, Math.floor((size * room) / pen.measureText(text).width)));
  pen.fillStyle = pageStyle(colour);
  pen.textAlign = "center";
  pen.fillText(text, x, y, room);
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string) {
  pen.fillStyle = pageStyle(colour);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawFrame(pen: Pen, height: number, corner: HTMLImageElement) {
  pen.fillStyle = pageStyle("--earth-dark");
  pen.fillRect(0, 0, width, height);
  for (let along = 15; along < height; along += 30) {
    const [radius, colour] = along % 60 === 15 ? [7, "--saffron"] : [4, "--chalk"];
    for (const edge of [22, height - 22]) disc(pen, along, edge, radius, colour);
    for (const edge of [22, width - 22]) disc(pen, edge, along, radius, colour);
  }
  pen.fillStyle = pageStyle("--floor");
  pen.fillRect(44, 44, width - 88, height - 88);
  for (const x of [50, width - 50]) {
    for (const y of [50, height - 50]) {
      disc(pen, x, y, 72, "--earth-dark");
      stamp(pen, corner, x, y, 96);
    }
  }
}

/** A PNG of what `draw` puts in the frame. `sample` has letters of each script that it writes. */
export async function paint(height: number, sample: string, draw: (pen: Pen) => void): Promise<Blob> {
  // A canvas does not wait for a web font by itself.
  const [corner] = await Promise.all([loadArt(rangoli), document.fonts.load(font(40), sample)]);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  drawFrame(pen, height, corner);
  draw(pen);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture")))),
  );
}
