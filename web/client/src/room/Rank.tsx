import { t } from "../i18n";

/** How far someone has climbed the ladder. It goes beside their name. */
export function Rank({ rank }: { rank?: number }) {
  if (!rank) return null;
  return (
    <span class="rank" role="img" aria-label={t("room.rank", { rank })}>
      {rank}
    </span>
  );
}
