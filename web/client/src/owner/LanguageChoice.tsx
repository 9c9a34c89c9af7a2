import { type Language, languageCodes, languages } from "../i18n";

interface Props {
  label: string;
  chosen: string;
  onChoose(language: Language): void;
}

export function LanguageChoice({ label, chosen, onChoose }: Props) {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {languageCodes.map((code) => (
          <button
            key={code}
            type="button"
            class="button"
            lang={code}
            aria-pressed={code === chosen}
            onClick={() => onChoose(code)}
          >
            {languages[code]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
