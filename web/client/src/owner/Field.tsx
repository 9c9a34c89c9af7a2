import { classes } from "../lib/style";

interface Props {
  label: string;
  value: string;
  set(value: string): void;
  /** A code and a PIN are typed on the keypad, and a PIN shows large. */
  digits?: "code" | "pin";
  optional?: boolean;
  disabled?: boolean;
}

/** A labelled field, which takes what is typed as it is: a keyboard's corrections would change a name or password. */
export function Field({ label, value, set, digits, optional, disabled }: Props) {
  return (
    <label>
      {label}
      <input
        class={classes("field", digits === "pin" && "pin")}
        inputMode={digits && "numeric"}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        required={!optional}
        disabled={disabled}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}
