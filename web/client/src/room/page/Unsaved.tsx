import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { classes } from "../../lib/style";
import { Icon } from "../../ui/Icon";

/** Says that the card is failing. A screen with no line to spare has it over the header, until it is closed. */
export function Unsaved() {
  const [closed, setClosed] = useState(false);
  return (
    <div class={classes("trouble unsaved", closed && "closed")}>
      <p>{t("room.unsaved")}</p>
      <button type="button" class="tool" aria-label={t("room.close")} onClick={() => setClosed(true)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
