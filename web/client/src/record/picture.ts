// The picture of a result, drawn on the phone so that names come out in its own fonts.
import crown from "@art/crown.svg";
import rangoli from "@art/rangoli.svg";
import type { Replay } from "../api/protocol";
import { pieceArt } from "../board/art";
import { centre, lines, spacing } from "../board/geometry";
import { parsePosition, points } from "../board/notation";
import { t } from "../i18n";
import { day, headline, playerName, reason, sides } from "./words";

// Upright 4:5, which chat apps show whole.
const width = 1080;
const height = 1350;
const board = { left: 190, top: 370, size: 700 };

type Pen = CanvasRenderingContext2D;
type Art = Record<"bagh" | "bakri" | "crown" | "rangoli", HTMLImageElement>;

const pageStyle = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);
const font = (size: number) => `700 ${size}px ${pageStyle("font-family")}`;

/** Firefox draws an SVG on a canvas only if the file states its size, and ours have only a viewBox. */
async function loadArt(url: string): Promise<HTMLImageElement> {
  const svg = await (await fetch(url)).text();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", '<svg width="400" height="400"'))}`;
  await image.decode();
  return image;
}

function stamp(pen: Pen, image: HTMLImageElement, x: number, y: number, size: number) {
  pen.drawImage(image, x - size / 2, y - size / 2, size, size);
}

/** Writes centred on x, smaller if that is what it takes to fit. */
function write(pen: Pen, text: string, [x, y]: [number, number], size: number, colour: string, room = 860) {
  pen.font = font(size);
  pen.font = font(Math.min(size, Math.floor((size * room) / pen.measureText(text).width)));
  pen.fillStyle = pageStyle(colour);
  pen.textAlign = "center";
  pen.fillText(text, x, y, room);
}

function disc(pen: Pen, x: number, y: number, radius: number, colour: string) {
  pen.fillStyle = pageStyle(colour);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawFrame(pen: Pen, art: Art) {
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
      stamp(pen, art.rangoli, x, y, 96);
    }
  }
}

function drawBoard(pen: Pen, art: Art, position: string) {
  pen.save();
  pen.translate(board.left, board.top);
  pen.scale(board.size / 100, board.size / 100);
  pen.lineJoin = "round";
  pen.lineWidth = 8;
  pen.fillStyle = pen.strokeStyle = pageStyle("--earth");
  pen.fillRect(5, 5, 90, 90);
  pen.strokeRect(5, 5, 90, 90);

  pen.lineWidth = 0.6;
  pen.strokeStyle = pageStyle("--chalk");
  for (const [from, to] of lines) {
    pen.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
  }
  const { pieces } = parsePosition(position);
  for (const point of points) {
    const { x, y } = centre(point);
    const side = pieces[point];
    if (side) stamp(pen, art[side], x, y, spacing * 0.82);
    else disc(pen, x, y, 1.2, "--chalk");
  }
  pen.restore();
}

/** A PNG of how the game ended. */
export async function drawPicture(game: Replay): Promise<Blob> {
  const [bagh, bakri, crownArt, rangoliArt] = await Promise.all([
    loadArt(pieceArt.bagh),
    loadArt(pieceArt.bakri),
    loadArt(crown),
    loadArt(rangoli),
    // A canvas does not wait for a web font by itself.
    document.fonts.load(font(40), headline(game) + playerName(game, "bagh") + playerName(game, "bakri")),
  ]);
  const art = { bagh, bakri, crown: crownArt, rangoli: rangoliArt };
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");

  const { winner, points: earned, struck } = game.result;
  drawFrame(pen, art);
  stamp(pen, winner === "draw" ? art.rangoli : art.crown, width / 2, 125, 130);
  write(pen, headline(game), [width / 2, 270], 92, "--brass");
  write(pen, reason(game), [width / 2, 340], 44, "--chalk");
  drawBoard(pen, art, game.boards[game.moves.length]?.position ?? "");
  sides.forEach((side, i) => {
    const x = width / 2 + (i === 0 ? -225 : 225);
    const score = game.level || struck ? "" : ` +${earned[side]}`;
    write(pen, playerName(game, side), [x, 1140], 54, "--chalk", 410);
    write(pen, t(`record.${side}`) + score, [x, 1195], 40, side === "bagh" ? "--saffron" : "--chalk-dim");
  });
  write(
    pen,
    [t("record.title"), day(game)].filter(Boolean).join(" · "),
    [width / 2, 1272],
    32,
    "--chalk-dim",
  );

  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture")))),
  );
}
