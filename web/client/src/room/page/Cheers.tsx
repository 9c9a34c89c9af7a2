import { type ReactionKind, reactionKinds } from "../../api/protocol";
import { t } from "../../i18n";
import { useObservable } from "../../lib/observable";
import { Icon } from "../../ui/Icon";
import { useHere } from "../context";
import { Button } from "../controls";
import { Name } from "../Name";

const faces: Record<ReactionKind, string> = {
  wah: "👏",
  arre: "😮",
  shabash: "💪",
  oho: "🙈",
  haha: "😂",
  jaldi: "⏰",
};

function Cheer({ kind }: { kind: ReactionKind }) {
  return (
    <b>
      <span aria-hidden="true">{faces[kind]}</span> {t(`room.cheer.${kind}`)}
    </b>
  );
}

/** The latest reactions, each with its sender. */
export function Cheers() {
  const cheers = useObservable(useHere().session.cheers);
  return (
    <div class="cheers">
      {cheers.map(({ id, name, kind }) => (
        <p key={id} class="cheer">
          <Cheer kind={kind} />
          <Name of={name} />
        </p>
      ))}
    </div>
  );
}

export function CheerButtons({ done }: { done(): void }) {
  const { send } = useHere();
  function cheer(kind: ReactionKind) {
    done();
    send({ type: "react", kind });
  }
  return (
    <div class="cheer-buttons">
      {reactionKinds.map((kind) => (
        <Button key={kind} onClick={() => cheer(kind)}>
          <Cheer kind={kind} />
        </Button>
      ))}
      <button type="button" class="tool cheer-close" aria-label={t("room.close")} onClick={done}>
        <Icon name="close" />
      </button>
    </div>
  );
}
