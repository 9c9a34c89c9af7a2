import { useEffect, useState } from "preact/hooks";
import { keepAwake } from "../../awake";
import { classes } from "../../lib/style";
import { useMedia } from "../../lib/useMedia";
import { useHere } from "../context";
import { Lazy, parts } from "../Lazy";
import { useDepartureByBack } from "../useDeparture";
import { Counts } from "./Counts";
import { Header } from "./Header";
import { Seats } from "./Seats";
import { Stage } from "./Stage";
import { Status } from "./Status";
import { Tray } from "./Tray";
import { Unsaved } from "./Unsaved";
import { useCues } from "./useCues";
import { useFocus } from "./useFocus";
import { useNotices } from "./useNotices";
import { usePlay } from "./usePlay";

/** Screens with no room for both the voice strip and the tray's line, which then goes in the header. */
const tightScreens = [
  "(max-height: 530px) and (max-aspect-ratio: 11/10)",
  "(max-height: 600px) and (max-width: 13em)",
  "(max-height: 370px) and (max-width: 24em)",
].join();

/** The room as its members see it. `covered` says that a sheet is open over it. */
export function RoomPage({ covered }: { covered: boolean }) {
  const here = useHere();
  const { room, board, side, seated, mine, ask } = here;
  const play = usePlay(here);
  useCues(here, play);
  useNotices(here);
  useFocus(here);
  useDepartureByBack(here);

  const [mayLock, setMayLock] = useState(false);
  const needed =
    Boolean(side ?? ask ?? here.format?.needed) || seated.length > 0 || mine.includes(room.queue[0] ?? "");
  useEffect(() => (needed ? keepAwake(() => setMayLock(true)) : undefined), [needed]);

  const door = room.mode === "door";
  const tight = useMedia(tightScreens) && door;

  return (
    <main class={classes("room", door && "door", tight && "tight")} data-phase={board.phase} inert={covered}>
      <Header tight={tight} />
      <div class="strips">
        {!room.saved && <Unsaved />}
        {door && <Lazy part={parts.voice}>{({ Voice }) => <Voice />}</Lazy>}
      </div>
      <div class="players">
        <Seats />
        <Counts position={play.position} />
      </div>
      <Status play={play} />
      <Stage play={play} />
      <Tray play={play} mayLock={mayLock} tight={tight} />
      {room.tv.lesson && (
        <Lazy quiet part={parts.tv}>
          {({ OpenSlides }) => <OpenSlides />}
        </Lazy>
      )}
    </main>
  );
}
