import { t } from "../../i18n";
import { useHere } from "../context";
import { WhoAreYou } from "../entry/WhoAreYou";
import { stakes } from "../stakes";

/** Makes this phone someone else's. */
export function HandOver() {
  const here = useHere();
  const { session, room } = here;
  const atStake = stakes(here);
  return (
    <div class="stack">
      {atStake && <p class="problem">{atStake.words}</p>}
      <p class="dim">{t("people.handOver.about", { name: room.yourName })}</p>
      <WhoAreYou session={session} room={room} handOver />
    </div>
  );
}
