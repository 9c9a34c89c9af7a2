import { pointsFor } from "../api/protocol";
import { pieceArt } from "../board/art";
import { Board, type BoardProps } from "../board/Board";
import { sides } from "../board/notation";
import { t } from "../i18n";

const good = (...moves: string[]) => moves.map((move) => ({ move, tone: "good" as const }));

const diagrams: Record<string, BoardProps> = {
  place: { position: "T...T/...../...../...../T.G.T t 19 0", last: "c1" },
  step: { position: "T.G.T/...../...../...../T...T t 19 0", arrows: good("a1-a2", "a1-b2", "a1-b1") },
  jump: { position: "TGG.T/...../...../.G.../T...T t 17 0", arrows: good("a1xc3"), danger: ["b2"] },
  trap: { position: "T.T.T/...../G.G../GG.../TGG.. t 14 0", trapped: ["a1"] },
};

const questions = ["side", "stuck", "next", "locked", "modes", "other"];

function List({ topic, art }: { topic: string; art?: string }) {
  const lines = [1, 2, 3].map((line) => t(`learn.${topic}.${line}`));
  return (
    <section>
      <h2>
        {art && <img src={art} alt="" />}
        {t(`learn.${topic}.title`)}
      </h2>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

export function Rules() {
  return (
    <div class="rules">
      <p class="rules-intro">{t("learn.rules.intro")}</p>
      <div class="rules-aims">
        {sides.map((side) => (
          <p key={side}>
            <img src={pieceArt[side]} alt="" />
            {t(`learn.rules.aim.${side}`)}
          </p>
        ))}
      </div>
      {Object.entries(diagrams).map(([name, diagram]) => (
        <section key={name} class="rules-card">
          <h2>{t(`learn.rules.${name}.title`)}</h2>
          <div class="rules-diagram" role="img" aria-label={t(`learn.rules.${name}.picture`)}>
            <div aria-hidden="true">
              <Board {...diagram} />
            </div>
          </div>
          <p class="rules-words">{t(`learn.rules.${name}.text`)}</p>
        </section>
      ))}
      <List topic="draws" />
      <List topic="clocks" />
      <section>
        <h2>{t("learn.points.title")}</h2>
        <dl class="rules-points">
          {Object.entries(pointsFor).map(([result, worth]) => (
            <div key={result}>
              <dt>{t(`learn.points.${result}`)}</dt>
              <dd>{worth}</dd>
            </div>
          ))}
        </dl>
        <p>{t("learn.points.note")}</p>
      </section>
      <List topic="bakri" art={pieceArt.bakri} />
      <List topic="bagh" art={pieceArt.bagh} />
      <section>
        <h2>{t("learn.questions.title")}</h2>
        {questions.map((name) => (
          <details key={name}>
            <summary>{t(`learn.q.${name}`)}</summary>
            <p>{t(`learn.a.${name}`)}</p>
          </details>
        ))}
      </section>
    </div>
  );
}
