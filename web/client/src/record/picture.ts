// The picture of a result.
import crown from "@art/crown.svg";
import rangoli from "@art/rangoli.svg";
import type { Replay } from "../api/protocol";
import { pieceArt } from "../board/art";
import { centre, lines, spacing } from "../board/geometry";
import { parsePosition, points, sides } from "../board/notation";
import { t } from "../i18n";
import { disc, leastHeight, loadArt, type Pen, pageStyle, paint, stamp, width, write } from "./canvas";
import { day, headline, headStart, playerName, reason, versus } from "./words";

const board = { left: 190, top: 370, size: 700 };

type Art = Record<"bagh" | "bakri" | "crown" | "rangoli", HTMLImageElement>;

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
  ]);
  const art = { bagh, bakri, crown: crownArt, rangoli: rangoliArt };
  return paint(leastHeight, headline(game) + versus(game), (pen) => {
    const { winner, points: earned, struck } = game.result;
    stamp(pen, winner === "draw" ? art.rangoli : art.crown, width / 2, 125, 130);
    write(pen, headline(game), [width / 2, 270], 92, "--brass");
    write(pen, [reason(game), headStart(game)].filter(Boolean).join(" · "), [width / 2, 340], 44, "--chalk");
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
  });
}
