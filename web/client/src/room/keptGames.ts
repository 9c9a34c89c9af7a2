// Games against the computer that wait in other rooms. A room knows only the last that it sent
// away, and none that began elsewhere because its board was busy, so the phone keeps a list.
import { useEffect, useState } from "preact/hooks";
import { errorCode, get, roomUrl } from "../api/http";
import { computerId, type Game, type Side, type Snapshot } from "../api/protocol";
import { remembered } from "../lib/memory";
import { useObservable } from "../lib/observable";

export interface KeptGame {
  code: string;
  game: Game;
  side: Side;
}

const mostKept = 8;

/** The rooms' codes, newest first, with spaces between. */
const stored = remembered("computerRooms", "");
const codesIn = (list: string): string[] => Array.from(new Set(list.match(/\w+/g)));

export function keepGameIn(code: string): void {
  const codes = codesIn(stored.get());
  if (!codes.includes(code)) stored.set([code, ...codes].slice(0, mostKept).join(" "));
}

/** Asks the box about one room, and forgets the room if its game is over. */
async function lookUp(code: string): Promise<KeptGame | undefined> {
  try {
    const { game, you } = await get<Snapshot>(roomUrl(code));
    if (you && game?.level && !game.result)
      return { code, game, side: game.bagh === computerId ? "bakri" : "bagh" };
  } catch (error) {
    if (errorCode(error) !== "no_room") return undefined;
  }
  stored.set(
    codesIn(stored.get())
      .filter((kept) => kept !== code)
      .join(" "),
  );
  return undefined;
}

/** The unfinished games in rooms other than this one. */
export function useKeptGames(here: string): KeptGame[] {
  const list = useObservable(stored);
  const [games, setGames] = useState<KeptGame[]>([]);
  useEffect(() => {
    let wanted = true;
    Promise.all(
      codesIn(list)
        .filter((code) => code !== here)
        .map(lookUp),
    ).then((found) => wanted && setGames(found.filter((kept) => kept !== undefined)));
    return () => {
      wanted = false;
    };
  }, [list, here]);
  return games;
}
