import { useEffect, useState } from "preact/hooks";
import { t, useLanguage } from "../i18n";
import { Outcome, useAction } from "./action";
import { change, type Preview, read, type State } from "./api";
import { backupDate, RestoreQuestion } from "./Backup";

type Found = Preview & { file: string };

export function StickProblem({ box: { stick } }: { box: State }) {
  return stick?.problem ? <p class="note bad">{t(`owner.error.stick_${stick.problem}`)}</p> : null;
}

/** Keeps backups on a USB stick, and offers those that are on it. */
export function Stick({ box }: { box: State }) {
  const language = useLanguage();
  const [found, setFound] = useState<Found[]>([]);
  const [chosen, setChosen] = useState<Found>();
  const [restored, setRestored] = useState(false);
  const looking = useAction();
  const switching = useAction();
  const { stick } = box;
  useEffect(() => {
    if (!stick?.present) setFound([]);
    else looking.run(async () => setFound((await read<{ backups: Found[] }>("/stick/backups")).backups));
  }, [stick?.present]);

  if (!stick) return null;
  if (chosen) {
    const restore = async () => {
      await change("/stick/restore", { name: chosen.file });
      setRestored(true);
      setChosen(undefined);
    };
    return <RestoreQuestion preview={chosen} onYes={restore} onNo={() => setChosen(undefined)} />;
  }
  const use = (on: boolean) => switching.run(() => change("/stick", { on }));
  return (
    <div class="stack">
      <Outcome of={looking} />
      {restored && (
        <p class="note good" role="alert">
          {t("owner.restore.done")}
        </p>
      )}
      {!restored && found.length > 0 && <p>{t("owner.stick.found")}</p>}
      {!restored &&
        found.map((backup) => (
          <button
            key={backup.file}
            type="button"
            class={stick.on ? "button wide" : "button primary wide"}
            onClick={() => setChosen(backup)}
          >
            {t("owner.stick.restore", { date: backupDate(backup, language), games: backup.games })}
          </button>
        ))}
      <StickProblem box={box} />
      {!stick.problem && <p>{t(stick.on ? "owner.stick.on" : "owner.stick.help")}</p>}
      {stick.present && (
        <button type="button" class="button wide" onClick={() => use(true)}>
          {t(stick.on ? "owner.stick.now" : "owner.stick.start")}
        </button>
      )}
      {stick.on && (
        <button type="button" class="button wide" onClick={() => use(false)}>
          {t("owner.stick.stop")}
        </button>
      )}
      <Outcome of={switching} done={t("owner.saved")} />
      <hr />
    </div>
  );
}
