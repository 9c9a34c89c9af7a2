import { useState } from "preact/hooks";
import type { Level, Side } from "../../api/protocol";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button, Choices } from "../controls";
import { Lazy, parts } from "../Lazy";
import { closeSheet, openSheet } from "../route";
import { SideCards } from "../SideCards";
import { rungToOffer } from "./offer";
import { Rungs } from "./Rungs";
import { Star } from "./Stars";

/** Chooses an opponent and a side, for the phone's owner or a guest. */
export function Picker() {
  const { session, room, mine, game, games, playing, withComputer, player, briefName, sendAs } = useHere();
  const [who, setWho] = useState((withComputer && playing[0]) || room.you);
  const [chosen, choose] = useState<Level>();
  const [steps, setSteps] = useState(0);
  // A result that leaves the board must not move the choice under a finger.
  const [latest] = useState({ who, game: withComputer ? game : undefined });
  const level = chosen ?? rungToOffer(player(who)?.rank, who === latest.who ? latest.game : undefined);
  const replaced = games.find((each) => each.level && !each.result && [each.bagh, each.bakri].includes(who));

  async function begin(side: Side) {
    if (!(await sendAs(who, { type: "computer", level, side, steps, game: replaced?.id }))) return;
    session.show();
    closeSheet();
  }

  function start(side: Side) {
    if (!replaced?.canTakeBack) return begin(side);
    return openSheet({
      name: "confirm",
      title: t("ladder.restart.title"),
      detail: t("ladder.restart.detail"),
      action: t("ladder.restart"),
      stands: (now) => now.games.some(({ id, result }) => id === replaced.id && !result),
      act: () => begin(side),
    });
  }

  function stake(side: Side) {
    const won = Boolean(room.stars?.[who]?.[side]?.includes(level));
    const toWin = level === "ustaad" ? "ladder.toDraw" : "ladder.toWin";
    return (
      <small class="stake">
        {(won || !steps) && <Star won={won} />}
        {t(won ? "ladder.won" : steps ? "ladder.noStar" : toWin)}
      </small>
    );
  }

  return (
    <div class="stack ladder">
      {Boolean(room.kept) && (
        <Button icon="pause" onClick={() => openSheet({ name: "kept" })}>
          {t("room.kept")}
        </Button>
      )}
      {mine.length > 1 && (
        <Choices<string>
          label={t("ladder.who")}
          options={mine.map((id) => ({ value: id, label: briefName(id) }))}
          value={who}
          set={setWho}
        />
      )}
      <Rungs who={who} chosen={level} choose={choose} />
      <h2>{t("ladder.side")}</h2>
      <div class="pick">
        <SideCards choose={start} worth={stake} />
      </div>
      <Lazy quiet part={parts.evening}>
        {({ Steps }) => <Steps label={t("evening.forYou")} steps={steps} set={setSteps} />}
      </Lazy>
      <p class="dim">{t("ladder.about")}</p>
    </div>
  );
}
