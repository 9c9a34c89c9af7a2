import { t } from "../../i18n";
import { Button } from "../controls";
import { closeSheet, type OpenSheet } from "../route";

export function Confirm({ detail, action, act }: Extract<OpenSheet, { name: "confirm" }>) {
  return (
    <div class="stack">
      <p>{detail}</p>
      <Button look="button danger" onClick={() => act().then(closeSheet)}>
        {action}
      </Button>
      <Button onClick={closeSheet}>{t("room.cancel")}</Button>
    </div>
  );
}
