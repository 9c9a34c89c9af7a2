import { useState } from "preact/hooks";
import { TextForm, type TextFormProps } from "../TextForm";
import { FacePicker } from "./Faces";

interface Props extends Omit<TextFormProps, "submit"> {
  face: number;
  submit(name: string, face: number): Promise<unknown>;
}

/** A name and a face. */
export function NameForm({ face: initialFace, submit, ...form }: Props) {
  const [face, setFace] = useState(initialFace);
  return (
    <TextForm {...form} submit={(name) => submit(name, face)}>
      <FacePicker value={face} set={setFace} />
    </TextForm>
  );
}
