import { useState } from "preact/hooks";
import { ApiError, explain, post, roomUrl } from "../../api/http";
import { askWhyNot } from "../../board/ask";
import { preview, startPosition } from "../../board/notation";
import type { Attempt } from "../../board/useChoice";
import type { Here } from "../context";
import { refusal } from "../messages";

/** The board as this phone shows it, which is one move ahead of the box just after a tap. */
export interface Play {
  position: string;
  last?: string;
  /** A move is on its way to the box. */
  sent: boolean;
  /** A move waits for its second tap. */
  confirming: boolean;
  setConfirming(waiting: boolean): void;
  hint?: string;
  askHint(): Promise<void>;
  move(move: string): void;
  refuse(attempt: Attempt): void;
}

/** The computer may be thinking for other rooms too. */
const hintMs = 20_000;

export function usePlay({ room, game, live, side, myTurn, sendAs }: Here): Play {
  // What was sent or hinted belongs to one moment of one game, and lapses with it.
  const moment = `${live?.id} ${live?.ply}`;
  const [sending, setSending] = useState<{ moment: string; move: string }>();
  const [hinted, setHinted] = useState<{ moment: string; move: string }>();
  const [confirming, setConfirming] = useState(false);
  const sent = sending?.moment === moment ? sending.move : undefined;
  const position = game?.position ?? startPosition;

  async function move(text: string) {
    if (!live || !side) return;
    refusal.clear();
    const own = { moment, move: text };
    setSending(own);
    const done = await sendAs(live[side], { type: "move", game: live.id, ply: live.ply, move: text });
    if (!done) setSending((current) => (current === own ? undefined : current));
  }

  function refuse(attempt: Attempt) {
    const say = (error: unknown) => refusal.show(explain(error));
    if (side && (!myTurn || sent)) say(new ApiError("not_your_turn"));
    else askWhyNot(position, attempt).catch(say);
  }

  async function askHint() {
    if (!live || !side) return;
    const answer = await post<{ move: string }>(
      roomUrl(room.code, "/hint"),
      { game: live.id, ply: live.ply },
      hintMs,
    );
    setHinted({ moment, move: answer.move });
  }

  return {
    position: sent ? preview(position, sent) : position,
    last: sent ?? game?.last ?? undefined,
    sent: sent !== undefined,
    confirming,
    setConfirming,
    hint: hinted?.moment === moment && !sent ? hinted.move : undefined,
    askHint,
    move,
    refuse,
  };
}
