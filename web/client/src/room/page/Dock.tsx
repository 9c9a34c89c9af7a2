import { t } from "../../i18n";
import { useHere } from "../context";
import { Button } from "../controls";
import { GameTools } from "./GameTools";
import { RoomButtons } from "./RoomButtons";
import type { Play } from "./usePlay";

/** The row of buttons at the bottom. */
export function Dock({ play, cheer }: { play: Play; cheer(): void }) {
  const { live, side, withComputer, format } = useHere();
  return (
    <div class="dock">
      {format?.dock ?? (live && side ? <GameTools game={live} side={side} play={play} /> : <RoomButtons />)}
      {!withComputer && (
        <Button look="tool cheer-opener" icon="smile" onClick={cheer}>
          {t("room.react")}
        </Button>
      )}
    </div>
  );
}
