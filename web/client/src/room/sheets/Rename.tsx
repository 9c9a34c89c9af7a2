import { t } from "../../i18n";
import { useHere } from "../context";
import { NameForm } from "../entry/NameForm";
import { closeSheet } from "../route";

export function Rename({ id }: { id: string }) {
  const { session, player, nameOf, from } = useHere();
  return (
    <NameForm
      label={t("people.rename.label")}
      action={t("people.rename.save")}
      initial={nameOf(id)}
      face={player(id)?.face ?? 1}
      submit={(name, face) => session.perform(from(id, { type: "rename", name, face })).then(closeSheet)}
    />
  );
}
