import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Outcome, submit, useAction } from "./action";
import { change } from "./api";

/** The PIN shows as it is typed, so once is enough. */
export function NewPin({ onDone }: { onDone?(): void }) {
  const [pin, setPin] = useState("");
  const action = useAction();
  return (
    <form class="stack" onSubmit={submit(() => action.run(() => change("/pin", { pin }).then(onDone)))}>
      <label>
        {t("owner.pin.new")}
        <input
          class="field pin"
          inputMode="numeric"
          autocomplete="off"
          required
          value={pin}
          onInput={(event) => setPin(event.currentTarget.value)}
        />
      </label>
      <p class="dim">{t("owner.pin.newHelp")}</p>
      <button type="submit" class="button primary wide">
        {t("owner.pin.save")}
      </button>
      <Outcome of={action} done={t("owner.saved")} />
    </form>
  );
}
