import faces from "@faces";
import { computerId } from "../api/protocol";
import { Icon } from "../ui/Icon";

/** A person's drawing. The computer has none, and nor has someone who was deleted. */
export function Avatar({ id, face = 0 }: { id?: string; face?: number }) {
  const url = faces[face - 1];
  if (url) return <img class="avatar" src={url} alt="" />;
  return (
    <span class="avatar faceless">
      <Icon name={id === computerId ? "robot" : "smile"} />
    </span>
  );
}
