import type { Replay } from "../api/protocol";
import { t } from "../i18n";
import { Keepsake } from "./Keepsake";
import { drawPicture } from "./picture";
import { headline, reason } from "./words";

/** Ways to take a game along: a picture of its result, and its moves as a file. */
export function Keep({ game, url }: { game: Replay; url: string }) {
  return (
    <section>
      <h2>{t("record.keep")}</h2>
      <Keepsake
        name={`bagh-bakri-${game.result.number}.png`}
        label={t("record.picture.make")}
        alt={`${headline(game)}. ${reason(game)}.`}
        draw={() => drawPicture(game)}
      />
      <a class="past-download" href={`${url}/text`} download>
        {t("record.download.text")}
      </a>
      {game.pgn ? (
        <a class="past-download" href={`${url}/pgn`} download>
          {t("record.download.pgn")}
        </a>
      ) : (
        <small>{t("record.download.noPgn")}</small>
      )}
    </section>
  );
}
