// Takes one phone through every state of the side boards, and looks at each on every size of screen.
import { allPlaced, baghWins, expect, playMoves, test } from "../support";
import { look } from "./look";
import { myTurn, tap, tapMove } from "./page";
import { fillMainBoard, startSideGame } from "./sides";
import { layoutLanguages, wordsIn } from "./words";

test.use({ boxOptions: { times: { pick: 99, move: 999, result: 1, invite: 99 } } });

for (const language of layoutLanguages("hi")) {
  test(`every state of the side boards fits every screen and passes axe, in ${language}`, async ({
    box,
    phone,
    playerOf,
  }) => {
    test.setTimeout(300_000);
    const word = wordsIn(language);
    const page = await phone({
      name: language === "en" ? "Asha" : "आशा",
      locale: `${language}-IN`,
      reducedMotion: "reduce",
    });
    const shown = (selector: string) => expect(page.locator(selector).first()).toBeVisible();
    const asha = await playerOf(page);
    const [meera] = await fillMainBoard(box);
    const ravi = await box.player("Venkatanarasimha Rajuvar");
    const theirs = await startSideGame(await box.player("श्रीमती राजलक्ष्मी देवी"), await box.player("Chintu"));
    await playMoves(...theirs, allPlaced.slice(0, 22));
    await shown(".several");
    await look(page, "busy");

    await asha.send({ type: "invite", player: ravi.id });
    await shown(".standby");
    await look(page, "inviting");
    await asha.send({ type: "mode", mode: "door" });
    await shown(".strips button");
    await look(page, "door-inviting");
    await asha.send({ type: "mode", mode: "saath" });
    await asha.send({ type: "queue" });
    const own = await startSideGame(asha, ravi);
    await playMoves(...own, baghWins.slice(0, own[0] === asha ? 4 : 5));
    await myTurn(page);
    await look(page, "side-game");
    await page.evaluate(() => history.back());
    await shown(".danger");
    await look(page, "leaving");
    await page.keyboard.press("Escape");
    await playMoves(...own, baghWins.slice(own[0] === asha ? 4 : 5));
    await shown(".status.ended");
    await look(page, "side-result");

    await startSideGame(asha, ravi);
    await ravi.sendInGame("resign");
    await expect(page.locator(".status")).toContainText(word("room.result.void"));
    await look(page, "void");

    await tap(page, word("room.again"), word("room.ask.computer"), new RegExp(`^${word("room.side.bakri")}`));
    await tapMove(page, "a3");
    await myTurn(page);
    await look(page, "meanwhile");
    await tap(page, word("room.cancel"), word("room.boards"));
    await shown('.small-boards [data-piece="d4"]');
    await look(page, "boards");
    await page.locator(".small-boards li", { hasText: "Chintu" }).tap();
    await look(page, "watching-side");
    await tap(page, word("room.board.back"));
    await meera.sendInGame("resign");
    await shown(".standby.pressing");
    await look(page, "awaited");

    await asha.send({ type: "unqueue" });
    await tap(page, word("room.later"), word("room.menu"), word("room.kept"));
    await shown(".kept-games .board");
    await look(page, "kept");
  });
}
