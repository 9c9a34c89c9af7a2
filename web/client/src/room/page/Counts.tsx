import type { Game, Side } from "../../api/protocol";
import { pieceArt } from "../../board/art";
import { parsePosition } from "../../board/notation";
import { t } from "../../i18n";
import { useHere } from "../context";

const needed = { bakri: 5, bagh: 4 };
/** More would be a smear; the number beside them tells the rest. */
const drawnInHand = 6;
const quietLimit = 120;
const nearDraw = 30;

const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

function drawWarning({ quietMoves, repetitions }: Game): string | undefined {
  if (repetitions > 1) return t("room.count.repeated");
  const left = quietLimit - quietMoves;
  return left <= nearDraw ? t("room.count.quiet", { count: left }) : undefined;
}

/** Goats caught, under Bagh. Under Bakri, goats in hand, then tigers trapped, and at last the nearness of a draw. */
export function Counts({ position }: { position: string }) {
  const { game, live } = useHere();
  if (!game) return null;
  const { inHand, captured } = parsePosition(position);
  const warning = live && drawWarning(live);
  return (
    <div class="counts">
      <Taken label="room.count.captured" side="bakri" count={captured} />
      {warning ? (
        <p class="counts-warning">{warning}</p>
      ) : live && inHand > 0 ? (
        <InHand count={inHand} />
      ) : (
        <Taken label="room.count.trapped" side="bagh" count={game.trapped.length} />
      )}
    </div>
  );
}

/** A place for each piece of one side that the other needs, filled as they are won. */
export function Taken({ label, side, count }: { label: string; side: Side; count: number }) {
  return (
    <p class="counts-taken">
      <span>{t(label, { count })}</span>
      <span class="herd">
        {upTo(needed[side]).map((i) =>
          i < count ? <img key={i} src={pieceArt[side]} alt="" /> : <i key={i} />,
        )}
      </span>
    </p>
  );
}

export function InHand({ count }: { count: number }) {
  return (
    <p class="counts-hand">
      <span>{t("room.count.inHand", { count })}</span>
      <span class="herd">
        {upTo(Math.min(count, drawnInHand)).map((i) => (
          <span key={i}>
            <img src={pieceArt.bakri} alt="" />
          </span>
        ))}
      </span>
    </p>
  );
}
