import { opponent } from "../../board/notation";
import { t } from "../../i18n";
import type { Here } from "../context";

type Answer = [label: string, action: () => unknown];

export interface Question {
  id: string;
  text: string;
  /** The text may be long and the answers are short, so they stand beside it. */
  wordy?: boolean;
  yes: Answer;
  no?: Answer;
}

/** The most pressing thing that this phone is being asked. */
export function nextQuestion(here: Here): Question | undefined {
  return drawQuestion(here) ?? pauseQuestion(here) ?? claimQuestion(here);
}

function drawQuestion({ live, mine, briefName, sendAs }: Here): Question | undefined {
  if (!live?.drawOffer) return undefined;
  const asked = live[opponent(live.drawOffer)];
  if (!mine.includes(asked)) return undefined;
  return {
    id: "draw",
    text: t("room.draw.offered", { name: briefName(live[live.drawOffer]) }),
    yes: [t("room.draw.accept"), () => sendAs(asked, { type: "acceptDraw", game: live.id })],
    no: [t("room.playOn"), () => sendAs(asked, { type: "declineDraw", game: live.id })],
  };
}

function pauseQuestion({ room, live, mine, isHost, briefName, sendAs }: Here): Question | undefined {
  if (!live?.pauseRequest) return undefined;
  const [asker, other] = [live[live.pauseRequest], live[opponent(live.pauseRequest)]];
  const isOpponent = mine.includes(other);
  if (!isOpponent && (!isHost || asker === room.you)) return undefined;
  return {
    id: "pause",
    text: t("room.pause.asked", { name: briefName(asker) }),
    yes: [
      t("room.pause.agree"),
      () => sendAs(isOpponent ? other : room.you, { type: "pause", game: live.id }),
    ],
    no: isOpponent
      ? [t("room.playOn"), () => sendAs(other, { type: "declinePause", game: live.id })]
      : undefined,
  };
}

function claimQuestion({ room, send }: Here): Question | undefined {
  const claim = room.claims.find(({ player }) => player !== room.you);
  if (!claim) return undefined;
  const answer = (accept: boolean) => () => send({ type: "answerClaim", claim: claim.id, accept });
  return {
    id: `claim ${claim.id}`,
    // The whole name, because two may begin alike and a yes hands one of them over.
    text: t("room.claim", { name: claim.name }),
    wordy: true,
    yes: [t("room.claim.yes"), answer(true)],
    no: [t("room.claim.no"), answer(false)],
  };
}
