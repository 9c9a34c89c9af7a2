import type { ComponentChild } from "preact";
import type { Side } from "../api/protocol";
import { pieceArt } from "../board/art";
import { sides } from "../board/notation";
import { t } from "../i18n";
import { Button } from "./controls";

interface Props {
  choose(side: Side): unknown;
  /** What a win as that side would bring. */
  worth(side: Side): ComponentChild;
}

/** Bagh and Bakri, to choose between. They go in an element of class "pick". */
export function SideCards({ choose, worth }: Props) {
  return (
    <>
      {sides.map((side) => (
        <Button key={side} look={`side-card ${side}`} onClick={() => choose(side)}>
          <img src={pieceArt[side]} alt="" />
          <b>{t(`room.side.${side}`)}</b>
          <small>{t(`room.pick.goal.${side}`)}</small>
          {worth(side)}
        </Button>
      ))}
    </>
  );
}
