import { useState } from "preact/hooks";
import { errorCode } from "../api/http";
import { t } from "../i18n";
import { Outcome, submit, useAction } from "./action";
import { access, change } from "./api";
import { Field } from "./Field";

export function Unlock({ expired }: { expired: boolean }) {
  const [pin, setPin] = useState("");
  // The box asks for the code only after too many wrong guesses, which may be anyone's.
  const [code, setCode] = useState<string>();
  const action = useAction();
  async function unlock() {
    try {
      await change("/unlock", { pin, code });
    } catch (error) {
      if (errorCode(error) === "too_many_guesses") setCode("");
      throw error;
    }
  }
  return (
    <form class="stack chalked" onSubmit={submit(() => action.run(unlock))}>
      {expired && (
        <p class="note" role="alert">
          {t("owner.pin.expired")}
        </p>
      )}
      <Field label={t("owner.pin.label")} digits="pin" value={pin} set={setPin} />
      {code !== undefined && (
        <>
          <Field label={t("owner.pin.code")} digits="code" optional value={code} set={setCode} />
          <p class="dim">{t("owner.pin.codeWhere")}</p>
        </>
      )}
      <button type="submit" class="button primary wide">
        {t("owner.pin.open")}
      </button>
      <Outcome of={action} />
      {access.get()?.image ? (
        <p class="dim">{t("owner.pin.lost")}</p>
      ) : (
        <p class="dim">
          {t("owner.pin.where")} <code lang="en">sudo mandlibox pin</code>
        </p>
      )}
    </form>
  );
}
