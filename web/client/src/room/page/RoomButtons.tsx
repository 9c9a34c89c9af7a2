import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { type Here, mayQueue, useHere } from "../context";
import { Button } from "../controls";
import { Lazy, parts } from "../Lazy";
import { isLastGameOn, mainBoard, matchesOf, wayToPlay } from "../places";
import { openSheet } from "../route";
import { settings } from "../settings";
import { HeadStartTool } from "./GameTools";

/** The dock of someone who is not playing: one large button, and small ones beside it. */
export function RoomButtons() {
  const here = useHere();
  const { session, game, onMain, withComputer, playing } = here;
  const main = mainButton(here);
  // Onlookers at a side board have the way back in its place.
  const lookBack = Boolean(game?.result?.number) && (onMain || playing.length > 0);
  const place = onMain ? (
    !withComputer && placeButton(here, main ? "tool" : "button")
  ) : (
    <Button look={main ? "tool" : "button"} icon="board" onClick={() => session.show(mainBoard)}>
      {t("room.board.main")}
    </Button>
  );
  // A newcomer is offered them only while waiting for a game.
  const wanted = useObservable(settings.likesPuzzles) || here.queued.length > 0 || here.ask;
  const offerPuzzles = wanted && matchesOf(here.room, here.mine).length === 0;
  return (
    <>
      {main}
      {onMain && here.room.phase === "picking" && here.seated.length > 0 && <HeadStartTool />}
      {lookBack && (
        <Button look={main ? "tool" : "button"} icon="undo" onClick={() => openSheet({ name: "last" })}>
          {t("room.lookBack")}
        </Button>
      )}
      {place}
      {offerPuzzles && !(main && lookBack && place) && (
        <Button look="tool spare" icon="puzzle" onClick={() => openSheet({ name: "puzzles" })}>
          {t("room.puzzles")}
        </Button>
      )}
    </>
  );
}

/** The main board has a card on it with the big button. */
const inLobby = ({ room, onMain }: Here) => onMain && room.phase === "waiting" && !room.call;

function mainButton(here: Here) {
  const { session, room, mine, playing, seated, ask, onMain, withComputer, briefName, sendAs } = here;
  const { you } = room;
  const play = (label: string, action: () => unknown) => (
    <Button look="button primary" icon="play" onClick={action}>
      {label}
    </Button>
  );
  const computer = () => openSheet({ name: "computer" });

  if (matchesOf(room, mine).length > 0 && !(onMain && seated.length > 0))
    return play(t("room.board.back"), () => session.show());
  if (ask) {
    return (
      <Button icon="robot" onClick={computer}>
        {t("room.ask.computer")}
      </Button>
    );
  }
  if (withComputer) return <Lazy part={parts.ladder}>{({ PlayOn }) => <PlayOn />}</Lazy>;
  if (inLobby(here)) return <Meanwhile />;

  const [who = you, guest] = playing.filter((id) => !seated.includes(id));
  if (seated.includes(who)) return null;
  const way = mayQueue(here, who) ? wayToPlay(room) : "playNow";
  async function start() {
    const done = await sendAs(who, guest && !onMain ? { type: "invite", player: guest } : { type: way });
    if (done) session.show();
  }
  // A phone attends to one game at a time, and a guest of this one holds the main board.
  if (way === "playNow" && seated.length > 0) return null;
  if (isLastGameOn(room) || (room.lastGame && way === "playNow")) return null;
  if (!playing.includes(who)) return play(t(way === "queue" ? "room.queue" : "room.playNow"), start);
  return play(who === you ? t("room.again") : t("room.againFor", { name: briefName(who) }), start);
}

/** Takes or gives up a place at the main board. */
function placeButton(here: Here, look: string) {
  const { room, seated, ask, send, sendAs } = here;
  const [sitter] = seated;
  if (sitter) {
    return (
      <Button look="tool" icon="exit" onClick={() => sendAs(sitter, { type: "stand", game: room.game?.id })}>
        {t("room.stand")}
      </Button>
    );
  }
  if (room.queue.includes(room.you)) {
    return (
      <Button look={look} icon="exit" onClick={() => send({ type: "unqueue" })}>
        {t("room.line.leave")}
      </Button>
    );
  }
  if (ask && !ask.to) {
    return (
      <Button look={look} icon="people" onClick={() => openSheet({ name: "people" })}>
        {t("room.ask.choose")}
      </Button>
    );
  }
  if (inLobby(here) || isLastGameOn(room) || wayToPlay(room) === "queue") return null;
  return (
    <Button look={look} icon="line" onClick={() => send({ type: "queue" })}>
      {t("room.line.join")}
    </Button>
  );
}

/** Something to do while nobody is playing. */
function Meanwhile() {
  const { finale, kept } = useHere().room;
  if (finale) {
    return (
      <Button icon="cup" onClick={() => openSheet({ name: "finale", evening: finale.number })}>
        {t("room.finale")}
      </Button>
    );
  }
  return kept ? (
    <Button icon="pause" onClick={() => openSheet({ name: "kept" })}>
      {t("room.kept")}
    </Button>
  ) : (
    <Button icon="bulb" onClick={() => openSheet({ name: "lesson" })}>
      {t("room.learn")}
    </Button>
  );
}
