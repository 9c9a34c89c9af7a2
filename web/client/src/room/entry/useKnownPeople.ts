import { useEffect, useState } from "preact/hooks";
import type { Person } from "../../api/protocol";
import { knownPeople } from "./identity";

const retryMs = 2000;

/** Those whom the box or the room remembers, once it has said. It asks again when `occasion` changes. */
export function useKnownPeople(
  code: string,
  among: "box" | "room",
  occasion?: unknown,
): Person[] | undefined {
  const [people, setPeople] = useState<Person[]>();
  useEffect(() => {
    let wanted = true;
    function ask() {
      if (!wanted) return;
      knownPeople(code, among === "room").then(
        (known) => wanted && setPeople(known),
        () => setTimeout(ask, retryMs),
      );
    }
    ask();
    return () => {
      wanted = false;
    };
  }, [code, among, occasion]);
  return people;
}
