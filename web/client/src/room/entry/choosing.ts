// Keeping people easy to tell apart.
import type { Person } from "../../api/protocol";

/** One of the `count` faces that the fewest people have. Many who arrive at once should not all get the same. */
export function spareFace(people: Person[], count: number, random = Math.random()): number {
  const faces = Array.from({ length: count }, (_, i) => i + 1);
  const uses = (face: number) => people.filter((person) => person.face === face).length;
  const fewest = Math.min(...faces.map(uses));
  const spare = faces.filter((face) => uses(face) === fewest);
  return spare[Math.floor(random * spare.length)] ?? 1;
}

const plain = (name: string) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

export function namesakeOf(typed: string, people: Person[]): Person | undefined {
  return people.find(({ name }) => plain(name) === plain(typed));
}
