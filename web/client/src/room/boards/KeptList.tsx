import { explain, roomUrl } from "../../api/http";
import { computerId, type KeptGame, type KeptGames, type Person } from "../../api/protocol";
import { Board } from "../../board/Board";
import { t, useLanguage } from "../../i18n";
import { locale } from "../../i18n/locale";
import { moveNumber } from "../../parts/moveNumber";
import { useAnswer } from "../../parts/useAnswer";
import { useHere } from "../context";
import { Button, Loading } from "../controls";
import { inTeamGame, mayPlayOnTheSide } from "../formats/running";
import { closeSheet, openSheet } from "../route";
import { Players } from "./Players";

/** The unfinished games that the box keeps for this phone's people. */
export function KeptList() {
  const { room } = useHere();
  const { value, error, retry } = useAnswer<KeptGames>(roomUrl(room.code, "/kept"), {
    revision: `${room.boot} ${room.kept}`,
  });
  if (error) {
    return (
      <div class="stack">
        <p role="alert">{explain(error)}</p>
        <Button onClick={retry}>{t("room.reload")}</Button>
      </div>
    );
  }
  if (!value) return <Loading />;
  return (
    <ul class="rows kept-games">
      {value.games.map((game) => (
        <Kept key={game.id} game={game} />
      ))}
    </ul>
  );
}

function Kept({ game }: { game: KeptGame }) {
  const { session, room, mine, player, sendAs } = useHere();
  const language = useLanguage();
  const nameOf = ({ id, name }: Person) =>
    id === computerId ? t(`room.level.${game.level}`) : name || t("room.someone");
  const owner = mine.find((id) => id === game.bagh.id || id === game.bakri.id) ?? room.you;
  const other = owner === game.bagh.id ? game.bakri : game.bagh;
  const name = nameOf(other);
  const missing = !game.level && !player(other.id)?.present;
  const barred = game.level ? inTeamGame(room) : ![owner, other.id].every((id) => mayPlayOnTheSide(room, id));
  const day = game.putAway && new Date(game.putAway).toLocaleDateString(locale(language), dayAndMonth);

  async function pickUp() {
    if (!(await sendAs(owner, { type: "pickUp", game: game.id }))) return;
    session.show();
    closeSheet();
  }
  const drop = () =>
    openSheet({
      name: "confirm",
      title: t("menu.kept.drop.title"),
      detail: t(game.level ? "menu.kept.drop.detail" : "menu.kept.drop.both", { name }),
      action: t("menu.kept.drop"),
      act: () => sendAs(owner, { type: "dropGame", game: game.id }),
    });

  return (
    <li>
      <div class="small-board" aria-hidden="true">
        <Board position={game.position} />
      </div>
      <div class="kept-words">
        <Players names={{ bagh: nameOf(game.bagh), bakri: nameOf(game.bakri) }} lit={game.turn} />
        <small class="dim">
          {t("menu.kept.move", { move: moveNumber(game.ply) })}
          {day && ` · ${day}`}
        </small>
        {missing && <small class="dim">{t("menu.kept.missing", { name })}</small>}
        {barred && !missing && <small class="dim">{t("errors.not_now")}</small>}
      </div>
      <div class="side-by-side">
        <Button onClick={drop}>{t("menu.kept.drop")}</Button>
        <Button look="button primary" disabled={missing || barred} onClick={pickUp}>
          {t("menu.kept.pickUp")}
        </Button>
      </div>
    </li>
  );
}

const dayAndMonth = { day: "numeric", month: "long" } as const;
