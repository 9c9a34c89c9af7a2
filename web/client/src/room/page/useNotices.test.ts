import assert from "node:assert/strict";
import { before, test } from "node:test";
import type { Notice } from "../../api/protocol";
import { loadStrings } from "../../i18n";
import { mount } from "../../testing/hook";
import { hereOf, told } from "../../testing/rooms";
import { news } from "../messages";
import { useNotices } from "./useNotices";

before(() => loadStrings("room"));

test("a newcomer is told only what happens after they have come", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const joined = (id: number, name: string): Notice => ({ id, code: "joined", player: name, name });
  const notices = [joined(1, "Ravi"), joined(2, "Asha")];
  const page = mount(() => useNotices(hereOf(told(undefined, { notices }))));
  assert.equal(news.current.get()?.text, undefined);

  notices.push(joined(3, "Meera"));
  page.redraw();
  assert.equal(news.current.get()?.text, "Meera is here");
});
