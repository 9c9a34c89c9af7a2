import rangoli from "@art/rangoli.svg";
import { useSeconds } from "../api/clock";
import { pointsFor, type Side, type Snapshot } from "../api/protocol";
import { pieceArt } from "../board/art";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { Dial } from "./Dial";
import { fit, nameOf, playerOf, Streak } from "./Name";

function Choice({ side }: { side: Side }) {
  return (
    <div class={`tv-choice ${side}`}>
      <img src={pieceArt[side]} alt="" />
      <b>{t(`tv.${side}`)}</b>
      <p>{t("tv.worth", { points: pointsFor[side] })}</p>
    </div>
  );
}

/** The challenger chooses a side, or has chosen and waits for the holder to come back. */
export function Picking({ room }: { room: Snapshot }) {
  const { picked } = room;
  const name = nameOf(room, room.challenger);
  const away = [room.holder, room.challenger].map((id) => playerOf(room, id)).find((player) => player?.hold);
  const held = useSeconds(away?.hold);
  return (
    <section class="tv-moment">
      <h2 class={fit(name)}>
        {picked ? t("tv.picked", { name, side: t(`tv.${picked}`) }) : t("tv.picking", { name })}
      </h2>
      <div class="tv-choices">
        {picked !== "bakri" && <Choice side="bagh" />}
        {room.clock && !picked && <Dial clock={room.clock} />}
        {picked !== "bagh" && <Choice side="bakri" />}
      </div>
      <p class="tv-aside">
        {t(picked ? "tv.waitingFor" : "tv.against", { name: nameOf(room, room.holder) })}{" "}
        <Streak room={room} id={room.holder} />
      </p>
      {away && (
        <p class="tv-warning">
          {away.name}: {t("tv.held", { seconds: held ?? 0 })}
        </p>
      )}
    </section>
  );
}

/** The head of the queue is away, and is called by name. */
export function Calling({ room, call }: { room: Snapshot; call: NonNullable<Snapshot["call"]> }) {
  const name = nameOf(room, call.player);
  const timed = useSeconds(call.clock) !== 0;
  return (
    <section class="tv-moment tv-call">
      <div class="tv-bell">
        <img src={rangoli} alt="" />
        {timed && <Dial clock={call.clock} />}
      </div>
      <h2 class={classes("tv-called", fit(name))}>
        <bdi>{name}</bdi>
      </h2>
      <p class="tv-summons">{t("tv.called")}</p>
      <p class="tv-aside">{t("tv.calledHint")}</p>
    </section>
  );
}
