import type { Page } from "@playwright/test";
import { test as base, type Player, playMoves, startGame } from "../support";
import type { PhoneOptions } from "../support/fixtures";

interface Duel {
  /** The phone of Asha, who is the host. */
  page: Page;
  asha: Player;
  /** Her opponent, who has no browser. */
  ravi: Player;
}

interface Scenes {
  /** Starts a game with Asha on the given side, and plays these moves. */
  duel(side: "bagh" | "bakri", moves?: string[], options?: PhoneOptions): Promise<Duel>;
}

/** However busy the machine, no pick or move runs out under a test that is about something else. */
export const patient = { pick: 600, move: 600 };

export const test = base.extend<Scenes>({
  boxOptions: { times: patient },
  duel: async ({ box, phone, playerOf }, use) => {
    await use(async (side, moves = [], options = {}) => {
      const page = await phone({ name: "Asha", ...options });
      const asha = await playerOf(page);
      const ravi = await box.player("Ravi");
      const [bakri, bagh] = side === "bakri" ? [asha, ravi] : [ravi, asha];
      await startGame(bakri, bagh);
      await playMoves(bakri, bagh, moves);
      return { page, asha, ravi };
    });
  },
});
