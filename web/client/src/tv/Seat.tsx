import type { Count, Seat as SceneSeat } from "../api/generated/scene";
import type { Side } from "../api/protocol";
import { pieceArt } from "../board/art";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { Face, Rank, Voice } from "./Who";
import { Words, word } from "./Words";

/** One player: who they are, how they stand, and whether it is their turn. */
export function Seat({ seat, side }: { seat: SceneSeat; side: Side }) {
  const earned = seat.earned && { code: "tv.earned", with: { points: { text: String(seat.earned) } } };
  return (
    <section class={classes("tv-card tv-seat", side, seat.lit && "lit", seat.members && "team")}>
      <div class="tv-portrait">
        <Face who={seat.who} />
        <img src={pieceArt[side]} alt="" />
        {seat.who.speaking && <Voice />}
      </div>
      <p class="tv-seat-side">
        {t(`tv.side.${side}`)} <small>{word(seat.badge)}</small>
      </p>
      {seat.members && (
        <ul class="tv-huddle">
          {seat.members.map((who) => (
            <li key={who.id} aria-label={word(who.name)}>
              <Face who={who} />
            </li>
          ))}
        </ul>
      )}
      <Words as="h2" of={seat.who.name} class="tv-seat-name" before={<Rank who={seat.who} />} />
      <Pieces count={seat.count} />
      <Words of={earned || seat.note} class={classes("tv-note", seat.urgent && "urgent")} />
    </section>
  );
}

function Pieces({ count: { caption, side, pieces, slots } }: { count: Count }) {
  return (
    <div class={classes("tv-count", !!slots && "slotted")}>
      <Words of={caption} />
      {slots ? (
        <span class="tv-slots" role="img" aria-label={`${pieces} / ${slots}`}>
          {Array.from({ length: slots }, (_, i) =>
            i < pieces ? <img key={i} src={pieceArt[side]} alt="" /> : <span key={i} />,
          )}
        </span>
      ) : (
        <>
          <img src={pieceArt[side]} alt="" />
          <b>{pieces}</b>
        </>
      )}
    </div>
  );
}
