import { useState } from "preact/hooks";
import { t } from "../i18n";
import { useBack } from "../lib/back";
import { Attempt } from "./Attempt";
import { Confirm } from "./action";
import { change, type State, type WifiStatus } from "./api";
import { Country } from "./Country";
import { Join } from "./Join";

export function wifiSummary(wifi: WifiStatus): string {
  return wifi.hotspot ? t("owner.wifi.own") : wifi.network;
}

export function Wifi({ box }: { box: State }) {
  const { wifi, hotspot } = box;
  const [step, setStep] = useState<"join" | "hotspot">();
  const back = () => setStep(undefined);
  useBack(back, step === "join");

  if (!wifi.available || !hotspot) return <p>{t("owner.error.wifi_unavailable")}</p>;
  if (step === "join") return <Join box={box} onDone={back} />;
  const toggle = t(wifi.forced ? "owner.hotspot.release" : "owner.hotspot.force");
  if (step === "hotspot") {
    return (
      <Confirm
        yes={toggle}
        onYes={() => change("/wifi/hotspot", { forced: !wifi.forced }).then(back)}
        onNo={back}
      >
        <p>{t(wifi.forced ? "owner.hotspot.askRelease" : "owner.hotspot.askForce")}</p>
        <Credentials {...hotspot} />
      </Confirm>
    );
  }
  return (
    <div class="stack">
      <Attempt wifi={wifi} />
      {wifi.blocked ? (
        <p class="note bad">{t("owner.wifi.blocked")}</p>
      ) : (
        <>
          <p>{whereabouts(wifi)}</p>
          <button type="button" class="button primary wide" onClick={() => setStep("join")}>
            {t("owner.wifi.choose")}
          </button>
          <hr />
          <h2>{t("owner.wifi.own")}</h2>
          <p class="dim">{t(wifi.forced ? "owner.hotspot.forced" : "owner.hotspot.help")}</p>
          <Credentials {...hotspot} />
          <button type="button" class="button wide" onClick={() => setStep("hotspot")}>
            {toggle}
          </button>
          <hr />
        </>
      )}
      <Country current={wifi.country} />
    </div>
  );
}

function whereabouts({ hotspot, network }: WifiStatus): string {
  if (hotspot) return t("owner.wifi.onOwn");
  return network ? t("owner.wifi.on", { network }) : t("owner.wifi.none");
}

function Credentials({ name, password }: { name: string; password: string }) {
  return (
    <dl class="chalked">
      <dt>{t("owner.wifi.name")}</dt>
      <dd>{name}</dd>
      <dt>{t("owner.wifi.password")}</dt>
      <dd>{password}</dd>
    </dl>
  );
}
