import { useEffect, useState } from "preact/hooks";
import type { Person } from "../../api/protocol";
import { knownPeople } from "./identity";

const retryMs = 2000;

/** Those whom the box remembers, once it has said. It asks again when `occasion` changes. */
export function useKnownPeople(code: string, occasion?: unknown): Person[] | undefined {
  const [people, setPeople] = useState<Person[]>();
  useEffect(() => {
    let wanted = true;
    function ask() {
      if (!wanted) return;
      knownPeople(code).then(
        (known) => wanted && setPeople(known),
        () => setTimeout(ask, retryMs),
      );
    }
    ask();
    return () => {
      wanted = false;
    };
  }, [code, occasion]);
  return people;
}
