import goat from "@art/goat.svg";
import rangoli from "@art/rangoli.svg";
import tiger from "@art/tiger.svg";
import { useEffect, useState } from "preact/hooks";
import { setLanguage, t, useLanguage } from "../i18n";
import { useObservable } from "../lib/observable";
import { access, state } from "./api";
import { LanguageChoice } from "./LanguageChoice";
import { Menu } from "./Menu";
import { SetUp, SetUpCode } from "./SetUp";
import { Unlock } from "./Unlock";

export function Page() {
  const language = useLanguage();
  const box = useObservable(state);
  const unowned = useObservable(access)?.setUp;
  const shut = box === "locked" || box === "expired";
  // The box has an owner from the PIN's step on, and the steps go on after that.
  const [begun, setBegun] = useState(false);
  const settingUp = typeof box === "object" && (box.setUp || begun);
  useEffect(() => setBegun(settingUp), [settingUp]);
  const title = t(settingUp || (shut && unowned) ? "owner.setUp.heading" : "owner.title");
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <main class="owner stack">
      <header>
        <div class="crest">
          <img src={tiger} alt="" />
          <img src={rangoli} alt="" class="rangoli" />
          <img src={goat} alt="" />
        </div>
        <h1>{title}</h1>
      </header>
      {box === "loading" && <p class="dim centred">{t("owner.wait")}</p>}
      {shut && (unowned ? <SetUpCode /> : <Unlock expired={box === "expired"} />)}
      {box === "off" && (
        <p class="note good" role="alert">
          {t("owner.power.done")}
        </p>
      )}
      {typeof box === "object" &&
        (settingUp ? <SetUp box={box} onDone={() => setBegun(false)} /> : <Menu box={box} />)}
      {box !== "off" && (
        <footer class="stack">
          <a class="button wide" href="/">
            {t("owner.toGame")}
          </a>
          {!settingUp && (
            <LanguageChoice label={t("owner.pageLanguage")} chosen={language} onChoose={setLanguage} />
          )}
        </footer>
      )}
    </main>
  );
}
