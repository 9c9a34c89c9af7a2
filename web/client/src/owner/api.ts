// The owner's routes: docs/protocol.md.
import { ApiError, errorCode, explain as explainToAnyone, get, post } from "../api/http";
import { hasString, t } from "../i18n";
import { observable } from "../lib/observable";

export interface Setting {
  value: string;
  /** The flag that fixes it, if one does. */
  fixedBy?: string;
}

export interface WifiStatus {
  available: boolean;
  blocked: boolean;
  country: string;
  network: string;
  hotspot: boolean;
  forced: boolean;
  attempt?: { network: string; outcome: string };
}

export interface State {
  name: Setting;
  language: Setting;
  wifi: WifiStatus;
  hotspot?: { name: string; password: string };
  canShutDown: boolean;
  hasLog: boolean;
  /** The box has no owner yet. */
  setUp: boolean;
  /** Missing where the box cannot use USB sticks. */
  stick?: { present: boolean; on: boolean; problem?: "missing" | "full" | "failed" };
  recovered?: "backup" | "empty";
}

export interface Network {
  name: string;
  strength: number;
  secured: boolean;
}

export interface Person {
  id: string;
  name: string;
  /** Missing for someone who has left. */
  points?: number;
  canHost: boolean;
}

export interface Room {
  code: string;
  home: boolean;
  host: string;
  people: Person[];
}

export interface Counts {
  rooms: number;
  people: number;
  games: number;
}

/** What a backup holds, and all that restoring it would change. */
export interface Preview extends Counts {
  made: string;
  now: Counts;
  name?: { from: string; to: string };
  /** A language is empty if none was chosen. */
  language?: { from: string; to: string };
  leaving: string[];
  returning: string[];
}

export const base = "/api/owner";

/** What the box last said, or why there is nothing to show. */
export const state = observable<State | "loading" | "locked" | "expired" | "off">("loading");

/** What the box tells anyone. */
export interface Access {
  unlocked: boolean;
  setUp: boolean;
  /** It runs from the card image, so it has no terminal. */
  image: boolean;
}

export const access = observable<Access | undefined>(undefined);

/** A scan, or rewriting years of games on a small Pi, takes a while. */
const patienceMs = 120_000;

async function watchingAccess<T>(request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (error) {
    if (errorCode(error) === "locked" && typeof state.get() === "object") state.set("expired");
    throw error;
  }
}

export function read<T>(path: string): Promise<T> {
  return watchingAccess(get<T>(base + path, patienceMs));
}

const changesUnderWay = observable(0);

/** Asks for a change. The box answers with how it stands afterwards. */
export async function change(path: string, body: object = {}): Promise<void> {
  changesUnderWay.set(changesUnderWay.get() + 1);
  try {
    state.set(await watchingAccess(post<State>(base + path, body, patienceMs)));
  } finally {
    changesUnderWay.set(changesUnderWay.get() - 1);
  }
}

export async function upload<T>(path: string, file: Blob): Promise<T> {
  const send = async () => {
    const response = await fetch(base + path, { method: "POST", body: file, credentials: "same-origin" });
    const body = await response.json();
    if (!response.ok) throw new ApiError(body?.error?.code ?? "unknown", response.status);
    return body;
  };
  return watchingAccess(send());
}

export async function refresh(): Promise<void> {
  const before = state.get();
  if (before !== "loading" && typeof before !== "object") return;
  const answer = await get<Access>(`${base}/access`);
  access.set(answer);
  const closed = before === "loading" ? "locked" : "expired";
  const after = answer.unlocked ? await get<State>(base) : closed;
  // The answer to a change is newer. Until it comes, a new PIN looks like a lock.
  if (state.get() === before && changesUnderWay.get() === 0) state.set(after);
}

export async function lock(): Promise<void> {
  access.set(await post<Access>(`${base}/lock`, {}));
  state.set("locked");
}

export async function shutDown(): Promise<void> {
  await change("/shutdown");
  state.set("off");
}

/** The owner's own words for an error, or else everybody's. */
export function explain(error: unknown): string {
  const key = `owner.error.${errorCode(error)}`;
  return hasString(key) ? t(key) : explainToAnyone(error);
}
