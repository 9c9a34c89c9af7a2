import { type Level, levels } from "../../api/protocol";
import { sides } from "../../board/notation";
import { t } from "../../i18n";
import { opponents } from "../../parts/opponents";
import { useHere } from "../context";
import { Star } from "./Stars";

interface Props {
  /** Whose stars to show. */
  who: string;
  chosen: Level;
  choose(level: Level): void;
}

/** The eight opponents, weakest first, and what the chosen one is like. None is locked. */
export function Rungs({ who, chosen, choose }: Props) {
  const { room, player } = useHere();
  const rank = player(who)?.rank ?? 0;
  return (
    <div>
      <ol class="rungs" aria-label={t("ladder.opponent")}>
        {levels.map((level, i) => {
          const name = t(`room.level.${level}`);
          const won = sides.map((side) => Boolean(room.stars?.[who]?.[side]?.includes(level)));
          const count = won.filter(Boolean).length;
          return (
            <li key={level}>
              <button
                type="button"
                aria-label={count ? t("ladder.rung", { name, count }) : name}
                aria-pressed={level === chosen}
                onClick={() => choose(level)}
              >
                <i>{i + 1}</i>
                {rank > 0 && i === rank && <em>{t("ladder.next")}</em>}
                <img src={opponents[level]} alt="" />
                <b>{name}</b>
                <span>
                  {sides.map((side, n) => (
                    <Star key={side} won={Boolean(won[n])} />
                  ))}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="rung-about" aria-live="polite">
        <b>{t(`room.level.${chosen}`)}:</b> {t(`ladder.about.${chosen}`)}
      </p>
    </div>
  );
}
