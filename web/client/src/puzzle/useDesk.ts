import { useLayoutEffect, useState } from "preact/hooks";
import { post, roomUrl } from "../api/http";
import type { PuzzleAnswer, PuzzleClue, Puzzles } from "../api/protocol";
import { observable, useObservable } from "../lib/observable";
import { useAnswer } from "../parts/useAnswer";
import { useHere } from "../room/context";
import { type Attempt, answered, begin, isSolved, retried } from "./attempt";

export type Tab = "daily" | "more";

/** One solver's puzzles. It outlasts the sheet, so that they are as they were left for a game. */
interface Desk {
  tab?: Tab;
  daily?: Attempt;
  more?: Attempt;
}

const desks = observable<Record<string, Desk>>({});

/** How a solver stands, the attempt that is in front of them, and what they can do with it. */
export function useDesk(solver: string) {
  const { room } = useHere();
  const url = (rest = "") => roomUrl(room.code, `/puzzles${rest}?as=${solver}`);
  const fetched = useAnswer<Puzzles>(url(), {
    revision: `${room.boot} ${room.puzzle?.number} ${room.puzzle?.solvers.length}`,
  });
  const [standing, setStanding] = useState<Puzzles>();
  useLayoutEffect(() => fetched.value && setStanding(fetched.value), [fetched.value]);
  const desk = useObservable(desks)[solver] ?? {};
  if (!standing) return { error: fetched.error, retry: fetched.retry };

  const change = (part: Desk) => desks.set({ ...desks.get(), [solver]: { ...desks.get()[solver], ...part } });
  const dailyDone = standing.daily.solvers.some(({ id }) => id === solver);
  const tab = desk.tab ?? (dailyDone ? "more" : "daily");
  const [kept, set] = tab === "daily" ? [desk.daily, standing.daily] : [desk.more, standing.next];
  // The box has already set the next, but a solved puzzle stays until they ask for it.
  const stays = kept && (kept.puzzle.number === set.number || (tab === "more" && isSolved(kept)));
  const attempt = stays ? kept : begin(set);
  const keep = (next?: Attempt) => change({ tab, [tab]: next });
  const ask = <T>(what: string, moves = attempt.moves) =>
    post<T>(url(`/${attempt.puzzle.number}/${what}`), { moves });

  return {
    retry: fetched.retry,
    at: {
      standing,
      tab,
      attempt,
      choose: (next: Tab) => change({ tab: next }),
      retry: () => keep(retried(attempt)),
      /** Leaves a solved puzzle for the next. */
      onward: () => change(tab === "daily" ? { tab: "more" } : { more: undefined }),
      async move(move: string) {
        // News that they have solved the day's may come before the answer, and must not turn the tab.
        change({ tab });
        const answer = await ask<PuzzleAnswer>("try", [...attempt.moves, move]);
        keep(answered(attempt, move, answer, standing.grade));
        setStanding(answer.puzzles);
      },
      async clue() {
        const { points, puzzles } = await ask<PuzzleClue>("clue");
        keep({ ...retried(attempt), clue: points, helped: true });
        setStanding(puzzles);
      },
      async skip() {
        setStanding(await ask<Puzzles>("skip"));
        keep();
      },
    },
  };
}

export type At = NonNullable<ReturnType<typeof useDesk>["at"]>;
