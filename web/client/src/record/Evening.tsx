import crown from "@art/crown.svg";
import { roomUrl } from "../api/http";
import type { Award, Evening, Snapshot } from "../api/protocol";
import { t } from "../i18n";
import { useAnswer } from "../parts/useAnswer";
import { Avatar } from "../room/Avatar";
import { minePlayers } from "../room/places";
import { drawEvening } from "./eveningPicture";
import { GameRow } from "./Games";
import { Keepsake } from "./Keepsake";
import { podium } from "./podium";
import { Guesses, Standings } from "./Tables";
import { Empty, Waiting } from "./Waiting";
import { awardWords, eveningName } from "./words";

interface Props {
  room: Snapshot;
  revision: string;
  number: number;
  onOpen(game: number, row: HTMLElement): void;
}

/** One evening added up: the finale, and the same page when it is looked up later. */
export function EveningPage({ room, revision, number, onOpen }: Props) {
  const answer = useAnswer<Evening>(roomUrl(room.code, `/evenings/${number}`), { revision });
  const evening = answer.value;
  if (!evening) return <Waiting answer={answer} />;
  const { standings, awards, gameOfTheNight, guesses } = evening;
  if (standings.length === 0) return <Empty text={t("evening.empty")} />;
  const mine = minePlayers(room);
  const own = awards.filter(({ player }) => mine.includes(player));
  const others = awards.filter((award) => !own.includes(award));
  return (
    <>
      <small class="evening-name">{eveningName(evening)}</small>
      <Podium evening={evening} />
      <Awards awards={own} look="own" />
      <Keepsake
        key={JSON.stringify(evening)}
        name={`bagh-bakri-evening-${number}.png`}
        label={t("evening.picture")}
        alt={eveningName(evening)}
        draw={() => drawEvening(evening)}
      />
      {gameOfTheNight && (
        <section>
          <h2>{t("evening.bestGame")}</h2>
          <GameRow game={gameOfTheNight} onOpen={onOpen} />
        </section>
      )}
      {others.length > 0 && <h2>{t("evening.awards")}</h2>}
      <Awards awards={others} />
      <h2>{t("record.points")}</h2>
      <Standings standings={standings} you={room.you} label={t("record.points")} />
      <Guesses guesses={guesses} />
    </>
  );
}

function Podium({ evening }: { evening: Evening }) {
  return (
    <div class="podium">
      {podium(evening.standings).map(({ place, points, shown, names }) => (
        <div key={place} class={`place-${place}`}>
          {place === 1 && <img class="podium-crown" src={crown} alt="" />}
          <div class="podium-faces">
            {shown.map(({ id, face }) => (
              <Avatar key={id} face={face} />
            ))}
          </div>
          <b>{names.join(", ")}</b>
          <p>
            <b>{place}</b> {t("room.points", { points })}
          </p>
        </div>
      ))}
    </div>
  );
}

function Awards({ awards, look = "" }: { awards: Award[]; look?: string }) {
  if (awards.length === 0) return null;
  return (
    <ul class="record-list">
      {awards.map((award) => {
        const { title, fact } = awardWords(award);
        return (
          <li key={award.player} class={`record-card award ${look}`}>
            <Avatar face={award.face} />
            <span>
              <bdi>{award.name}</bdi>
              <b>{title}</b>
              <small>{fact}</small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
