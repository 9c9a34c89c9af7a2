// What this phone is being asked. Each question is read off the room, so it goes when its subject does.
import type { Game } from "../../api/protocol";
import { opponent } from "../../board/notation";
import { t } from "../../i18n";
import type { Here } from "../context";
import { closeSheet } from "../route";

type Answer = [label: string, action: () => unknown];

export interface Question {
  id: string;
  text: string;
  /** The face of whom it is about. */
  face?: number;
  /** The text may be long and the answers are short, so they stand beside it. */
  wordy?: boolean;
  yes: Answer;
  no?: Answer;
}

export function gameQuestion(here: Here): Question | undefined {
  const live = here.games.filter((game) => !game.result);
  const asked = [drawQuestion, pauseQuestion].flatMap((ask) => live.map((game) => ask(here, game)));
  return asked.find(Boolean);
}

function drawQuestion({ mine, briefName, sendAs }: Here, game: Game): Question | undefined {
  if (!game.drawOffer) return undefined;
  const asked = game[opponent(game.drawOffer)];
  if (!mine.includes(asked)) return undefined;
  return {
    id: `draw ${game.id}`,
    text: t("room.draw.offered", { name: briefName(game[game.drawOffer]) }),
    yes: [t("room.draw.accept"), () => sendAs(asked, { type: "acceptDraw", game: game.id })],
    no: [t("room.playOn"), () => sendAs(asked, { type: "declineDraw", game: game.id })],
  };
}

function pauseQuestion({ room, mine, isHost, briefName, sendAs }: Here, game: Game): Question | undefined {
  if (!game.pauseRequest) return undefined;
  const [asker, other] = [game[game.pauseRequest], game[opponent(game.pauseRequest)]];
  const isOpponent = mine.includes(other);
  // The host may agree for the opponent, but a question with no "no" must not cover the host's own game.
  if (!isOpponent && (!isHost || asker === room.you || room.boards.some((b) => isAt(b, mine))))
    return undefined;
  return {
    id: `pause ${game.id}`,
    text: t("room.pause.asked", { name: briefName(asker) }),
    yes: [
      t("room.pause.agree"),
      () => sendAs(isOpponent ? other : room.you, { type: "pause", game: game.id }),
    ],
    no: isOpponent
      ? [t("room.playOn"), () => sendAs(other, { type: "declinePause", game: game.id })]
      : undefined,
  };
}

function isAt({ bagh, bakri }: { bagh: string; bakri: string }, players: string[]): boolean {
  return players.includes(bagh) || players.includes(bakri);
}

export function claimQuestion({ room, player, send }: Here): Question | undefined {
  const claim = room.claims[0];
  if (!claim) return undefined;
  const answer = (accept: boolean) => () => send({ type: "answerClaim", claim: claim.id, accept });
  return {
    id: `claim ${claim.id}`,
    // The whole name, because two may begin alike and a yes hands one of them over.
    text: t(claim.player === room.you ? "room.claim.own" : "room.claim", { name: claim.name }),
    face: player(claim.player)?.face,
    wordy: true,
    yes: [t("room.claim.yes"), answer(true)],
    no: [t("room.claim.no"), answer(false)],
  };
}

export function inviteQuestion({ room, mine, player, briefName, sendAs }: Here): Question | undefined {
  const ask = room.asks.find(({ to }) => to && mine.includes(to));
  if (!ask?.to) return undefined;
  const { from, to, game } = ask;
  const answer = (accept: boolean) => () => sendAs(to, { type: "answerInvite", player: from, accept });
  const news = t(game ? "people.asks.goOn" : "people.asks.play", { name: briefName(from) });
  return {
    id: `invite ${from} ${to}`,
    text: to === room.you ? news : t("people.news.for", { name: briefName(to), news }),
    face: player(from)?.face,
    yes: [t("people.asks.yes"), () => answer(true)().then((begun) => begun && closeSheet())],
    no: [t("people.asks.notNow"), answer(false)],
  };
}

export function newPhoneQuestion({ room, send }: Here): Question | undefined {
  const phone = room.newPhones?.[0];
  if (!phone) return undefined;
  const { number, formerName } = phone;
  const answer = (accept: boolean) => () => send({ type: "answerPhone", number, accept });
  const name = room.yourName;
  return {
    id: `phone ${number}`,
    text: t(formerName === name ? "people.newPhone" : "people.newPhone.renamed", { name }),
    yes: [t("room.claim.yes"), answer(true)],
    no: [t("people.newPhone.undo"), answer(false)],
  };
}
