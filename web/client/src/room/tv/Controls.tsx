import { fullVolume } from "../../api/generated/view";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button, Choices, LanguageChoices } from "../controls";

/** All that the host can ask of the TV. */
export function Controls() {
  const { room, send } = useHere();
  const { volume, language, lesson } = room.tv;
  const volumes = Array.from({ length: fullVolume + 1 }, (_, value) => ({
    value,
    label: t(`steer.volume.${value}`),
  }));

  return (
    <div class="stack">
      <Button look="button primary wide" icon="tv" onClick={() => send({ type: "tv", on: true })}>
        {t("steer.show")}
      </Button>
      <p class="dim" role="status">
        {t(room.onTv ? "steer.show.done" : "steer.show.about")}
      </p>
      <h2>{t("steer.volume")}</h2>
      <Choices
        label={t("steer.volume")}
        options={volumes}
        value={volume}
        set={(volume) => send({ type: "tvVolume", volume })}
      />
      <h2>{t("steer.language")}</h2>
      <LanguageChoices
        label={t("steer.language")}
        value={language ?? room.site.language ?? ""}
        set={(language) => send({ type: "tvLanguage", language })}
      />
      <div class="rows">
        <Button look="row" icon="bulb" onClick={() => send({ type: "lesson", on: !lesson })}>
          {t(lesson ? "steer.lesson.stop" : "steer.lesson")}
          <small>{t("steer.lesson.about")}</small>
        </Button>
        {room.onTv && (
          <Button look="row" icon="exit" onClick={() => send({ type: "tv", on: false })}>
            {t("steer.release")}
          </Button>
        )}
      </div>
    </div>
  );
}
