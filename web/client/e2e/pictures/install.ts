// The pictures for installing. The TV's come from scripts/screen-pictures, so run that first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { allPlaced, playMoves, startGame, test } from "../support";
import { binary } from "../support/build";
import { arrange, embedded, publish, repository, settle } from "./studio";

const read = (path: string) => readFileSync(repository + path);
const { floor, earth, chalk, chalkDim, ink, saffron, brass, peacock } = JSON.parse(
  read("internal/assets/art/palette.json").toString(),
) as Record<string, string>;
const wall = "#f3dfc1";

const box = (x: number, y: number, width: number, height: number, fill = ink, radius = 6) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

const line = (path: string, colour = ink, width = 7) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

const photo = (png: Buffer, x: number, y: number, width: number, height: number) =>
  `<image href="${embedded(png)}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;

const figure = (name: string, x: number, y: number, side: number) =>
  `<image href="data:image/svg+xml;base64,${read(`internal/assets/art/${name}.svg`).toString("base64")}"
    x="${x}" y="${y}" width="${side}" height="${side}"/>`;

const television = (picture: string) => box(24, 14, 352, 205) + box(150, 217, 100, 14) + picture;

const onTelevision = (name: string) => television(photo(read(`docs/pictures/${name}.png`), 32, 22, 336, 189));

const handset = (picture: string) => box(272, 176, 96, 184, ink, 14) + picture;

const sdCard = `<path d="M0 0h44v34l8 8v26h-52z" fill="${earth}" stroke="${ink}" stroke-width="3" stroke-linejoin="round"/>
  ${[5, 14, 23, 32].map((x) => box(x, 5, 6, 15, brass, 1)).join("")}`;

const writing = [
  box(40, 70, 250, 170, ink, 12),
  box(50, 80, 230, 150, chalk),
  figure("tiger", 125, 96, 80),
  box(75, 190, 180, 16, chalkDim, 8),
  box(75, 190, 125, 16, peacock, 8),
  `<path d="M40 244h250l24 46H16z" fill="${chalkDim}" stroke="${ink}" stroke-width="5" stroke-linejoin="round"/>`,
  box(135, 268, 60, 12, chalk, 3),
  `<g transform="translate(318 352) rotate(-90)">${sdCard}</g>`,
  line("M302 328q-40 0-40-24m-11 11l11-11l11 11", earth, 5),
].join("");

const plugging = [
  television(
    box(32, 22, 336, 189, floor, 0) +
      ["tiger", "rangoli", "goat"].map((name, i) => figure(name, 78 + 84 * i, 78, 76)).join(""),
  ),
  line("M196 268v-8q0-14-20-14H90q-20 0-20-24"),
  line("M236 268v-4q0-12 16-12h14q20 0 20 24v14q0 20 20 20h14", earth),
  `<g transform="translate(76 330) rotate(-90) scale(.6)">${sdCard}</g>`,
  box(104, 272, 152, 88, peacock, 10),
  box(184, 264, 24, 20, chalkDim, 3),
  box(228, 264, 16, 18, chalkDim, 3),
  box(150, 300, 34, 34, ink, 3),
  box(116, 344, 96, 8, brass, 2),
  box(226, 298, 36, 20, chalkDim, 3),
  box(226, 326, 36, 20, chalkDim, 3),
  box(318, 288, 42, 44, earth, 8),
  line("M362 300h16M362 320h16", ink, 6),
].join("");

const scanning = [
  onTelevision("screen-newbox"),
  `<path d="M67 39h54l160 170v110L67 93z" fill="${brass}" opacity=".3"/>`,
  handset(
    `<svg x="279" y="226" width="82" height="82" viewBox="115 48 241 241">
      ${photo(read("docs/pictures/screen-newbox.png"), 0, 0, 1280, 720)}</svg>
    ${line("M281 240v-12h12M359 240v-12h-12M281 294v12h12M359 294v12h-12", saffron, 4)}`,
  ),
].join("");

const step = (drawing: string, i: number, words = "") =>
  `<g transform="translate(${400 * i} 12)">${drawing}
    <circle cx="52" cy="404" r="24" fill="${earth}"/>
    <text x="52" y="414" text-anchor="middle" fill="${chalk}">${i + 1}</text>
    <text x="88" y="414" fill="${ink}">${words}</text></g>`;

const sharp = {
  viewport: { width: 360, height: 720 },
  deviceScaleFactor: 2,
  reducedMotion: "reduce",
} as const;

test("the four steps", async ({ browser, box: party, phone, playerOf }) => {
  const page = await phone({ name: "Asha", ...sharp });
  const players = [await playerOf(page), await party.player("Kabir")] as const;
  await startGame(...players);
  await playMoves(...players, allPlaced.slice(0, 23));
  await settle();
  const playing = onTelevision("screen-game") + handset(photo(await page.screenshot(), 278, 184, 84, 168));
  const words = ["Write the card", "Plug in", "Scan", "Play"];
  const steps = [writing, plugging, scanning, playing].map((drawing, i) => step(drawing, i, words[i]));
  const style = `display:block;background:${wall};font:bold 30px 'Noto Sans'`;
  publish(
    "steps",
    await arrange(browser, 1600, 460, `<svg viewBox="0 0 1600 460" style="${style}">${steps.join("")}</svg>`),
  );
});

test("the card to print", () => {
  const data = mkdtempSync(join(tmpdir(), "mandlibox-card-"));
  const hotspot = { name: "Mandli-7K2P", password: "kx4mv7be3thw", address: "10.142.7.1" };
  writeFileSync(join(data, "wifi.json"), JSON.stringify({ hotspot }));
  const pdf = join(data, "card.pdf");
  execFileSync(binary, ["card", `--data=${data}`, "--listen=:80", pdf]);
  const withoutMargins = "-r 127 -x 155 -y 125 -W 740 -H 710".split(" ");
  publish("card", execFileSync("pdftoppm", ["-png", ...withoutMargins, pdf]));
  rmSync(data, { recursive: true });
});
