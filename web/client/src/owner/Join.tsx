import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Attempt } from "./Attempt";
import { Outcome, useAction } from "./action";
import { type Network, read, type State } from "./api";
import { Password } from "./Password";

interface Props {
  box: State;
  onDone(): void;
}

/** The networks that the box can see, to choose another. */
export function Join({ box, onDone }: Props) {
  const [networks, setNetworks] = useState<Network[]>([]);
  const [chosen, setChosen] = useState<Network | "typed">();
  const scan = useAction();
  const look = () =>
    scan.run(async () => setNetworks((await read<{ networks: Network[] }>("/wifi/networks")).networks));
  useEffect(look, []);

  if (chosen) {
    const network = chosen === "typed" ? undefined : chosen;
    return <Password network={network} box={box} onDone={onDone} onBack={() => setChosen(undefined)} />;
  }
  return (
    <div class="stack">
      <Attempt wifi={box.wifi} />
      <h2>{t("owner.wifi.choose")}</h2>
      <Outcome of={scan} done={networks.length === 0 ? t("owner.join.none") : undefined} />
      {networks.map((network) => (
        <button key={network.name} type="button" class="button row" onClick={() => setChosen(network)}>
          <bdi>{network.name}</bdi>
          <Strength percent={network.strength} />
        </button>
      ))}
      <button type="button" class="button wide" onClick={() => setChosen("typed")}>
        {t("owner.join.other")}
      </button>
      <button type="button" class="button wide" onClick={look}>
        {t("owner.join.again")}
      </button>
    </div>
  );
}

function Strength({ percent }: { percent: number }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={t("owner.join.strength", { percent })}>
      {[0, 1, 2, 3].map((bar) => (
        <path key={bar} d={`M${3 + 6 * bar} 20v-${4 + 4 * bar}`} opacity={percent > 25 * bar ? 1 : 0.25} />
      ))}
    </svg>
  );
}
