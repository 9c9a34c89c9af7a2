import { defaultMoveSeconds } from "../../api/protocol";
import { t } from "../../i18n";
import { classes } from "../../lib/style";
import { Icon } from "../../ui/Icon";
import { useHere } from "../context";
import { Button } from "../controls";
import { sideBoards } from "../places";
import { openSheet } from "../route";
import { TrayLine } from "./TrayLine";
import { clockName } from "./wording";

/** On a `tight` screen it holds the tray's line, and the queue takes the title's place. */
export function Header({ tight }: { tight: boolean }) {
  const { room, onMain } = useHere();
  const count = sideBoards(room).length + 1;
  const several = count > 1 || !onMain;
  return (
    <header class={classes("header", several && "several")}>
      <div class="header-title">
        <h1 class={classes(tight && room.queue.length > 0 && "visually-hidden")}>
          {several
            ? t(onMain ? "room.board.main" : "room.board.side")
            : room.home
              ? t("room.title")
              : t("room.named", { code: room.code })}
        </h1>
        {tight && <TrayLine />}
        {room.moveSeconds !== defaultMoveSeconds && (
          <p class="relaxed">
            <Icon name="clock" />
            {clockName(room.moveSeconds)}
          </p>
        )}
      </div>
      <nav>
        {several && (
          <Button look="tool" icon="boards" onClick={() => openSheet({ name: "boards" })}>
            {t("room.boards")}
            <b class="count" aria-hidden="true">
              {count}
            </b>
          </Button>
        )}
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
