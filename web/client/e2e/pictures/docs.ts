// The pictures in docs/pictures.
import { allPlaced, bakriWins, playMoves, seat, startGame, test } from "../support";
import { arrange, framed, publish, settle } from "./studio";

const wall = (...pictures: string[]) =>
  `<div style="height:100vh;background:#f3dfc1">${pictures.join("")}</div>`;

test.use({ boxOptions: { loopbackUrl: true, args: ["--public-url=http://mandli.local"] } });

test("docs", async ({ browser, box, phone, tv, playerOf }) => {
  const television = await tv();
  const sharp = {
    viewport: { width: 360, height: 720 },
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
  } as const;
  const left = await phone({ name: "Asha", ...sharp });
  const asha = await playerOf(left);
  const right = await phone({ name: "दादी", locale: "hi-IN", ...sharp });
  const dadi = await playerOf(right);
  const [kabir, meera] = [await box.player("Kabir"), await box.player("Meera")];
  await dadi.send({ type: "rename", face: 3 });
  await kabir.send({ type: "rename", face: 2 });
  await meera.send({ type: "rename", face: 13 });

  await startGame(asha, meera);
  await playMoves(asha, meera, bakriWins);
  await seat(asha, kabir);
  await kabir.send({ type: "pick", side: "bagh" });
  await playMoves(asha, kabir, bakriWins);
  await television.locator(".tv-points b", { hasText: "40" }).waitFor();
  // The rings have closed, and the petals are in the air.
  await television.evaluate(() => {
    for (const animation of document.getAnimations()) Object.assign(animation, { currentTime: 2400 }).pause();
  });
  const result = await television.screenshot();
  await television.emulateMedia({ reducedMotion: "reduce" });
  await television.reload();

  await seat(asha, dadi);
  await dadi.send({ type: "pick", side: "bagh" });
  await playMoves(asha, dadi, allPlaced.slice(0, 23));
  await meera.send({ type: "queue" });
  await right.locator("[data-point=d4]").tap();
  await kabir.sendInGame("advise", { move: "d4xb4" });
  await meera.send({ type: "react", kind: "arre" });
  await television.locator(".tv-cheer").waitFor();
  const [game, ...phones] = await Promise.all([
    television.screenshot(),
    left.screenshot(),
    right.screenshot(),
  ]);

  // A careless Bakri and a greedy Bagh play it out, for a game that turns.
  await meera.send({ type: "unqueue" });
  for (let { game: now } = await asha.snapshot(); now && !now.result; { game: now } = await asha.snapshot()) {
    const move = now.legal.find((each) => each.includes("x")) ?? now.legal[now.ply % now.legal.length];
    await (now.turn === "bagh" ? dadi : asha).move(move ?? "");
  }
  const pages: Buffer[] = [];
  const photograph = async (...buttons: string[]) => {
    for (const name of buttons) await left.getByRole("button", { name, exact: true }).last().tap();
    await settle();
    pages.push(await left.screenshot());
  };
  await photograph("Rules", "Try it", "Skip", "Skip", "Skip");
  await photograph("Rules");
  for (const name of ["Close", "See replay"])
    await left.getByRole("button", { name, exact: true }).last().tap();
  await left.locator(".turned").waitFor({ timeout: 90_000 });
  await left.locator(".past-players").evaluate((players) => players.scrollIntoView());
  await photograph();
  await photograph("All games", "All time");

  const hero = wall(
    framed(game, 311, 37, 960, 14),
    framed(phones[0], 24, 65, 256, 30),
    framed(phones[1], 1302, 65, 256, 30),
  );
  publish("hero", await arrange(browser, 1600, 632, hero));
  publish("tv-result", result);
  publish(
    "learn-and-record",
    await arrange(browser, 1272, 626, wall(...pages.map((png, i) => framed(png, 18 + i * 314, 24, 280, 30)))),
  );
});
