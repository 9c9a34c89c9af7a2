import assert from "node:assert/strict";
import { test } from "node:test";
import type { Me } from "../api/protocol";
import { recall, remember, remembered } from "../lib/memory";
import { settingsSync } from "./settingsSync";

/** A phone, with one setting of the given name, and the box that it asks. */
function phone(key: string) {
  const box = { me: { id: "asha", name: "Asha", settings: {} } as Me, down: false };
  const sync = settingsSync({
    keys: [key],
    adopted: () => {},
    async ask(settings) {
      if (box.down) throw new Error("offline");
      box.me = { ...box.me, settings: { ...box.me.settings, ...settings } };
      return box.me;
    },
  });
  return { box, sync };
}

test("what a phone chose long ago goes to its person once, and not to the next", async () => {
  remember("old", "true");
  const old = remembered("old", false);
  const { box, sync } = phone("old");
  await sync();
  assert.deepEqual(box.me.settings, { old: "true" });

  box.me = { id: "ravi", name: "Ravi" };
  await sync();
  assert.deepEqual([old.get(), box.me.settings], [false, {}]);
});

test("a choice made on another phone arrives, and is not sent back", async () => {
  const level = remembered("level", "");
  const { box, sync } = phone("level");
  box.me.settings = { level: "ustaad" };
  await sync();
  assert.deepEqual([level.get(), recall("unsent")], ["ustaad", ""]);
});

test("a choice made at the entrance waits for its person, and beats their older one", async () => {
  const { box, sync } = phone("language");
  box.me = { id: "", name: "" };
  remember("language", "hi");
  await sync();
  assert.deepEqual(box.me.settings, {});
  box.me = { id: "asha", name: "Asha", settings: { language: "ne" } };
  await sync();
  assert.deepEqual([recall("language"), box.me.settings], ["hi", { language: "hi" }]);
});

test("a choice made out of touch outlasts a reload", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const before = phone("helper");
  before.box.down = true;
  remember("helper", "true");
  await before.sync();

  const { box, sync } = phone("helper");
  box.me.settings = { helper: "false" };
  await sync();
  assert.deepEqual([recall("helper"), box.me.settings], ["true", { helper: "true" }]);
});
