import { hasString, t } from "../i18n";
import type { Ack, Command } from "./protocol";

/** A refusal by the box, or with the code "offline", no answer at all. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly status = 0,
  ) {
    super(code);
  }
}

export function errorCode(error: unknown): string {
  return error instanceof ApiError ? error.code : "offline";
}

/** Words an error for people. It needs the "errors" strings. */
export function explain(error: unknown): string {
  const key = `errors.${errorCode(error)}`;
  return t(hasString(key) ? key : "errors.unknown");
}

async function request<T>(url: string, init: RequestInit, timeoutMs: number): Promise<T> {
  // A request into a dead Wi-Fi link hangs for minutes, and holds one of the browser's six connections.
  const abort = typeof AbortController === "undefined" ? undefined : new AbortController();
  const timer = setTimeout(() => abort?.abort(), timeoutMs);
  try {
    const response = await fetch(url, { ...init, credentials: "same-origin", signal: abort?.signal });
    const body = await response.json();
    if (!response.ok) throw new ApiError(body?.error?.code ?? "unknown", response.status);
    return body;
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("offline");
  } finally {
    clearTimeout(timer);
  }
}

export function get<T>(url: string, timeoutMs = 8000): Promise<T> {
  return request(url, {}, timeoutMs);
}

export function post<T>(url: string, body: object, timeoutMs = 8000): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  return request(url, { method: "POST", headers, body: JSON.stringify(body) }, timeoutMs);
}

export function roomUrl(code: string, rest = ""): string {
  return `/api/rooms/${encodeURIComponent(code)}${rest}`;
}

/** Long enough for two lost packets on bad Wi-Fi. */
const attemptMs = 5000;
const retryAfterMs = 250;
/** After this long a command would surprise its sender more than its loss does. */
const giveUpMs = 15_000;

/**
 * Sends a command until the box answers. Its id keeps the box from doing it twice. No try is made
 * while `inTouch` says no, as it would use up a connection that the stream needs.
 */
export async function command(code: string, body: Command, inTouch = () => true): Promise<Ack> {
  // crypto.randomUUID is missing on plain HTTP.
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const deadline = performance.now() + giveUpMs;
  while (performance.now() < deadline) {
    try {
      if (inTouch()) return await post(roomUrl(code, "/commands"), { id, ...body }, attemptMs);
    } catch (error) {
      const { status } = error as ApiError;
      if (status >= 400 && status < 500) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, retryAfterMs));
  }
  throw new ApiError("offline");
}
