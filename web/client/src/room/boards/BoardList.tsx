import { useEffect } from "preact/hooks";
import { computerId, type Game, type Level } from "../../api/protocol";
import { Board } from "../../board/Board";
import { startPosition } from "../../board/notation";
import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { unnamed } from "../brief";
import { useHere } from "../context";
import { mainBoard, ownMatches, sideBoards } from "../places";
import { closeSheet } from "../route";
import { Players } from "./Players";

/** Every board in the room, live. */
export function BoardList() {
  const { session, room } = useHere();
  const boards = useObservable(session.sight)?.boards;
  useEffect(() => session.followAll(), [session]);
  const inGame = ownMatches(room).some(({ level }) => !level);
  // A result moves a board from one of the snapshot's lists to the other, and must not move it here.
  const others = sideBoards(room).sort(
    (a, b) => Number(Boolean(a.level)) - Number(Boolean(b.level)) || a.id.localeCompare(b.id),
  );

  return (
    <div class="stack">
      <p class="dim">{t(inGame ? "menu.boards.inGame" : "menu.boards.about")}</p>
      <ul class="small-boards">
        <SmallBoard {...room.game} board={mainBoard} game={room.game} fixed={inGame} />
        {others.map((pairing) => (
          <SmallBoard
            key={pairing.id}
            {...pairing}
            board={pairing.id}
            game={boards?.[pairing.id]?.game}
            fixed={inGame}
          />
        ))}
      </ul>
    </div>
  );
}

interface Props {
  board: string;
  bagh?: string;
  bakri?: string;
  level?: Level;
  game?: Game | null;
  /** This phone stays with its own game. */
  fixed: boolean;
}

function SmallBoard({ board, bagh, bakri, level, game, fixed }: Props) {
  const { session, board: shown, mine, player } = useHere();
  const nameOf = (id: string, atBoard?: string) =>
    id === computerId ? t(`room.level.${level}`) : player(id)?.name || atBoard || unnamed(id);
  const own = mine.some((id) => id === bagh || id === bakri);
  const current = board === shown.id;
  const label = board === mainBoard ? "room.board.main" : own && "menu.boards.own";
  const state = game?.result ? "menu.boards.over" : game?.pause && "menu.boards.paused";
  function show() {
    session.show(board);
    closeSheet();
  }

  return (
    <li>
      <button type="button" aria-current={current} disabled={fixed && !current} onClick={show}>
        <div class="small-board" aria-hidden="true">
          <Board
            position={game?.position ?? startPosition}
            last={game?.last ?? undefined}
            trapped={game?.trapped}
          />
        </div>
        {label && <b class="small-label">{t(label)}</b>}
        {state && <b class="small-state">{t(state)}</b>}
        {bagh && bakri ? (
          <Players
            names={{ bagh: nameOf(bagh, game?.baghName), bakri: nameOf(bakri, game?.bakriName) }}
            lit={game?.result?.winner ?? game?.turn}
          />
        ) : (
          <span class="dim">{t("menu.boards.idle")}</span>
        )}
      </button>
    </li>
  );
}
