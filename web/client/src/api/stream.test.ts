import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Snapshot } from "./protocol";
import { follow } from "./stream";

/** Follows a stream whose connections the test works by hand. Requests beside it wait for `answerKnock`. */
function following(t: TestContext) {
  const sources: Source[] = [];
  class Source extends EventTarget {
    open = true;
    onerror?: () => void;
    constructor() {
      super();
      sources.push(this);
    }
    close() {
      this.open = false;
    }
    say(data: object, event = "message") {
      this.dispatchEvent(new MessageEvent(event, { data: JSON.stringify(data) }));
    }
  }
  Object.assign(globalThis, { EventSource: Source, WebSocket: undefined });
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const knocks: (() => void)[] = [];
  t.mock.method(globalThis, "fetch", () => new Promise<void>((answer) => knocks.push(answer)));

  const rooms: Snapshot[] = [];
  const links: boolean[] = [];
  const stream = follow("/events", {
    snapshot: (room) => rooms.push(room),
    connected: (ok) => links.push(ok),
  });
  t.after(stream.close);
  return {
    stream,
    sources,
    rooms,
    links,
    open: () => sources.map((source) => source.open),
    wait: (ms: number) => t.mock.timers.tick(ms),
    answerKnock: async () => knocks.pop()?.(),
  };
}

test("each clock in a snapshot is stamped with its arrival", (t) => {
  const { sources, rooms } = following(t);
  const before = performance.now();
  sources[0]?.say({ clock: { leftMs: 0 }, players: [{ hold: { leftMs: 5 } }] });
  for (const clock of [rooms[0]?.clock, rooms[0]?.players[0]?.hold]) assert.ok((clock?.at ?? -1) >= before);
});

test("an error is told, and tried again after a second", (t) => {
  const { sources, links, open, wait } = following(t);
  sources[0]?.onerror?.();
  assert.deepEqual(open(), [false]);
  wait(1000);
  sources[1]?.say({});
  assert.deepEqual(links, [false, true]);
});

test("heartbeats keep a stream, and after silence the next waits until the box answers", async (t) => {
  const { sources, links, open, wait, answerKnock } = following(t);
  wait(4000);
  sources[0]?.say({}, "heartbeat");
  wait(4999);
  assert.deepEqual([open(), links], [[true], []]);
  wait(1);
  assert.deepEqual([open(), links], [[false], [false]]);
  await answerKnock();
  assert.deepEqual(open(), [false, true]);
});

test("on a return to the page the old connection stays until a new one works, and is not listened to", (t) => {
  const { sources, rooms, open } = following(t);
  sources[0]?.say({ version: 1 });
  dispatchEvent(new Event("visibilitychange"));
  dispatchEvent(new Event("online"));
  assert.deepEqual(open(), [true, false, true]);
  sources[0]?.say({ version: 2 });
  sources[2]?.say({ version: 3 });
  assert.deepEqual(open(), [false, false, true]);
  assert.deepEqual(
    rooms.map((room) => room.version),
    [1, 3],
  );
});

test("a closed stream stays closed", (t) => {
  const { stream, open, wait } = following(t);
  stream.close();
  dispatchEvent(new Event("online"));
  wait(60_000);
  assert.deepEqual(open(), [false]);
});
