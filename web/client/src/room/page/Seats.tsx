import crown from "@art/crown.svg";
import star from "@art/star.svg";
import { useSeconds } from "../../api/clock";
import { computerId, type Side } from "../../api/protocol";
import { pieceArt } from "../../board/art";
import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { classes } from "../../lib/style";
import { useCountUp } from "../../lib/useCountUp";
import { Icon } from "../../ui/Icon";
import { Avatar } from "../Avatar";
import { useHere } from "../context";
import { parts, usePart } from "../Lazy";
import { Rank } from "../Rank";
import { Dial } from "./Dial";

/** The two players, with the clock between them. */
export function Seats() {
  const { game, room } = useHere();
  const { holder, challenger, call } = room;
  const seat = (id: string, side?: Side) =>
    id ? <Seat key={id} id={id} side={side} /> : <p class="seat empty">{t("room.seat.empty")}</p>;
  return (
    <div class="seats">
      {game ? seat(game.bagh, "bagh") : seat(holder)}
      <Dial />
      {game ? seat(game.bakri, "bakri") : seat(challenger || (call?.player ?? ""))}
    </div>
  );
}

function Seat({ id, side }: { id: string; side?: Side }) {
  const { session, room, game, onMain, live, format, player, nameOf } = useHere();
  const person = player(id);
  const team = format?.seats?.[id];
  const points = useCountUp(person?.eveningPoints ?? 0);
  const held = useSeconds(person?.hold);
  const speaking = useObservable(session.speaking).includes(id);
  const level = id === computerId ? game?.level : undefined;
  const part = usePart(parts.ladder, Boolean(level));
  const ladder = level && typeof part === "object" && part;

  const result = game?.result;
  const earned = side && result && !result.struck ? result.points[side] : 0;
  const timeouts = side && live ? live.timeouts[side] : 0;
  const streak = onMain && id === room.holder ? room.streak : 0;
  const lit = side !== undefined && side === (live ? live.turn : result?.winner);
  const away = person?.present === false;

  function note() {
    if (id === computerId) return t("room.computer");
    if (away) return held === undefined ? t("room.away") : t("room.seat.held", { seconds: held });
    return (
      person && t(person.points === person.eveningPoints ? "room.points" : "room.people.tonight", { points })
    );
  }

  return (
    <div
      class={classes(
        "seat",
        side,
        team && !team.note && "many",
        lit && "lit",
        away && "away",
        speaking && "speaking",
      )}
      data-seat={side ?? ""}
    >
      <span class="seat-face">
        {side && ladder ? (
          <ladder.Opponent level={level} side={side} />
        ) : side ? (
          <img src={pieceArt[side]} alt={t(`room.side.${side}`)} />
        ) : (
          <Avatar id={id} face={person?.face} />
        )}
        {person?.little && <img class="star" src={star} alt={t("room.little")} />}
        {streak > 0 && (
          <span class="crown" role="img" aria-label={t("room.seat.streak", { count: streak })}>
            <img src={crown} alt="" />
            {streak > 1 && <b>{streak}</b>}
          </span>
        )}
      </span>
      <span class="seat-words">
        <Rank rank={person?.rank} />
        <b class="name" dir="auto">
          {nameOf(id)}
        </b>
        <span class="seat-note">{team?.note ?? note()}</span>
      </span>
      <span class="seat-badges">
        {speaking && (
          <span class="badge talk" role="img" aria-label={t("room.speaking")}>
            <Icon name="mic" />
          </span>
        )}
        {timeouts > 0 && (
          <span class="badge late" role="img" aria-label={t("room.seat.timeouts", { count: timeouts })}>
            <Icon name="clock" />
            {timeouts}/3
          </span>
        )}
        {ladder && game?.forStar && <ladder.ForStar />}
        {earned > 0 && <span class="badge earned">+{earned}</span>}
        {person?.little && id !== room.you && !timeouts && !earned && (
          <span class="badge little" aria-hidden="true">
            {t("room.little")}
          </span>
        )}
        {(id === room.you || team?.yours) && <span class="badge">{t("room.you")}</span>}
      </span>
    </div>
  );
}
