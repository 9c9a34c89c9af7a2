// The picture of an evening: its podium, its best game and everyone's award.
import crown from "@art/crown.svg";
import faces from "@faces";
import type { Award, Evening } from "../api/protocol";
import { t } from "../i18n";
import { leastHeight, loadArt, type Pen, pageStyle, paint, stamp, width, write } from "./canvas";
import { podium, type Step } from "./podium";
import { awardWords, eveningName, headline, versus } from "./words";

const floor = 790;
const stepWidth = 290;
const awardsTop = 950;
const awardHeight = 140;

type FaceOf = (face?: number) => HTMLImageElement;

function drawStep(pen: Pen, { place, points, shown, names }: Step, x: number, faceOf: FaceOf) {
  const top = floor - 260 + place * 42;
  pen.fillStyle = pageStyle(["--brass", "--cream", "--saffron"][place - 1] ?? "");
  pen.fillRect(x - stepWidth / 2 + 4, top, stepWidth - 8, floor - top);
  write(pen, String(place), [x, (top + floor) / 2 + 4], 64, "--ink");
  write(pen, t("room.points", { points }), [x, (top + floor) / 2 + 44], 32, "--ink", stepWidth - 30);

  const half = names.length > 1 ? Math.ceil(names.length / 2) : 0;
  const rows = [names.slice(0, half), names.slice(half)].filter((row) => row.length > 0).reverse();
  rows.forEach((row, i) => {
    write(pen, row.join(", "), [x, top - 20 - i * 42], half ? 36 : 48, "--chalk", stepWidth - 16);
  });
  const size = Math.min(150, stepWidth / (shown.length * 0.8 + 0.4));
  const y = top - (half ? 106 : 74) - size / 2;
  shown.forEach(({ face }, i) => {
    stamp(pen, faceOf(face), x + (i - (shown.length - 1) / 2) * size * 0.8, y, size);
  });
  return y - size / 2;
}

function drawAward(pen: Pen, award: Award, [x, y]: [number, number], faceOf: FaceOf) {
  const { title, fact } = awardWords(award);
  pen.fillStyle = pageStyle("--panel");
  pen.fillRect(x, y, 450, awardHeight - 12);
  stamp(pen, faceOf(award.face), x + 56, y + 64, 88);
  write(pen, award.name, [x + 276, y + 39], 32, "--chalk", 324);
  write(pen, title, [x + 276, y + 78], 32, "--brass", 324);
  write(pen, fact, [x + 276, y + 112], 24, "--chalk-dim", 324);
}

/** A PNG of an evening. It grows taller until everyone is in it. */
export async function drawEvening(evening: Evening): Promise<Blob> {
  const { awards, standings, gameOfTheNight: game } = evening;
  const wanted = [...new Set([...awards, ...standings].map(({ face }) => face))];
  const [crownArt, faceArt] = await Promise.all([
    loadArt(crown),
    Promise.all(wanted.map((face = 0) => loadArt(faces[face - 1] ?? crown))),
  ]);
  const faceOf: FaceOf = (face) => faceArt[wanted.indexOf(face)] ?? crownArt;
  const top = game ? awardsTop : floor + 50;
  const height = Math.max(leastHeight, top + Math.ceil(awards.length / 2) * awardHeight + 120);

  return paint(height, t("evening.awards") + awards.map(({ name }) => name), (pen) => {
    write(pen, t("record.title"), [width / 2, 160], 84, "--brass");
    write(pen, eveningName(evening), [width / 2, 222], 36, "--chalk-dim");
    const steps = podium(standings);
    steps.forEach((step, i) => {
      const x = width / 2 + (i - (steps.length - 1) / 2) * stepWidth;
      const head = drawStep(pen, step, x, faceOf);
      if (step.place === 1) stamp(pen, crownArt, x, head - 26, 100);
    });
    if (game) {
      write(pen, t("evening.bestGame"), [width / 2, floor + 68], 38, "--brass");
      write(pen, `${versus(game)} · ${headline(game)}`, [width / 2, floor + 120], 36, "--chalk");
    }
    awards.forEach((award, i) => {
      const alone = i === awards.length - 1 && i % 2 === 0;
      const x = alone ? 315 : i % 2 ? 546 : 84;
      drawAward(pen, award, [x, top + Math.floor(i / 2) * awardHeight], faceOf);
    });
  });
}
