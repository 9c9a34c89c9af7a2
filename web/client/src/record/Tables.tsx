import crown from "@art/crown.svg";
import { roomUrl } from "../api/http";
import type { GuessLine, Records, Rivalry, Snapshot, Standing } from "../api/protocol";
import { pieceArt } from "../board/art";
import { sides } from "../board/notation";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { useAnswer } from "../parts/useAnswer";
import { Avatar } from "../room/Avatar";
import { Empty, Waiting } from "./Waiting";
import { nameOf } from "./words";

interface Props {
  room: Snapshot;
  revision: string;
  span: "tonight" | "month" | "allTime";
}

export function Tables({ room, revision, span }: Props) {
  const answer = useAnswer<Records>(roomUrl(room.code, "/records"), { revision });
  const records = answer.value;
  if (!records) return <Waiting answer={answer} />;
  const standings = records[span];
  if (span === "month" && records.noDate) return <Empty text={t("evening.noDate")} />;
  if (standings.length === 0)
    return <Empty text={t(span === "allTime" ? "record.empty" : `record.empty.${span}`)} />;
  return (
    <>
      <Standings standings={standings} you={room.you} label={t(`record.tab.${span}`)} />
      {span === "tonight" && <Guesses guesses={records.guesses} />}
      <Streaks standings={standings} />
      {span === "allTime" && <Sides records={records} />}
      {span === "allTime" && <HeadToHead rivalries={records.headToHead} you={room.you} />}
    </>
  );
}

export function Standings({ standings, you, label }: { standings: Standing[]; you: string; label: string }) {
  const rank = (points: number) => 1 + standings.filter((other) => other.points > points).length;
  return (
    <table class="standings" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{t("record.player")}</th>
          {sides.map((side) => (
            <th key={side} scope="col">
              <img src={pieceArt[side]} alt={t(`record.winsAs.${side}`)} />
              <small aria-hidden="true">{t("record.wins")}</small>
            </th>
          ))}
          <th scope="col">{t("record.points")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr key={row.id} class={classes(row.id === you && "yours")}>
            <th scope="row">
              <span class="standings-rank">
                {rank(row.points) === 1 ? <img src={crown} alt="1" /> : rank(row.points)}
              </span>
              <Avatar face={row.face} />
              <bdi>{nameOf(row)}</bdi>
              {row.id === you && <span class="standings-you"> ({t("record.you")})</span>}
              <small>{t("record.line", { draws: row.draws, losses: row.losses })}</small>
            </th>
            <td>{row.wins.bagh}</td>
            <td>{row.wins.bakri}</td>
            <td class="standings-points">{row.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Guesses({ guesses }: { guesses: GuessLine[] }) {
  if (guesses.length === 0) return null;
  return (
    <section class="guesses">
      <h2>{t("evening.guesses")}</h2>
      <small>{t("evening.guesses.about")}</small>
      <ol class="record-list">
        {guesses.map((row) => (
          <li key={row.id} class="record-card streak-row">
            <Avatar face={row.face} />
            <bdi>{nameOf(row)}</bdi>
            <b>{row.sahi}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Streaks({ standings }: { standings: Standing[] }) {
  const best = standings.filter((row) => row.bestStreak > 1).sort((a, b) => b.bestStreak - a.bestStreak);
  if (best.length === 0) return null;
  return (
    <section>
      <h2>{t("record.streaks")}</h2>
      <ol class="record-list">
        {best.slice(0, 5).map((row) => (
          <li key={row.id} class="record-card streak-row">
            <Avatar face={row.face} />
            <bdi>{nameOf(row)}</bdi>
            {row.streak > 1 && <small>{t("record.streakNow", { count: row.streak })}</small>}
            <b>{row.bestStreak}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A tug of war. The figures are always written beside it. */
function Tug({ left, draws, right }: { left: number; draws: number; right: number }) {
  return (
    <>
      <div class="tug" aria-hidden="true">
        <span style={{ flexGrow: left }} />
        <span style={{ flexGrow: draws }} />
        <span style={{ flexGrow: right }} />
      </div>
      {draws > 0 && <small class="tug-draws">{t("record.draws", { count: draws })}</small>}
    </>
  );
}

function Sides({ records: { wins, draws } }: { records: Records }) {
  return (
    <section>
      <h2>{t("record.sides")}</h2>
      <div class="record-card">
        <p class="duel">
          {sides.map((side) => (
            <span key={side}>
              <img src={pieceArt[side]} alt="" />
              <span>{t(`record.${side}`)}</span> <b>{wins[side]}</b>
            </span>
          ))}
        </p>
        <Tug left={wins.bagh} draws={draws} right={wins.bakri} />
      </div>
    </section>
  );
}

function HeadToHead({ rivalries, you }: { rivalries: Rivalry[]; you: string }) {
  const yours = (rivalry: Rivalry) => rivalry.players.some(({ id }) => id === you);
  const ordered = [...rivalries.filter(yours), ...rivalries.filter((rivalry) => !yours(rivalry))];
  return (
    <section>
      <h2>{t("record.headToHead")}</h2>
      <ul class="record-list">
        {ordered.map(({ players, wins, draws }) => (
          <li key={players.map(({ id }) => id).join()} class="record-card">
            <p class="duel">
              {players.map((player, i) => (
                <span key={player.id}>
                  <Avatar face={player.face} />
                  <bdi>{nameOf(player)}</bdi> <b>{wins[i]}</b>
                </span>
              ))}
            </p>
            <Tug left={wins[0]} draws={draws} right={wins[1]} />
          </li>
        ))}
      </ul>
    </section>
  );
}
