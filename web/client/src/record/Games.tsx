import rangoli from "@art/rangoli.svg";
import { useState } from "preact/hooks";
import { roomUrl } from "../api/http";
import type { PastGame, PastGames } from "../api/protocol";
import { pieceArt } from "../board/art";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { useAnswer } from "../parts/useAnswer";
import { Empty, Waiting } from "./Waiting";
import { day, headline, headStart, versus } from "./words";

interface Props {
  code: string;
  revision: string;
  onOpen(number: number, row: HTMLElement): void;
  /** The oldest game shown so far, if this page follows another. */
  after?: PastGame;
}

/** A page of past games, newest first, and on request the next page under it. */
export function Games(props: Props) {
  const { code, revision, onOpen, after } = props;
  const query = after ? `?before=${after.result.number}` : "";
  const answer = useAnswer<PastGames>(roomUrl(code, `/games${query}`), { revision });
  const [extended, setExtended] = useState(false);
  if (!answer.value) return <Waiting answer={answer} />;
  const { games, more } = answer.value;
  if (games.length === 0 && !after) return <Empty text={t("record.empty")} />;

  return (
    <>
      {games.map((game, i) => (
        <div key={game.id}>
          {game.evening !== (games[i - 1] ?? after)?.evening && (
            <h2>
              {t("record.evening", { number: game.evening })} <small>{day(game)}</small>
            </h2>
          )}
          <GameRow game={game} onOpen={onOpen} />
        </div>
      ))}
      {more && extended && <Games {...props} after={games[games.length - 1]} />}
      {more && !extended && (
        <div class="part-buttons">
          <button type="button" class="button" onClick={() => setExtended(true)}>
            {t("record.more")}
          </button>
        </div>
      )}
    </>
  );
}

export function GameRow({ game, onOpen }: { game: PastGame } & Pick<Props, "onOpen">) {
  const { winner, number, struck } = game.result;
  return (
    <button
      type="button"
      class={classes("record-card past-game", struck && "struck")}
      onClick={(event) => onOpen(number, event.currentTarget)}
    >
      <img src={winner === "draw" ? rangoli : pieceArt[winner]} alt="" />
      <span>
        <b>{headline(game)}</b>
        <small>
          {t("record.game", { number })} · {versus(game)}
        </small>
        {game.headStart && <small>{headStart(game)}</small>}
        {game.teams && <small>{t("evening.teamGame")}</small>}
        {struck && <small>{t("record.struck")}</small>}
      </span>
    </button>
  );
}
