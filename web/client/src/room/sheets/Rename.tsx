import { post } from "../../api/http";
import { t } from "../../i18n";
import { useHere } from "../context";
import { closeSheet } from "../route";
import { TextForm } from "../TextForm";

export function Rename({ id }: { id: string }) {
  const { session, room, nameOf, from } = useHere();
  async function rename(name: string) {
    await session.perform(from(id, { type: "rename", name }));
    // Rooms that this phone joins later should get the new name too.
    if (id === room.you) await post("/api/me", { name });
    closeSheet();
  }
  return (
    <TextForm
      label={t("people.rename.label")}
      action={t("people.rename.save")}
      initial={nameOf(id)}
      submit={rename}
    />
  );
}
