// People, and the drawings that they choose from.
import drawings from "@faces?inline";
import type { ComponentChildren } from "preact";
import type { Person } from "../../api/protocol";
import { t } from "../../i18n";
import { Avatar } from "../Avatar";

const faces = drawings.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`);
export const faceCount = faces.length;

export function FacePicker({ value, set }: { value: number; set(face: number): void }) {
  return (
    <fieldset class="face-picker">
      <legend>{t("people.face.choose")}</legend>
      <div>
        {faces.map((url, i) => (
          <label key={url}>
            <input
              type="radio"
              name="face"
              aria-label={t("people.face.number", { number: i + 1 })}
              checked={value === i + 1}
              onChange={() => set(i + 1)}
            />
            <img class="avatar" src={url} alt="" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface FamilyProps {
  people: Person[];
  choose(person: Person): unknown;
  /** A line under the name. */
  note?(person: Person): string;
}

/** People to choose between, by their faces. */
export function Family({ people, choose, note }: FamilyProps) {
  return (
    <ul class="family">
      {people.map((person) => (
        <li key={person.id}>
          <button type="button" onClick={() => choose(person)}>
            <Avatar face={person.face} />
            <b dir="auto">{person.name}</b>
            {note && <small class="dim">{note(person)}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A large face over a sentence about its owner. */
export function Portrait({ face, children }: { face?: number; children: ComponentChildren }) {
  return (
    <div class="portrait" role="status">
      {face !== undefined && <Avatar face={face} />}
      <h2>{children}</h2>
    </div>
  );
}
