// Side games, played through the API.
import type { Board, Game } from "../../src/api/protocol";
import { type Box, type Player, startGame } from "../support";

/** Puts two people with no browser in a game at the main board, so that it is busy. */
export async function fillMainBoard(box: Box): Promise<[bakri: Player, bagh: Player]> {
  const [meera, kabir] = [await box.player("Meera"), await box.player("Kabir")];
  await startGame(meera, kabir);
  return [meera, kabir];
}

/** Waits until someone has a side game with another person, and returns its board's address. */
async function boardOf(player: Player): Promise<string> {
  const isTheirs = ({ bagh, bakri }: { bagh: string; bakri: string }) => [bagh, bakri].includes(player.id);
  const { boards } = await player.until((room) => room.boards.some(isTheirs));
  return `/api/rooms/${player.code}/boards/${boards.find(isTheirs)?.id}`;
}

export class SideGame {
  /** The side game that these two have, or are about to. */
  static async between(one: Player, other: Player): Promise<SideGame> {
    const address = await boardOf(one);
    const { game } = await one.request<Board>(address);
    return game?.bakri === one.id ? new SideGame(address, one, other) : new SideGame(address, other, one);
  }

  static async start(inviter: Player, invited: Player): Promise<SideGame> {
    await inviter.send({ type: "invite", player: invited.id });
    await invited.send({ type: "answerInvite", player: inviter.id, accept: true });
    return SideGame.between(inviter, invited);
  }

  private constructor(
    private readonly address: string,
    readonly bakri: Player,
    readonly bagh: Player,
  ) {}

  async game(): Promise<Game> {
    const { game } = await this.bakri.request<Board>(this.address);
    if (!game) throw new Error(`${this.address} has no game`);
    return game;
  }

  /** Sends a command about this game, with its id and ply filled in. */
  async send(player: Player, type: string, fields: object = {}): Promise<void> {
    const { id, ply } = await this.game();
    await player.send({ type, game: id, ply, ...fields });
  }

  async play(moves: readonly string[]): Promise<void> {
    for (const move of moves) {
      const { id, ply, turn } = await this.game();
      await this[turn].send({ type: "move", game: id, ply, move });
    }
  }
}
