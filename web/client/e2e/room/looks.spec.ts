// Takes one phone through every state, and looks at each on every size of screen.
import { allPlaced, bakriWins, expect, playMoves, test } from "../support";
import { look } from "./look";
import { point, tap } from "./page";
import { layoutLanguages, wordsIn } from "./words";

// Long enough to look at, and still two figures on the clock.
test.use({ boxOptions: { tls: true, times: { pick: 99, hold: 99, result: 1 } } });

for (const language of layoutLanguages("en", "hi")) {
  const locale = `${language}-IN`;
  const word = wordsIn(language);
  test(`every state fits every screen and passes axe, in ${locale}`, async ({ box, phone, playerOf }) => {
    test.setTimeout(400_000);
    const page = await phone({ locale, reducedMotion: "reduce" });
    const shown = (selector: string) => expect(page.locator(selector).first()).toBeVisible();
    await shown(".text-form");
    await look(page, "joining");
    await page.getByRole("textbox").fill(locale === "en-IN" ? "Asha" : "आशा");
    await page.keyboard.press("Enter");
    await shown(".overlay .card");
    await look(page, "waiting");

    const asha = await playerOf(page);
    await asha.send({ type: "clock", seconds: 0 });
    const ravi = await box.player("Venkatanarasimha Rajuvar");
    const crowd = [];
    for (const name of [
      "श्रीमती राजलक्ष्मी देवी",
      "Meera",
      "Kabir",
      "WWWWWWWWWWWWWWWWWWWWWWWW",
      "दादी",
      "Chintu",
    ]) {
      crowd.push(await box.player(name));
    }
    await ravi.send({ type: "queue" });
    await asha.send({ type: "queue" });
    await shown(".pick");
    await look(page, "picking");
    await asha.send({ type: "pick", side: "bakri" });

    for (const person of crowd) await person.send({ type: "queue" });
    await playMoves(asha, ravi, allPlaced.slice(0, 20));
    await shown('[data-piece="e4"]');
    await look(page, "placing");
    await playMoves(asha, ravi, allPlaced.slice(20));
    await shown(".mark-way");
    await point(page, "b3").tap();
    await look(page, "moving");
    await ravi.sendInGame("offerDraw");
    await shown(".prompt");
    await look(page, "offer");
    await asha.send({ type: "mode", mode: "door" });
    await shown(".strips button");
    await look(page, "door-offer");
    await asha.sendInGame("declineDraw");
    await page.locator(".cheer-opener").tap();
    await look(page, "door-cheering");
    await asha.send({ type: "mode", mode: "saath" });
    await expect(page.locator(".strips button")).toHaveCount(0);
    await look(page, "cheering");
    await page.reload(); // The reactions may have closed by themselves, or not.
    await asha.move("b3-c3");
    ravi.drop();
    await shown(".seat.away");
    await look(page, "held");
    await ravi.reconnect();
    for (const player of [ravi, asha]) await player.sendInGame("pause");
    await shown(".overlay.dimmed");
    await look(page, "paused");
    await asha.sendInGame("resume");

    for (const [state, ...buttons] of [
      ["invite", "room.invite"],
      ["people", "room.people"],
      ["menu", "room.menu"],
      ["computer", "room.menu", "room.computer.title"],
      ["host", "room.menu", "room.host.title"],
    ] as const) {
      await tap(page, ...buttons.map((key) => word(key)));
      await expect(page.locator(".sheet .loading")).toHaveCount(0);
      await look(page, state);
      await page.keyboard.press("Escape");
    }

    for (const person of crowd) await person.send({ type: "unqueue" });
    await asha.sendInGame("resign");
    await shown(".status.ended");
    await look(page, "resigned");

    const [meera] = crowd;
    if (!meera) throw new Error("no crowd");
    await meera.send({ type: "queue" });
    await meera.until(({ phase }) => phase === "picking");
    await meera.send({ type: "pick", side: "bakri" });
    await playMoves(meera, ravi, bakriWins.slice(0, -1));
    await shown('[data-piece="e3"]');
    await crowd[1]?.sendInGame("advise", { move: "e4" });
    await crowd[1]?.send({ type: "react", kind: "shabash" });
    await look(page, "watching");
    await asha.send({ type: "mode", mode: "door" });
    await meera.move("e4");
    await shown(".status.ended");
    await shown(".strips button");
    await look(page, "trapped");

    await page.locator(".voice-more").tap();
    await shown(".voice-switch");
    await look(page, "voice-options");
    await page.keyboard.press("Escape");
    await page.locator(".voice-row .button").nth(1).tap();
    await shown(".voice-steps");
    await look(page, "voice-setup");
  });
}
