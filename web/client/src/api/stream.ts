import { knock, makeUpForKnocks } from "./knock";
import type { Advice, Board, Reaction, Sahi, Snapshot } from "./protocol";
import { reloadIfUpgraded } from "./upgrade";

export interface StreamHandlers {
  snapshot(room: Snapshot): void;
  /** Called with false after each failed try, and with true when a stream works again. */
  connected(ok: boolean): void;
  /** A try ended in an error rather than in silence. An event stream does not say which. */
  failed?(): void;
  /** A side board that the stream follows. It comes after the snapshot that lists it. */
  board?(board: Board): void;
  scene?(patch: unknown): void;
  reaction?(reaction: Reaction): void;
  advice?(advice: Advice): void;
  sahi?(sahi: Sahi): void;
  speaking?(players: string[]): void;
}

export interface Stream {
  /** Opens a new connection, and keeps the old one until it works, so that nobody seems to leave. */
  reopen(): void;
  /** Disconnects until the page is next shown. */
  rest(): void;
  close(): void;
}

/** The box sends something every 2 s. iOS lets a stream die with no error. */
const silenceMs = 5000;
const retryMs = 1000;

/** Notes on each clock when it arrived. */
function parseTimed<T>(json: string): T {
  const at = performance.now();
  return JSON.parse(json, (_, value) => (value?.leftMs === undefined ? value : { ...value, at }));
}

/** Follows an event stream through locks, silent stalls, restarts and upgrades of the box. */
export function follow(url: string | (() => string), on: StreamHandlers): Stream {
  let source: EventSource | undefined;
  let retiring: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopKnocking: (() => void) | undefined;
  let knocked = false;

  function after(ms: number, then: () => void) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function rest() {
    clearTimeout(timer);
    source?.close();
    retiring?.close();
    source = retiring = undefined;
    stopKnocking?.();
  }

  function failed() {
    rest();
    after(retryMs, reopen);
    on.connected(false);
    on.failed?.();
  }

  function silent() {
    // A try left waiting would be handed the next connection that works, ahead of a newer one.
    rest();
    stopKnocking = knock(reopen);
    knocked = true;
    after(silenceMs, silent);
    on.connected(false);
  }

  function recovered() {
    retiring?.close();
    retiring = undefined;
    if (knocked) makeUpForKnocks();
    knocked = false;
    on.connected(true);
  }

  function reopen() {
    stopKnocking?.();
    // If the last new connection has not worked yet, the one before it is the one to keep.
    if (retiring) source?.close();
    else retiring = source;
    const opened = new EventSource(typeof url === "string" ? url : url());
    source = opened;
    let working = false;

    const listen = (event: string, handle: (data: string) => void) =>
      opened.addEventListener(event, ({ data }) => {
        if (source !== opened) return;
        after(silenceMs, silent);
        handle(data);
      });

    listen("message", (data) => {
      const room = parseTimed<Snapshot>(data);
      reloadIfUpgraded(room.client);
      if (!working) recovered();
      working = true;
      on.snapshot(room);
    });
    listen("heartbeat", () => {});
    listen("board", (data) => on.board?.(parseTimed(data)));
    listen("scene", (data) => on.scene?.(JSON.parse(data)));
    listen("reaction", (data) => on.reaction?.(JSON.parse(data)));
    listen("advice", (data) => on.advice?.(JSON.parse(data)));
    listen("sahi", (data) => on.sahi?.(JSON.parse(data)));
    listen("speaking", (data) => on.speaking?.(JSON.parse(data).players ?? []));
    opened.onerror = () => source === opened && failed();
    after(silenceMs, silent);
  }

  function onReturn(event: Event) {
    const firstShow = event.type === "pageshow" && !(event as PageTransitionEvent).persisted;
    if (!document.hidden && !firstShow) reopen();
  }

  // visibilitychange bubbles from the document to the window.
  const returns = ["visibilitychange", "pageshow", "online"];
  for (const event of returns) addEventListener(event, onReturn);
  reopen();

  return {
    reopen,
    rest,
    close() {
      for (const event of returns) removeEventListener(event, onReturn);
      rest();
    },
  };
}
