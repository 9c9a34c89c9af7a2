import { t } from "../../i18n";
import { useArmed } from "../../lib/useArmed";
import { Button } from "../controls";
import { closeSheet, type OpenSheet } from "../route";

export function Confirm({ detail, action, act }: Extract<OpenSheet, { name: "confirm" }>) {
  // A second tap on the button that opened this must not answer it.
  const { area, guard } = useArmed();
  return (
    <div class="stack" {...area}>
      <p>{detail}</p>
      <Button look="button danger" onClick={guard(() => act().then(closeSheet))}>
        {action}
      </Button>
      <Button onClick={guard(closeSheet)}>{t("room.cancel")}</Button>
    </div>
  );
}
