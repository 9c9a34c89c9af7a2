import { type Language, languageCodes, languages } from "../i18n";

interface Props {
  label: string;
  chosen: string;
  disabled?: boolean;
  onChoose(language: Language): void;
}

export function LanguageChoice({ label, chosen, disabled, onChoose }: Props) {
  return (
    <fieldset class="choice" disabled={disabled}>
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
