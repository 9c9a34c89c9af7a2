import { useEffect, useState } from "preact/hooks";
import { hasString, t } from "../i18n";
import { Outcome, useAction } from "./action";
import { base, read, type State } from "./api";

interface Findings {
  /** The names of doctor's checks that found one. */
  faults: string[];
  report: string;
}

/** What `mandlibox doctor` finds, in plain words. */
export function Health({ box }: { box: State }) {
  const [findings, setFindings] = useState<Findings>();
  const action = useAction();
  const examine = () => action.run(async () => setFindings(await read<Findings>("/doctor")));
  useEffect(examine, []);
  const words = (check: string) => (hasString(`owner.fault.${check}`) ? check : "other");
  return (
    <div class="stack">
      <Outcome of={action} done={findings?.faults.length === 0 ? t("owner.health.well") : undefined} />
      {action.done && findings && (
        <>
          {[...new Set(findings.faults.map(words))].map((check) => (
            <p key={check} class="note bad">
              {t(`owner.fault.${check}`)}
            </p>
          ))}
          <details>
            <summary>{t("owner.health.details")}</summary>
            <pre lang="en">{findings.report}</pre>
          </details>
        </>
      )}
      <button type="button" class="button wide" onClick={examine}>
        {t("owner.join.again")}
      </button>
      {box.hasLog && (
        <a class="button wide" href={`${base}/log`} download>
          {t("owner.health.log")}
        </a>
      )}
    </div>
  );
}
