import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useSeconds } from "../../api/clock";
import { t } from "../../i18n";
import { Sheet } from "../../ui/Sheet";
import { useHere } from "../context";
import { Lazy, parts } from "../Lazy";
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

  const people = (body: (part: Awaited<ReturnType<typeof parts.people>>) => ComponentChildren) => (
    <Lazy part={parts.people}>{body}</Lazy>
  );

  const menu = (body: (part: Awaited<ReturnType<typeof parts.menu>>) => ComponentChildren) => (
    <Lazy part={parts.menu}>{body}</Lazy>
  );

  switch (open.name) {
    case "menu":
      return frame(
        t("room.menu"),
        menu(({ Menu }) => <Menu />),
      );
    case "people":
      return frame(
        t("room.people"),
        people(({ People }) => <People />),
      );
    case "person":
      return frame(
        nameOf(open.player),
        people(({ Person }) => <Person id={open.player} />),
      );
    case "rename":
      return frame(
        t("room.rename"),
        people(({ Rename }) => <Rename id={open.player} />),
      );
    case "handOver":
      return frame(
        t("room.handOver"),
        people(({ HandOver }) => <HandOver />),
        true,
      );
    case "merge":
      return frame(
        t("room.merge"),
        people(({ Merge }) => <Merge first={open.first} />),
        true,
      );
    case "guest":
      return frame(
        t(open.pair ? "room.guest.pair" : "room.guest.add"),
        people(({ Guest }) => <Guest pair={open.pair} />),
      );
    case "invite":
      return frame(
        t("room.invite.title"),
        people(({ Invite }) => <Invite />),
      );
    case "host":
      return frame(
        t("room.host.title"),
        people(({ Host }) => <Host />),
      );
    case "tv":
      return frame(t("room.tv"), <Lazy part={parts.tv}>{({ Controls }) => <Controls />}</Lazy>);
    case "slides":
      return frame(t("room.howToPlay"), <Lazy part={parts.tv}>{({ Slides }) => <Slides />}</Lazy>);
    case "formats":
      return frame(t("room.formats"), <Lazy part={parts.formats}>{({ HowWePlay }) => <HowWePlay />}</Lazy>);
    case "lineup":
      return frame(
        t(room.teams ? "room.teams" : "room.cup"),
        <Lazy part={parts.formats}>{({ Lineup }) => <Lineup />}</Lazy>,
      );
    case "rooms":
      return frame(
        t("room.rooms"),
        menu(({ Rooms }) => <Rooms />),
      );
    case "computer":
      return frame(t("room.computer.title"), <Lazy part={parts.ladder}>{({ Picker }) => <Picker />}</Lazy>);
    case "retry":
      return frame(t("record.retry"), <Lazy part={parts.ladder}>{({ Retry }) => <Retry {...open} />}</Lazy>);
    case "kept":
      return frame(
        t("room.kept"),
        menu(({ KeptList }) => <KeptList />),
      );
    case "boards":
      return frame(
        t("room.boards"),
        menu(({ BoardList }) => <BoardList />),
        true,
      );
    case "headStart":
      return frame(
        t("room.headStart"),
        <Lazy part={parts.evening}>{({ GiveHeadStart }) => <GiveHeadStart />}</Lazy>,
      );
    case "finale":
      return frame(
        t("room.finale"),
        <Lazy part={parts.record}>
          {({ Record }) => <Record room={room} send={send} finale={open.evening} />}
        </Lazy>,
        true,
      );
    case "puzzles":
      return frame(t("room.puzzles"), <Lazy part={parts.puzzle}>{({ Puzzles }) => <Puzzles />}</Lazy>, true);
    case "voice":
      return frame(open.title, open.body);
    case "confirm":
      return frame(open.title, <Confirm {...open} />);
    case "lesson":
    case "rules": {
      const start = open.name;
      const body = (
        <Lazy part={parts.learn}>{({ Learn }) => <Learn start={start} onClose={closeSheet} />}</Lazy>
      );
      return frame(t("room.howToPlay"), body, true);
    }
    case "tables":
    case "last": {
      const justEnded = open.name === "last" ? game?.result?.number : undefined;
      const body = (
        <Lazy part={parts.record}>
          {({ Record }) => <Record room={room} send={send} justEnded={justEnded} />}
        </Lazy>
      );
      return frame(t("room.record"), body, true);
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
