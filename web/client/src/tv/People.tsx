import type { Page, Row, Scene } from "../api/generated/scene";
import { pieceArt } from "../board/art";
import { t } from "../i18n";
import { classes } from "../lib/style";
import { useCountUp } from "../lib/useCountUp";
import { Name } from "./Who";
import { Words, word } from "./Words";

/** The line, everyone with their points, and what is unusual about the room. */
export function People({ scene }: { scene: Scene }) {
  const { line, behind, standings } = scene;
  const { rows = [], totals = false } = standings;
  const size = rows.length <= 4 ? "few" : rows.length <= 8 ? "some" : "full";
  return (
    <div class={classes("tv-people", line && scene.tags && "tight")}>
      <section class="tv-card">
        {line && (
          <div class="tv-line">
            <h2>{t("tv.next")}</h2>
            {behind && <small>+{behind}</small>}
            <ol>
              {line.map((who) => (
                <li key={who.id}>
                  <Name who={who} />
                </li>
              ))}
            </ol>
          </div>
        )}
        <div
          class={classes(
            "tv-points",
            size,
            standings.gallery && "gallery",
            totals && "totals",
            rows[0]?.note && "noted",
          )}
        >
          <h2>
            {totals ? t("tv.tonight") : word(standings.title)} {totals && <small>{t("tv.total")}</small>}
          </h2>
          <ol>
            {rows.map((row) => (
              <Standing key={row.who.id + word(row.note)} row={row} totals={totals} />
            ))}
          </ol>
        </div>
        <PageDots page={standings.page} />
      </section>
      <Tags scene={scene} />
    </div>
  );
}

export function Standing({ row, totals }: { row: Row; totals?: boolean }) {
  const points = useCountUp(row.points);
  return (
    <li>
      {row.place && <span class="tv-place">{row.place}</span>}
      {row.side && <img class="tv-place" src={pieceArt[row.side]} alt={t(`tv.side.${row.side}`)} />}
      <Name who={row.who} />
      {row.note && <span class="tv-aside">{word(row.note)}</span>}
      <b>{points || ""}</b>
      {totals && <small>{row.total || ""}</small>}
    </li>
  );
}

export function Tags({ scene }: { scene: Scene }) {
  if (!scene.tags) return null;
  return <Words class="tv-tags" of={{ text: scene.tags.map((tag) => word(tag)).join(" · ") }} />;
}

/** Says which page is showing, if there are several. */
export function PageDots({ page }: { page: Page }) {
  if (page.of < 2) return null;
  return (
    <div class="tv-dots" role="img" aria-label={`${page.number + 1} / ${page.of}`}>
      {Array.from({ length: page.of }, (_, i) => (
        <span key={i} class={classes(i === page.number && "lit")} />
      ))}
    </div>
  );
}
