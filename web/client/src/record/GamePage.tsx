import { useEffect, useRef, useState } from "preact/hooks";
import { roomUrl } from "../api/http";
import type { Replay, Review, Send, Snapshot } from "../api/protocol";
import { pieceArt } from "../board/art";
import { sides } from "../board/notation";
import { listNames, t } from "../i18n";
import { useAnswer } from "../parts/useAnswer";
import { openSheet } from "../room/route";
import { BackBar } from "./BackBar";
import { Keep } from "./Keep";
import { Stepper } from "./Stepper";
import { Turned } from "./Turned";
import { Waiting } from "./Waiting";
import { headline, headStart, nameOf, playerName, reason } from "./words";

interface Props {
  room: Snapshot;
  send: Send;
  revision: string;
  number: number;
  askAtOnce: boolean;
  backLabel: string;
  onBack(): void;
}

/** A busy Pi may have other games to look through first. */
const reviewTimeoutMs = 90_000;

/** One finished game: its result, replay, turning point and keepsakes. */
export function GamePage(props: Props) {
  const { room, revision, number, onBack } = props;
  const url = roomUrl(room.code, `/games/${number}`);
  const replay = useAnswer<Replay>(url, { revision });
  return (
    <>
      <BackBar label={props.backLabel} onBack={onBack}>
        <small>{t("record.game", { number })}</small>
      </BackBar>
      {replay.value ? <Loaded {...props} url={url} game={replay.value} /> : <Waiting answer={replay} />}
    </>
  );
}

function Loaded({ room, send, number, askAtOnce, url, game }: Props & { url: string; game: Replay }) {
  const [ply, setPly] = useState(game.moves.length);
  const [asked, setAsked] = useState(askAtOnce);
  const review = useAnswer<Review>(asked ? `${url}/review` : undefined, { timeoutMs: reviewTimeoutMs });
  const turn = review.value?.turn;

  const view = useRef<HTMLDivElement>(null);
  function show(wanted: number) {
    setPly(wanted);
    view.current?.scrollIntoView({ block: "nearest" });
  }
  useEffect(() => {
    if (turn) show(turn.ply);
  }, [turn]);

  const { struck, points } = game.result;
  // The box lets a player send their game to the TV; a guest does it through the phone that they borrow.
  const player = room.players.find(
    ({ id, guestOf }) =>
      (id === room.you || guestOf === room.you) && sides.some((side) => game[side].id === id),
  );
  const toTv =
    player && (() => send({ type: "showReview", number, ...(player.guestOf && { as: player.id }) }));

  return (
    <>
      <h2 class="past-headline">{headline(game)}</h2>
      <p class="past-reason">{struck ? t("record.struck") : reason(game)}</p>
      <p class="duel past-players">
        {sides.map((side) => (
          <span key={side}>
            <img src={pieceArt[side]} alt={t(`record.${side}`)} />
            <bdi>{playerName(game, side)}</bdi> {!game.level && !struck && <b>+{points[side]}</b>}
          </span>
        ))}
      </p>
      {game.retry && <small class="past-detail">{t("record.retried")}</small>}
      {game.headStart && <small class="past-detail">{headStart(game)}</small>}
      {sides.map(
        (side) =>
          Boolean(game.teams?.[side].length) && (
            <small key={side} class="past-detail">
              {t("evening.team", {
                team: playerName(game, side),
                names: listNames(game.teams?.[side].map(nameOf) ?? []),
              })}
            </small>
          ),
      )}
      <Stepper game={game} review={review.value} ply={ply} onStep={setPly} view={view}>
        {turn && (
          <button
            type="button"
            class="button primary wide replay-retry"
            onClick={() => openSheet({ name: "retry", game, turn })}
          >
            {t("record.retry")}
          </button>
        )}
        {turn && toTv && (
          <button type="button" class="button wide replay-tv" onClick={toTv}>
            {t("record.turn.toTv")}
          </button>
        )}
        <small class="replay-sent" role="status">
          {room.review?.number === number && t("record.turn.onTv")}
        </small>
      </Stepper>
      {game.moves.length > 0 && (
        <Turned {...{ game, review, asked, ply }} onAsk={() => setAsked(true)} onStep={show} />
      )}
      <Keep key={String(struck)} game={game} url={url} />
      {room.you === room.host && room.you !== "" && !game.level && (
        <div class="part-buttons past-strike">
          <button
            type="button"
            class="button"
            onClick={() => send({ type: struck ? "unstrike" : "strike", number })}
          >
            {t(struck ? "record.unstrike" : "record.strike")}
          </button>
        </div>
      )}
    </>
  );
}
