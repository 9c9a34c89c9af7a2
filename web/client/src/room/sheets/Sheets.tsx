import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useSeconds } from "../../api/clock";
import { t } from "../../i18n";
import { Sheet } from "../../ui/Sheet";
import { useHere } from "../context";
import { Lazy, type Loadable, parts } from "../Lazy";
import { SheetPrompt } from "../page/Prompt";
import { closeSheet, type OpenSheet } from "../route";
import { Confirm } from "./Confirm";
import { hasSubject } from "./subject";

/** The sheet that is open over the room. */
export function Sheets({ open }: { open: OpenSheet }) {
  const here = useHere();
  const { room, game, send, nameOf } = here;
  const moot = !hasSubject(open, here);
  useLayoutEffect(() => {
    if (moot) closeSheet();
  }, [moot]);

  const frame = (title: string, body: ComponentChildren, tall = false) => (
    <Sheet
      page={open.name}
      title={title}
      closeLabel={t("room.close")}
      onClose={closeSheet}
      tall={tall}
      banner={
        <>
          <SheetPrompt />
          {open.name !== "confirm" && <TurnBanner />}
        </>
      }
    >
      {body}
    </Sheet>
  );

  function lazy<Part extends Loadable>(
    title: string,
    part: () => Promise<Part>,
    body: (part: Part) => ComponentChildren,
    tall = false,
  ) {
    return frame(title, <Lazy part={part}>{body}</Lazy>, tall);
  }

  switch (open.name) {
    case "menu":
      return lazy(t("room.menu"), parts.menu, ({ Menu }) => <Menu />);
    case "people":
      return lazy(t("room.people"), parts.people, ({ People }) => <People />);
    case "person":
      return lazy(nameOf(open.player), parts.people, ({ Person }) => <Person id={open.player} />);
    case "rename":
      return lazy(t("room.rename"), parts.people, ({ Rename }) => <Rename id={open.player} />);
    case "handOver":
      return lazy(t("room.handOver"), parts.people, ({ HandOver }) => <HandOver />, true);
    case "merge":
      return lazy(t("room.merge"), parts.people, ({ Merge }) => <Merge first={open.first} />, true);
    case "guest":
      return lazy(t(open.pair ? "room.guest.pair" : "room.guest.add"), parts.people, ({ Guest }) => (
        <Guest pair={open.pair} />
      ));
    case "invite":
      return lazy(t("room.invite.title"), parts.people, ({ Invite }) => <Invite />);
    case "host":
      return lazy(t("room.host.title"), parts.people, ({ Host }) => <Host />);
    case "tv":
      return lazy(t("room.tv"), parts.tv, ({ Controls }) => <Controls />);
    case "slides":
      return lazy(t("room.howToPlay"), parts.tv, ({ Slides }) => <Slides />);
    case "formats":
      return lazy(t("room.formats"), parts.formats, ({ HowWePlay }) => <HowWePlay />);
    case "lineup":
      return lazy(t(room.teams ? "room.teams" : "room.cup"), parts.formats, ({ Lineup }) => <Lineup />);
    case "rooms":
      return lazy(t("room.rooms"), parts.menu, ({ Rooms }) => <Rooms />);
    case "computer":
      return lazy(t("room.computer.title"), parts.ladder, ({ Picker }) => <Picker />);
    case "retry":
      return lazy(t("record.retry"), parts.ladder, ({ Retry }) => <Retry {...open} />);
    case "kept":
      return lazy(t("room.kept"), parts.menu, ({ KeptList }) => <KeptList />);
    case "boards":
      return lazy(t("room.boards"), parts.menu, ({ BoardList }) => <BoardList />, true);
    case "headStart":
      return lazy(t("room.headStart"), parts.evening, ({ GiveHeadStart }) => <GiveHeadStart />);
    case "finale":
      return lazy(
        t("room.finale"),
        parts.record,
        ({ Record }) => <Record room={room} send={send} finale={open.evening} />,
        true,
      );
    case "puzzles":
      return lazy(t("room.puzzles"), parts.puzzle, ({ Puzzles }) => <Puzzles />, true);
    case "voice":
      return frame(open.title, open.body);
    case "confirm":
      return frame(open.title, <Confirm {...open} />);
    case "lesson":
    case "rules": {
      const start = open.name;
      return lazy(
        t("room.howToPlay"),
        parts.learn,
        ({ Learn }) => <Learn start={start} onClose={closeSheet} />,
        true,
      );
    }
    case "tables":
    case "last": {
      const justEnded = open.name === "last" ? game?.result?.number : undefined;
      return lazy(
        t("room.record"),
        parts.record,
        ({ Record }) => <Record room={room} send={send} justEnded={justEnded} />,
        true,
      );
    }
  }
}

/** The clock does not wait for someone who is reading the rules. */
function TurnBanner() {
  const { room, board, myTurn, withComputer } = useHere();
  const seconds = useSeconds(board.clock);
  // It does wait for the first vote of a team game, while the host arranges the teams.
  const arranging = room.teams?.voted === 0 && board.game?.ply === 0;
  if (!myTurn || withComputer || arranging) return null;
  return (
    <div role="status">
      <button type="button" class="turn-banner" onClick={closeSheet}>
        {t("room.backToBoard")} <b aria-hidden="true">{seconds}</b>
      </button>
    </div>
  );
}
