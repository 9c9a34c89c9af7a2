import rangoli from "@art/rangoli.svg";
import { explain } from "../api/http";
import { t } from "../i18n";
import type { Answer } from "../parts/useAnswer";

/** Stands in for an answer that has not come, or says why it will not. */
export function Waiting({ answer, text }: { answer: Answer<unknown>; text?: string }) {
  if (answer.error === undefined) {
    return (
      <div class="record-empty busy" role="status">
        <img src={rangoli} alt="" />
        <p>{text ?? t("record.loading")}</p>
      </div>
    );
  }
  return (
    <div class="record-empty">
      <p role="alert">{explain(answer.error)}</p>
      <button type="button" class="button" onClick={answer.retry}>
        {t("record.reload")}
      </button>
    </div>
  );
}

export function Empty({ text }: { text: string }) {
  return (
    <div class="record-empty">
      <img src={rangoli} alt="" />
      <p>{text}</p>
    </div>
  );
}
