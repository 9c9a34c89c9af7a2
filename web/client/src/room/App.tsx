import { useEffect, useMemo, useState } from "preact/hooks";
import type { Snapshot } from "../api/protocol";
import { t, useLanguage } from "../i18n";
import { useObservable } from "../lib/observable";
import { forgetDoing } from "../voice/resume";
import { describeHere, type Here, HereContext } from "./context";
import { Lazy, parts, usePart } from "./Lazy";
import { roomCode, sheet } from "./route";
import { Session } from "./session";
import { Toasts } from "./Toasts";

export function App() {
  useLanguage();
  const code = useObservable(roomCode);
  const title = t("room.title");
  useEffect(() => {
    document.title = title;
  }, [title]);
  return <Room key={code} code={code} />;
}

/** Fetches what teams and the cup need, once the room plays that way. */
function useFormat(room?: Snapshot): (here: Here) => Here {
  const wanted = Boolean(room?.teams ?? (room?.cup && (room.cup.stage !== "over" || room.cup.clock)));
  const part = usePart(parts.formats, wanted);
  const notes = useState({});
  return (here) => {
    if (!wanted) return here;
    if (part && part !== "failed") return part.shape(here, notes);
    // The lobby's buttons would be refused. This says that it is loading, or has failed to.
    return { ...here, format: { overlay: null, dock: <Lazy part={parts.formats}>{() => null}</Lazy> } };
  };
}

function Room({ code }: { code: string }) {
  const session = useMemo(() => new Session(code), [code]);
  const sight = useObservable(session.sight);
  const room = sight?.room;
  const link = useObservable(session.link);
  const open = useObservable(sheet);
  const shape = useFormat(room);

  useEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  const inside = room?.entry === "member" && link !== "left" && link !== "no_room";
  const voicelessIn = inside && room.mode === "door" ? undefined : room?.code;
  useEffect(() => {
    if (voicelessIn) forgetDoing(voicelessIn);
  }, [voicelessIn]);

  return (
    <>
      {inside
        ? sight?.shown && (
            <HereContext.Provider value={shape(describeHere(session, sight, sight.shown))}>
              <Lazy part={parts.inside}>
                {({ RoomPage, Sheets }) => (
                  <>
                    <RoomPage covered={open !== undefined} />
                    {open && <Sheets open={open} />}
                  </>
                )}
              </Lazy>
            </HereContext.Provider>
          )
        : // Someone who is in the room already should not see the entrance flash by.
          (room || link !== "connecting") && (
            <Lazy part={parts.entrance}>
              {({ Entrance }) => <Entrance session={session} room={room} link={link} />}
            </Lazy>
          )}
      <Toasts
        lost={link === "lost"}
        byName={room?.site.localUrl && `${room.site.localUrl}/r/${code}`}
        boardInView={inside && !open}
      />
    </>
  );
}
