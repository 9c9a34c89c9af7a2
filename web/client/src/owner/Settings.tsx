import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Outcome, submit, useAction } from "./action";
import { change, type Setting, type State } from "./api";
import { Field } from "./Field";
import { LanguageChoice } from "./LanguageChoice";
import { NewPin } from "./NewPin";

function Fixed({ setting }: { setting: Setting }) {
  return setting.fixedBy ? <p class="note">{t("owner.fixed", { flag: setting.fixedBy })}</p> : null;
}

export function Settings({ box }: { box: State }) {
  const [name, setName] = useState(box.name.value);
  const naming = useAction();
  const speaking = useAction();
  return (
    <div class="stack">
      <form class="stack" onSubmit={submit(() => naming.run(() => change("/name", { name })))}>
        <Field label={t("owner.name.label")} disabled={!!box.name.fixedBy} value={name} set={setName} />
        <p class="dim">{t("owner.name.help", { name: box.name.value })}</p>
        <Fixed setting={box.name} />
        {!box.name.fixedBy && (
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
        disabled={!!box.language.fixedBy}
        onChoose={(language) => speaking.run(() => change("/language", { language }))}
      />
      <Fixed setting={box.language} />
      <Outcome of={speaking} done={t("owner.saved")} />
      <hr />
      <NewPin />
    </div>
  );
}
