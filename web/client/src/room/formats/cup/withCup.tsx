import crown from "@art/crown.svg";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Cup } from "../../../api/protocol";
import { t } from "../../../i18n";
import { play } from "../../../sound";
import { Icon } from "../../../ui/Icon";
import { Avatar } from "../../Avatar";
import { brief } from "../../brief";
import { type Here, useHere } from "../../context";
import { Button } from "../../controls";
import { Overlay } from "../../page/Overlay";
import { useChange } from "../../page/useChange";
import { closeSheet } from "../../route";
import { Countdown } from "../Countdown";
import type { Format, NotesState } from "../format";
import { Onlooker, openLineup, SitOutButton } from "../Onlooker";
import { CupTable } from "./CupTable";
import { cupTitle, entrant, whatNext } from "./wording";

/** Long enough to see how the last game ended, before a card covers it. */
const resultMs = 4000;

/** The room while a cup is played, and while its champion is cheered. */
export function withCup(here: Here, cup: Cup, notes: NotesState): Here {
  const format = cup.stage === "over" ? crowning(here, cup, notes) : running(here, cup);
  return { ...here, format };
}

function running(here: Here, cup: Cup): Format {
  const { mine, live, side, game, playing, withComputer, player } = here;
  const next = whatNext(here, cup);
  const between = cup.stage === "gathering" || cup.stage === "break";
  const wait = { text: next, clock: cup.clock ?? undefined, label: t("formats.cup.table"), act: openLineup };
  const needed = mine.some((id) => !player(id)?.sitsOut);
  const mayOpt = between && cup.round < cup.rounds;
  const common: Format = {
    needed,
    overlay: <OnBoard cup={cup} card={between && !live && <Interval cup={cup} />} />,
    dock: side ? undefined : <Onlooker idle={cup.stage === "playing"}>{mayOpt && <SitOutButton />}</Onlooker>,
  };

  if (side && withComputer) return { ...common, wait };
  if (cup.stage === "final" && !cup.clock) return { ...common, line: <p class="next">{next}</p> };
  if (side || cup.stage === "final") return { ...common, line: <RoundLine cup={cup} /> };
  if (!between || live) return { ...common, wait };
  const detail = needed ? t(`formats.cup.detail.${cup.stage}`) : undefined;
  const ownResult = game?.result && playing.length > 0 && cup.stage === "break";
  return {
    ...common,
    status: ownResult ? undefined : { title: cupTitle(cup), detail },
    wait,
  };
}

/** Under a game that is being played: the round, and the time that the game has left. */
function RoundLine({ cup }: { cup: Cup }) {
  const { room, mine, onMain } = useHere();
  const inCup = cup.games.some(({ bagh, bakri }) => mine.includes(bagh) || mine.includes(bakri));
  const inTheWay = onMain || room.players.some(({ id, sitsOut }) => mine.includes(id) && !sitsOut);
  const ends = cup.stage === "gathering" ? inTheWay && "keptIn" : (inCup || onMain) && "drawnIn";
  if (!cup.clock || !ends) return <p class="next dim">{cupTitle(cup)}</p>;
  return (
    <p class="next pressed">
      {t(`formats.cup.${ends}`)} <Countdown clock={cup.clock} />
    </p>
  );
}

/** What lies on the board. As play begins it also leaves the last round's result, for the new games. */
function OnBoard({ cup, card }: { cup: Cup; card: ComponentChildren }) {
  const { session, board, game, live, side, onMain } = useHere();
  useChange(`${cup.stage} ${cup.round}`, () => {
    if (!live && (cup.stage === "playing" || cup.stage === "final")) session.show();
  });
  // A round's game on the main board has no pick to announce it.
  const called = onMain && side && cup.stage === "playing" && cup.round;
  useChange(called && `${called} ${live?.bagh}`, () => {
    if (!called) return;
    play("called");
    closeSheet();
  });

  // A result that was there before this page was needs no time.
  const [seen, setSeen] = useState(game?.result && game.id);
  const fresh = game?.result && game.id !== seen ? game.id : undefined;
  useEffect(() => {
    if (!fresh) return;
    const timer = setTimeout(() => setSeen(fresh), resultMs);
    return () => clearTimeout(timer);
  }, [fresh]);

  if (card) return fresh ? null : <div class="overlay dimmed">{card}</div>;
  return board.phase === "waiting" && cup.stage !== "over" ? null : <Overlay />;
}

function Interval({ cup }: { cup: Cup }) {
  if (cup.stage === "break") {
    return (
      <div class="card cup-card">
        <CupTable cup={cup} most={5} />
      </div>
    );
  }
  return (
    <div class="card stack cup-card">
      <Icon name="cup" />
      <b>{t("formats.cup.size", { count: cup.table.length, rounds: cup.rounds })}</b>
      <p>{t("formats.cup.short")}</p>
    </div>
  );
}

/** The room plays as usual again, under a card that each phone puts away for itself. */
function crowning(here: Here, cup: Cup, [notes, note]: NotesState): Format {
  const { dismissed = [] } = notes;
  const id = `champion ${cup.table.map(({ player, points }) => player + points)}`;
  if (here.live || here.board.phase === "picking" || dismissed.includes(id)) return {};
  const { champion = "" } = cup;
  const { name, face } = entrant(here, cup, champion);
  const card = (
    <div class="card stack cup-card champion">
      <div>
        <img src={crown} alt="" />
        <Avatar face={face} />
      </div>
      <b class="name" dir="auto">
        {name}
      </b>
      <div class="side-by-side">
        <Button onClick={openLineup}>{t("formats.cup.table")}</Button>
        <Button look="button primary" onClick={() => note({ ...notes, dismissed: [...dismissed, id] })}>
          {t("room.ok")}
        </Button>
      </div>
    </div>
  );
  const { game } = here;
  const keptOnDraw = game?.result?.winner === "draw" && [game.bagh, game.bakri].includes(champion);
  const detail = t(keptOnDraw ? "formats.cup.keptOnDraw" : "formats.cup.cheer", {
    name: brief(name),
  });
  // The card has the name, which here could push the buttons off a small screen.
  return {
    status: { title: t("formats.cup.title.over"), detail },
    overlay: <OnBoard cup={cup} card={card} />,
  };
}
