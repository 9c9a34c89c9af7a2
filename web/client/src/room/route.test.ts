import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { useBack } from "../lib/back";
import { mount } from "../testing/hook";
import { closeSheet, goToRoom, guardBack, openSheet, roomCode, sheet } from "./route";

/** A tab's history. As in a browser, a step through it takes effect later. */
class Tab {
  entries = [
    { state: null as unknown, path: "elsewhere" },
    { state: null as unknown, path: "/r/HOME" },
  ];
  at = 1;

  get state() {
    return this.entries[this.at]?.state;
  }
  get path() {
    return this.entries[this.at]?.path ?? "";
  }
  pushState(state: unknown, _: string, path = this.path) {
    this.entries.length = ++this.at;
    this.replaceState(state, "", path);
  }
  replaceState(state: unknown, _: string, path: string) {
    this.entries[this.at] = { state, path };
    location.pathname = path;
  }
  forward() {
    this.go(1);
  }
  go(steps: number) {
    queueMicrotask(() => {
      this.at += steps;
      location.pathname = this.path;
      if (this.path !== "elsewhere") dispatchEvent(new Event("popstate"));
    });
  }
  back(steps = 1) {
    this.go(-steps);
    return settled();
  }
}

const settled = () => new Promise((resolve) => setTimeout(resolve));
const tab = () => history as unknown as Tab;

beforeEach(() => {
  Object.assign(globalThis, { history: new Tab() });
  location.pathname = "/r/HOME";
  roomCode.set("HOME");
  guardBack(undefined);
  closeSheet();
});

test("Back closes a sheet, and then leaves", async () => {
  openSheet({ name: "menu" });
  openSheet({ name: "rooms" });
  await tab().back();
  assert.deepEqual([sheet.get(), tab().path], [undefined, "/r/HOME"]);
  await tab().back();
  assert.equal(tab().path, "elsewhere");
});

test("with something at stake Back asks every time, adds no entry, and leaves on a yes", async () => {
  const asked: (() => void)[] = [];
  guardBack((go) => {
    asked.push(go);
    openSheet({ name: "menu" });
  });
  const spare = tab().entries[2];
  for (const questions of [1, 1, 2]) {
    await tab().back();
    assert.equal(asked.length, questions);
    assert.equal(tab().entries[tab().at], spare);
  }
  asked[1]?.();
  await settled();
  assert.equal(tab().path, "elsewhere");
});

test("Back returns to the earlier room, after asking", async () => {
  goToRoom("ABCD");
  const asked: (() => void)[] = [];
  guardBack((go) => asked.push(go));
  await tab().back();
  assert.deepEqual([roomCode.get(), tab().path], ["ABCD", "/r/ABCD"]);
  asked[0]?.();
  assert.deepEqual([roomCode.get(), tab().path], ["HOME", "/r/HOME"]);
});

test("a layer that closes as a game comes up asks nothing, and leaves Back asking once", async () => {
  let open = true;
  const entrance = mount(() => useBack(() => assert.fail("it had closed"), open));
  open = false;
  entrance.redraw();
  let asked = 0;
  guardBack(() => asked++);
  await settled();
  assert.equal(asked, 0);
  await tab().back();
  assert.deepEqual([asked, tab().path, tab().entries.length], [1, "/r/HOME", 3]);
});

test("a sheet that was closed by a button leaves nothing for Back to do", async () => {
  openSheet({ name: "menu" });
  closeSheet();
  await tab().back();
  assert.equal(tab().path, "elsewhere");
});
