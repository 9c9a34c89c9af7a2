import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Outcome, submit, useAction } from "./action";
import { change } from "./api";
import { Field } from "./Field";

/** The PIN shows as it is typed, so once is enough. */
export function NewPin({ onDone }: { onDone?(): void }) {
  const [pin, setPin] = useState("");
  const action = useAction();
  return (
    <form class="stack" onSubmit={submit(() => action.run(() => change("/pin", { pin }).then(onDone)))}>
      <Field label={t("owner.pin.new")} digits="pin" value={pin} set={setPin} />
      <p class="dim">{t("owner.pin.newHelp")}</p>
      <button type="submit" class="button primary wide">
        {t("owner.pin.save")}
      </button>
      <Outcome of={action} done={t("owner.saved")} />
    </form>
  );
}
