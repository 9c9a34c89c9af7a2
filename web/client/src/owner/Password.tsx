import { useState } from "preact/hooks";
import { t } from "../i18n";
import { useBack } from "../lib/back";
import { Attempt } from "./Attempt";
import { Outcome, submit, useAction } from "./action";
import { change, type Network, type State } from "./api";
import { Field } from "./Field";

interface Props {
  /** Missing if its name is to be typed. */
  network?: Network;
  box: State;
  onDone(): void;
  onBack(): void;
}

/**
 * Asks for a network's password, and sends the box there.
 * It shows as it is typed, because a mistake costs minutes without the box.
 */
export function Password({ network, box, onDone, onBack }: Props) {
  useBack(onBack);
  const [name, setName] = useState(network?.name ?? "");
  const [password, setPassword] = useState("");
  const joining = useAction();
  // Asking for a network by name finds it whether it is hidden or was only out of sight.
  const join = () => change("/wifi/join", { name, password, hidden: !network });
  const { attempt } = box.wifi;
  const failed = attempt !== undefined && attempt.outcome !== "trying" && attempt.outcome !== "joined";

  const whatNext = (
    <ol class="steps">
      <li>{t("owner.join.step1")}</li>
      <li>{t("owner.join.step2", { name: box.name.value })}</li>
      <li>{t("owner.join.step3")}</li>
    </ol>
  );
  if (joining.done && !failed) {
    return (
      <div class="stack">
        <p class="note" role="alert">
          {t("owner.join.started", { network: name })}
        </p>
        {whatNext}
        <button type="button" class="button wide" onClick={onDone}>
          {t("owner.back")}
        </button>
      </div>
    );
  }
  return (
    <form class="stack" onSubmit={submit(() => joining.run(join))}>
      {joining.done && <Attempt wifi={box.wifi} />}
      {network ? (
        <h2>
          <bdi>{name}</bdi>
        </h2>
      ) : (
        <Field label={t("owner.wifi.name")} value={name} set={setName} />
      )}
      {(!network || network.secured) && (
        <Field label={t("owner.wifi.password")} optional={!network} value={password} set={setPassword} />
      )}
      {whatNext}
      <button type="submit" class="button primary wide">
        {t("owner.join.go")}
      </button>
      <Outcome of={joining} />
      <button type="button" class="button wide" onClick={onBack}>
        {t("owner.back")}
      </button>
    </form>
  );
}
