import { type Game, pointsFor } from "../../api/protocol";
import { listNames, t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { useHere } from "../context";
import { Button } from "../controls";
import { isLastGameOn, wayToPlay } from "../places";
import { openSheet } from "../route";
import { SideCards } from "../SideCards";

/** What lies on the board when nobody is moving on it. */
export function Overlay() {
  const { room, board, live, myPick } = useHere();
  if (live?.pause) return <Paused game={live} pause={live.pause} />;
  if (myPick) return <Pick />;
  return board.phase === "waiting" && !room.call && !isLastGameOn(room) ? <Lobby /> : null;
}

function Lobby() {
  const { room, seated, computerGame, send } = useHere();
  const boardFree = !room.holder || room.holder === room.you;
  // The line passes over someone with a game on a side board.
  async function play() {
    const type = wayToPlay(room);
    if (computerGame && !(await send({ type: "stand", game: computerGame.id }))) return;
    if (!room.queue.includes(room.you)) await send({ type });
  }
  return (
    <div class="overlay">
      <div class="card stack">
        {seated.includes(room.you) ? (
          <Button
            key="invite"
            look="button primary big"
            icon="invite"
            onClick={() => openSheet({ name: "invite" })}
          >
            {t("room.invite.title")}
          </Button>
        ) : (
          <Button key="play" look="button primary big" icon="play" onClick={play}>
            {t("room.play")}
          </Button>
        )}
        {boardFree && (
          <>
            <Button icon="robot" onClick={() => openSheet({ name: "computer" })}>
              {t("room.computer.title")}
            </Button>
            <Button icon="people" onClick={() => openSheet({ name: "guest", pair: true })}>
              {t("room.guest.pair")}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function Pick() {
  const { room, sendAs } = useHere();
  return (
    <div class="overlay dimmed">
      <div class="pick">
        <SideCards
          worth={(side) => <small>{t("room.pick.worth", { points: pointsFor[side] })}</small>}
          choose={(side) => sendAs(room.challenger, { type: "pick", side })}
        />
      </div>
    </div>
  );
}

function Paused({ game, pause }: { game: Game; pause: NonNullable<Game["pause"]> }) {
  const { side, player, briefName, send, sendAs } = useHere();
  const missing = [game.bagh, game.bakri].filter((id) => player(id)?.present === false).map(briefName);
  return (
    <div class="overlay dimmed">
      <div class="card stack" tabIndex={-1}>
        <Icon name={pause.reason === "agreed" ? "chai" : "pause"} />
        <p>{t(`room.pause.why.${pause.reason}`)}</p>
        {missing.length > 0 && <b>{t("room.pause.waitingFor", { names: listNames(missing) })}</b>}
        {side && pause.reason === "agreed" && (
          <Button
            look="button primary"
            icon="play"
            onClick={() => sendAs(game[side], { type: "resume", game: game.id })}
          >
            {t("room.pause.resume")}
          </Button>
        )}
        {pause.canSetAside && (
          <Button onClick={() => send({ type: "setAside", game: game.id })}>
            {t("room.pause.setAside")}
          </Button>
        )}
      </div>
    </div>
  );
}
