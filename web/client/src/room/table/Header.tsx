import { defaultMoveSeconds } from "../../api/protocol";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { useHere } from "../context";
import { Button } from "../controls";
import { openSheet } from "../route";
import { clockName } from "./wording";

export function Header() {
  const { room } = useHere();
  return (
    <header class="header">
      <div class="header-title">
        <h1>{room.home ? t("room.title") : t("room.named", { code: room.code })}</h1>
        {room.moveSeconds !== defaultMoveSeconds && (
          <p class="relaxed">
            <Icon name="clock" />
            {clockName(room.moveSeconds)}
          </p>
        )}
      </div>
      <nav>
        <Button look="tool" icon="book" onClick={() => openSheet({ name: "rules" })}>
          {t("room.rules")}
        </Button>
        <Button look="tool" icon="invite" onClick={() => openSheet({ name: "invite" })}>
          {t("room.invite")}
        </Button>
        <Button look="tool" icon="people" onClick={() => openSheet({ name: "people" })}>
          {t("room.people")}
        </Button>
        <Button look="tool" icon="menu" onClick={() => openSheet({ name: "menu" })}>
          {t("room.menu")}
        </Button>
      </nav>
    </header>
  );
}
