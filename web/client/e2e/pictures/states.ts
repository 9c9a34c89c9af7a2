// Every state of a room, on a small phone, a large one, the TV page and the attached screen.

import type { Page } from "@playwright/test";
import { nameField, tap } from "../room/page";
import { sidesOf, startSideGame } from "../room/sides";
import { wordsIn } from "../room/words";
import {
  allPlaced,
  baghWins,
  bakriPasses,
  bakriWins,
  test as base,
  type Player,
  playMoves,
  quietMoves,
  repeating,
  seat,
  startGame,
} from "../support";
import { camera } from "./studio";

type Language = "en" | "hi";
const cast = {
  en: ["Asha", "Kabir", "Meera", "Dadi"],
  hi: ["आशा", "कबीर", "मीरा", "दादी"],
} as const;
const longNames = ["Venkatanarasimharajuvari", "श्रीमती राजलक्ष्मी चतुर्वेदी शास्त्री"] as const;

interface Studio {
  small: Page;
  large: Page;
  shoot(state: string): Promise<void>;
  /** Joins both phones, and returns their players. */
  enter(names?: readonly string[]): Promise<[Player, Player]>;
}

const test = base.extend<{ language: Language; studio: Studio }>({
  language: ["en", { option: true }],
  studio: async ({ box, phone, tv, playerOf, language }, use) => {
    await box.setLanguage(language);
    // With no motion, a slow machine cannot catch a piece in mid-air.
    const still = { locale: `${language}-IN`, reducedMotion: "reduce" } as const;
    const [small, large] = [
      await phone({ size: "small", ...still }),
      await phone({ size: "large", ...still }),
    ];
    const shoot = camera(language, { small, large, tv: await tv(still) }, box.screenFile);
    async function join(page: Page, name = "") {
      await (await nameField(page)).fill(name);
      await page.keyboard.press("Enter");
      await page.locator(".board").waitFor();
      return playerOf(page);
    }
    await use({
      small,
      large,
      shoot,
      enter: async (names = cast[language]) => [await join(small, names[0]), await join(large, names[1])],
    });
  },
});

test.use({ boxOptions: { screen: true } });

