import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Outcome, submit, useAction } from "./action";
import { change, type State } from "./api";
import { Field } from "./Field";
import { LanguageChoice } from "./LanguageChoice";
import { NewPin } from "./NewPin";

export function Settings({ box }: { box: State }) {
  const [name, setName] = useState(box.name.value);
  const naming = useAction();
  const speaking = useAction();
  return (
    <div class="stack">
      <form class="stack" onSubmit={submit(() => naming.run(() => change("/name", { name })))}>
        <Field label={t("owner.name.label")} disabled={!!box.name.fixedBy} value={name} set={setName} />
        <p class="dim">{t("owner.name.help", { name: box.name.value })}</p>
        {box.name.fixedBy ? (
          <p class="note">{t("owner.fixed", { flag: box.name.fixedBy })}</p>
        ) : (
          <button type="submit" class="button primary wide">
            {t("owner.name.save")}
          </button>
        )}
        <Outcome of={naming} done={t("owner.saved")} />
      </form>
      <hr />
      <LanguageChoice
        label={t("owner.screenLanguage")}
        chosen={box.language.value}
        onChoose={(language) => speaking.run(() => change("/language", { language }))}
      />
      <Outcome of={speaking} done={t("owner.saved")} />
      <hr />
      <NewPin />
    </div>
  );
}
