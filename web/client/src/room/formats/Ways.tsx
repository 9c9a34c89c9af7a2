import { t } from "../../i18n";

export function Ways() {
  return <p>{t("formats.ordinary.about")}</p>;
}