for (const language of ["en", "hi"] as const) {
  const [, , third, fourth] = cast[language];
  const word = wordsIn(language);

  test.describe(language, () => {
    test.use({ language });

    test("a first game", async ({ box, studio: { shoot, enter } }) => {
      await shoot("01-joining");
      const [bakri, bagh] = await enter();
      const [meera, dadi] = [await box.player(third), await box.player(fourth)];
      await bagh.send({ type: "queue" });
      await shoot("02-waiting");
      await bakri.send({ type: "queue" });
      await shoot("03-picking");
      await bakri.until((room) => room.game); // The pick runs out, and gives the challenger Bakri.
      await playMoves(bakri, bagh, allPlaced.slice(0, 18));
      await dadi.send({ type: "queue" });
      await meera.sendInGame("advise", { move: "e5" });
      await meera.send({ type: "react", kind: "arre" });
      await dadi.send({ type: "react", kind: "wah" });
      await shoot("04-placing");
      await playMoves(bakri, bagh, allPlaced.slice(18));
      await shoot("05-moving");
      await playMoves(bakri, bagh, repeating.slice(0, 4));
      await bakri.sendInGame("offerDraw");
      await shoot("06-draw-offered");
      await bakri.sendInGame("pause");
      await bagh.sendInGame("pause");
      await shoot("07-paused");
      await bagh.sendInGame("resume");
      dadi.drop();
      await playMoves(bakri, bagh, repeating.slice(4));
      await shoot("10-ending-repetition");
      await bakri.until((room) => room.call, 90_000);
      await shoot("08-calling");
    });

    test("endings at the board", async ({ studio: { shoot, enter } }) => {
      const [asha, kabir] = await enter();
      await startGame(asha, kabir);
      await playMoves(asha, kabir, bakriWins);
      await shoot("11-ending-trapped");
      const next = async (moves: string[]) => {
        await seat(asha, kabir);
        await kabir.send({ type: "pick", side: "bagh" });
        await playMoves(asha, kabir, moves);
      };
      await next(bakriPasses);
      await shoot("09-passed");
      await kabir.sendInGame("resign");
      await shoot("12-ending-resigned");
      await next([...allPlaced, ...quietMoves]);
      await shoot("13-ending-no-capture");
      await next(allPlaced.slice(0, 12));
      await asha.sendInGame("offerDraw");
      await kabir.sendInGame("acceptDraw");
      await shoot("14-ending-agreed");
      await next(baghWins);
      await shoot("15-ending-captures");
    });

    test("endings away from it", async ({ box, studio: { shoot, enter } }) => {
      const [asha, kabir] = await enter();
      const [meera, dadi] = [await box.player(third), await box.player(fourth)];
      const challenge = async (challenger: Player) => {
        await seat(asha, challenger);
        await challenger.send({ type: "pick", side: "bagh" });
        await playMoves(asha, challenger, allPlaced.slice(0, 9));
      };
      // Asha answers at once, while her opponent's time runs out.
      const outwait = async () => {
        for (;;) {
          const { game } = await asha.until(
            (room) => room.game?.turn === "bakri" || room.game?.result,
            70_000,
          );
          if (game?.result) return;
          await asha.move(game?.legal[0] ?? "");
        }
      };
      await challenge(meera);
      meera.drop();
      await shoot("16-held-seat");
      await outwait();
      await shoot("17-ending-absent");
      await challenge(kabir);
      await outwait();
      await shoot("18-ending-timeouts");
      await challenge(dadi);
      await dadi.send({ type: "leave" });
      await shoot("19-ending-left");
      await meera.reconnect();
      await challenge(meera);
      await asha.send({ type: "remove", player: meera.id });
      await shoot("20-ending-removed");
    });

    test("a full room", async ({ box, studio: { shoot, enter } }) => {
      const [bagh, bakri] = await enter(longNames);
      const crowd: Player[] = [];
      for (let i = 10; i < 32; i++)
        crowd.push(await box.player(`${i % 2 ? "Lakshminarayanan Iyer" : "चंद्रशेखर उपाध्याय"} ${i}`));
      for (const player of crowd.slice(-4)) player.drop();
      await bagh.send({ type: "clock", seconds: 60 });
      await bagh.send({ type: "queue" });
      await shoot("21-full-waiting");
      await bakri.send({ type: "queue" });
      for (const player of crowd.slice(0, 9)) await player.send({ type: "queue" });
      await shoot("22-full-picking");
      await bakri.until((room) => room.game);
      await playMoves(bakri, bagh, baghWins.slice(0, 8));
      for (const [i, kind] of ["shabash", "oho", "haha", "jaldi"].entries())
        await crowd[i]?.send({ type: "react", kind });
      await shoot("23-full-playing");
      await playMoves(bakri, bagh, baghWins.slice(8));
      await shoot("24-full-result");
    });

    test("many boards", async ({ box, studio: { small, large, shoot, enter } }) => {
      const [asha, kabir] = await enter();
      const [meera, dadi] = [await box.player(third), await box.player(fourth)];
      await startGame(meera, dadi);
      await playMoves(meera, dadi, allPlaced.slice(0, 18));
      const others = await startSideGame(await box.player(longNames[0]), await box.player(longNames[1]));
      await playMoves(...others, bakriWins.slice(0, 11));
      await asha.send({ type: "queue" });
      await asha.send({ type: "playNow" });
      await shoot("25-asking");
      await kabir.send({ type: "playNow" });
      const sides = await sidesOf(asha, kabir);
      await playMoves(...sides, baghWins.slice(0, 7));
      await shoot("26-side-game");
      await playMoves(...sides, baghWins.slice(7));
      await shoot("27-side-result");
      for (const page of [small, large]) await tap(page, word("room.boards"));
      await shoot("28-boards");
    });

    test("learning and looking back", async ({ box, studio: { small, large, shoot, enter } }) => {
      const [asha, kabir] = await enter();
      const shootPhones = camera(language, { small, large });
      const press = async (key: string) => {
        for (const page of [small, large])
          await page
            .getByRole("button", { name: word(key), exact: true })
            .last()
            .tap();
      };
      const reveal = async (selector: string) => {
        for (const page of [small, large])
          await page.locator(selector).evaluate((part) => part.scrollIntoView(false));
      };
      await press("room.rules");
      await shootPhones("30-rules");
      await reveal(".rules section:last-child");
      await shootPhones("31-questions");
      await press("learn.tab.lesson");
      for (let skipped = 0; skipped < 3; skipped++) await press("learn.skip");
      await shootPhones("32-lesson");
      await press("room.close");

      await startGame(asha, kabir);
      await playMoves(asha, kabir, bakriWins);
      const meera = await box.player(third);
      for (const [challenger, moves] of [
        [meera, []],
        [kabir, [...allPlaced, ...quietMoves.slice(0, 20)]],
      ] as const) {
        await seat(asha, challenger);
        await challenger.send({ type: "pick", side: "bagh" });
        await playMoves(asha, challenger, moves);
        await (challenger === meera ? meera : asha).sendInGame("resign");
      }
      await press("room.lookBack");
      await small.locator(".turned").waitFor({ timeout: 90_000 });
      await shootPhones("33-replay");
      await reveal(".turned");
      await asha.send({ type: "showReview", number: 3 });
      await shoot("34-where-it-turned");
      await press("record.picture.make");
      await reveal(".keepsake");
      await shootPhones("35-picture");
      await press("record.allGames");
      await shootPhones("36-games");
      await press("record.tab.allTime");
      await shootPhones("37-tables");
    });
  });
}
