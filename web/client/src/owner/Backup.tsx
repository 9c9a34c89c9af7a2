import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../api/http";
import { isLanguage, languages, listNames, t, useLanguage } from "../i18n";
import { locale } from "../i18n/locale";
import { Confirm, Outcome, useAction } from "./action";
import { base, type Preview, upload } from "./api";

/** The box reads no more than this, and a browser would not hear it say so. */
const maxBytes = 64 << 20;
/** More names than this would push the question's buttons far down the page. */
const maxNames = 12;

function languageName(code: string): string {
  return isLanguage(code) ? languages[code] : t("owner.restore.noLanguage");
}

function someNames(names: string[]): string {
  const shown = listNames(names.slice(0, maxNames));
  const more = names.length - maxNames;
  return more > 0 ? t("owner.restore.more", { names: shown, more }) : shown;
}

function Changes({ name, language, leaving, returning }: Preview) {
  const lines = [
    name && t("owner.restore.name", name),
    language &&
      t("owner.restore.language", { from: languageName(language.from), to: languageName(language.to) }),
    leaving.length > 0 && t("owner.restore.leaving", { names: someNames(leaving) }),
    returning.length > 0 && t("owner.restore.returning", { names: someNames(returning) }),
  ];
  return <>{lines.map((line) => line && <p key={line}>{line}</p>)}</>;
}

export function backupDate({ made }: Preview, language: string): string {
  return new Date(made).toLocaleDateString(locale(language), { dateStyle: "long" });
}

interface QuestionProps {
  preview: Preview;
  onYes(): Promise<unknown>;
  onNo(): void;
}

export function RestoreQuestion({ preview, onYes, onNo }: QuestionProps) {
  const { rooms, people, games, now } = preview;
  const date = backupDate(preview, useLanguage());
  return (
    <Confirm yes={t("owner.restore.yes")} onYes={onYes} onNo={onNo}>
      <p class="note">{t("owner.restore.holds", { date, rooms, people, games })}</p>
      <p>{t("owner.restore.ask", { ...now })}</p>
      <Changes {...preview} />
    </Confirm>
  );
}

export function Download() {
  return (
    <div class="stack">
      <p>{t("owner.backup.help")}</p>
      <a class="button primary wide" href={`${base}/backup`} download>
        {t("owner.backup.download")}
      </a>
      <hr />
    </div>
  );
}

export function Restore() {
  const [checked, setChecked] = useState<Preview & { file: File }>();
  const [restored, setRestored] = useState(false);
  const checking = useAction();

  function check({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>) {
    const file = input.files?.[0];
    if (!file) return;
    input.value = ""; // so that the same file can be chosen again
    setRestored(false);
    checking.run(async () => {
      if (file.size > maxBytes) throw new ApiError("bad_backup", 413);
      setChecked({ ...(await upload<Preview>("/backup/check", file)), file });
    });
  }

  if (checked) {
    const restore = async () => {
      await upload("/restore", checked.file);
      setRestored(true);
      setChecked(undefined);
    };
    return <RestoreQuestion preview={checked} onYes={restore} onNo={() => setChecked(undefined)} />;
  }
  return (
    <div class="stack">
      {restored && (
        <p class="note good" role="alert">
          {t("owner.restore.done")}
        </p>
      )}
      <p>{t("owner.restore.help")}</p>
      <label class="button wide">
        {t("owner.restore.choose")}
        <input type="file" class="visually-hidden" onChange={check} />
      </label>
      <Outcome of={checking} />
    </div>
  );
}
