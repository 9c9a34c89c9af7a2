import { useMemo } from "preact/hooks";
import type { Page, Small, SmallSeat } from "../api/generated/scene";
import type { Side } from "../api/protocol";
import { pieceArt } from "../board/art";
import { Board } from "../board/Board";
import { t, useLanguage } from "../i18n";
import { classes } from "../lib/style";
import { PageDots } from "./People";
import { Name } from "./Who";
import { Words } from "./Words";

/** The side games, in one row or two. */
export function SmallBoards({ boards, page }: { boards: Small[]; page: Page }) {
  const across = boards.length <= 4 ? boards.length : Math.ceil(boards.length / 2);
  return (
    <div class="tv-smalls">
      <ul class={`of-${boards.length}`}>
        {boards.map((small) => (
          <li key={small.id} style={{ width: `${100 / across}%` }}>
            <SmallBoard small={small} />
          </li>
        ))}
      </ul>
      <PageDots page={page} />
    </div>
  );
}

/** It is drawn again only when its own part of the scene changes. */
function SmallBoard({ small }: { small: Small }) {
  const language = useLanguage();
  return useMemo(() => {
    const { board, seats, label } = small;
    return (
      <div class="tv-small" data-board={small.id}>
        <Player seat={seats.bagh} side="bagh" />
        <Board key={board.game} position={board.position} last={board.last} trapped={board.trapped} />
        <Player seat={seats.bakri} side="bakri" />
        {label && <Words of={label} class={classes("tv-label", board.won && "lit")} />}
      </div>
    );
  }, [small, language]);
}

function Player({ seat, side }: { seat: SmallSeat; side: Side }) {
  return (
    <p class={classes("tv-small-seat", seat.lit && "lit")}>
      <Name who={seat.who} />
      {seat.earned ? <b>+{seat.earned}</b> : <img src={pieceArt[side]} alt={t(`tv.side.${side}`)} />}
    </p>
  );
}
