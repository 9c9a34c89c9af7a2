// Telling the box whose phone this is.
import { ApiError, get, post } from "../../api/http";
import type { Me, Person } from "../../api/protocol";

const pollMs = 1000;

export async function knownPeople(code: string, onlyMembers: boolean): Promise<Person[]> {
  const query = `room=${encodeURIComponent(code)}${onlyMembers ? "&members=1" : ""}`;
  return (await get<{ people: Person[] }>(`/api/people?${query}`)).people;
}

/** Names this phone's person, or with `fresh` hands the phone to a new one. */
export async function giveName(name: string, face: number, fresh: boolean): Promise<void> {
  await post("/api/me", { name, face, new: fresh });
  // With cookies blocked the box accepts the name and never sees it again.
  if (!(await get<Me>("/api/me")).id) throw new ApiError("no_name");
}

export const claim = (person: string, room: string) => post<Me>("/api/me", { person, room });
export const withdrawClaim = () => post<Me>("/api/me", { person: "" });

export type Verdict = "accepted" | "refused" | "unanswered";

/** Waits for someone to answer the claim that `waiting` reports. A box that restarts forgets it. */
export async function verdictOn(waiting: Me): Promise<Verdict> {
  let me = waiting;
  while (me.claim === "waiting") {
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    me = await get<Me>("/api/me").catch(() => waiting);
  }
  if (me.id && me.id !== waiting.id) return "accepted";
  return me.claim === "refused" ? "refused" : "unanswered";
}
