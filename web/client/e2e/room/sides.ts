// Sets scenes with several boards, through the API.
import { type Box, type Player, startGame } from "../support";

/** Puts two people with no browser in a game at the main board, so that it is busy. */
export async function fillMainBoard(box: Box): Promise<Sides> {
  const [meera, kabir] = [await box.player("Meera"), await box.player("Kabir")];
  await startGame(meera, kabir);
  return [meera, kabir];
}

type Sides = [bakri: Player, bagh: Player];

/** Waits for these two to have a side game, in which the box has chosen their sides. */
export async function sidesOf(one: Player, other: Player): Promise<Sides> {
  await one.until(({ boards }) => boards.some(({ bagh, bakri }) => [bagh, bakri].includes(one.id)));
  return (await one.game())?.bakri === one.id ? [one, other] : [other, one];
}

export async function startSideGame(inviter: Player, invited: Player): Promise<Sides> {
  await inviter.send({ type: "invite", player: invited.id });
  await invited.send({ type: "answerInvite", player: inviter.id, accept: true });
  return sidesOf(inviter, invited);
}
