import { useMemo, useState } from "preact/hooks";
import { t, useLanguage } from "../i18n";
import { locale } from "../i18n/locale";
import { Outcome, submit, useAction } from "./action";
import { change } from "./api";

// ISO 3166-1. The browser knows their names.
const codes = `AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS
BT BV BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE
EG EH ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM
HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC
LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA
NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW
SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO
TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS YE YT ZA ZM ZW`.split(/\s/);

const first = ["IN", "NP"];

function countries(language: string): { code: string; name: string }[] {
  const names = Intl.DisplayNames ? new Intl.DisplayNames([locale(language)], { type: "region" }) : undefined;
  const named = (code: string) => ({ code, name: names?.of(code) ?? code });
  const rest = codes.filter((code) => !first.includes(code)).map(named);
  return [...first.map(named), ...rest.sort((a, b) => a.name.localeCompare(b.name, language))];
}

export function Country({ current, onDone }: { current: string; onDone?(): void }) {
  const language = useLanguage();
  const choices = useMemo(() => countries(language), [language]);
  const [country, setCountry] = useState(codes.includes(current) ? current : "");
  const action = useAction();
  return (
    <form
      class="stack"
      onSubmit={submit(() => action.run(() => change("/wifi/country", { country }).then(onDone)))}
    >
      <label>
        {t("owner.country.label")}
        <select
          class="field"
          required
          value={country}
          onChange={(event) => setCountry(event.currentTarget.value)}
        >
          <option value="">…</option>
          {choices.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button type="submit" class={onDone ? "button primary wide" : "button wide"}>
        {t("owner.country.save")}
      </button>
      <Outcome of={action} done={t("owner.saved")} />
    </form>
  );
}
