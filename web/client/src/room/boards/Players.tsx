import type { BySide, Side } from "../../api/protocol";
import { pieceArt } from "../../board/art";
import { sides } from "../../board/notation";
import { t } from "../../i18n";
import { classes } from "../../lib/style";
import { Name } from "../Name";

/** Who has each side of a small board. `lit` is the side to move, or the winner. */
export function Players({ names, lit }: { names: BySide<string>; lit?: Side | "draw" }) {
  return (
    <>
      {sides.map((side) => (
        <span key={side} class={classes("small-seat", side === lit && "lit")}>
          <img src={pieceArt[side]} alt={t(`room.side.${side}`)} />
          <Name of={names[side]} />
        </span>
      ))}
    </>
  );
}
