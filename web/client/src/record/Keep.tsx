import { useEffect, useState } from "preact/hooks";
import { explain } from "../api/http";
import type { Replay } from "../api/protocol";
import { t } from "../i18n";
import { drawPicture } from "./picture";
import { headline, reason } from "./words";

/** Ways to take a game along: a picture of its result, and its moves as a file. */
export function Keep({ game, url }: { game: Replay; url: string }) {
  const [picture, setPicture] = useState<{ file: File; url: string }>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => () => picture && URL.revokeObjectURL(picture.url), [picture]);

  async function draw() {
    const file = new File([await drawPicture(game)], `bagh-bakri-${game.result.number}.png`, {
      type: "image/png",
    });
    setPicture({ file, url: URL.createObjectURL(file) });
  }

  // Only HTTPS pages may open the share sheet. Elsewhere a long press on the picture does.
  const shared = picture && { files: [picture.file] };
  const canShare = shared && navigator.canShare?.(shared);

  return (
    <section>
      <h2>{t("record.keep")}</h2>
      {picture && <img class="keepsake" src={picture.url} alt={`${headline(game)}. ${reason(game)}.`} />}
      <div class="part-buttons">
        {picture ? (
          <a class="button primary" href={picture.url} download={picture.file.name}>
            {t("record.picture.save")}
          </a>
        ) : (
          <button type="button" class="button" onClick={() => draw().catch(setFailure)}>
            {t("record.picture.make")}
          </button>
        )}
        {canShare && (
          // It rejects when the person closes the share sheet.
          <button
            type="button"
            class="button primary"
            onClick={() => navigator.share(shared).catch(() => undefined)}
          >
            {t("record.picture.send")}
          </button>
        )}
      </div>
      {picture && !canShare && <small>{t("record.picture.hint")}</small>}
      {!picture && failure !== undefined && <p role="alert">{explain(failure)}</p>}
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
