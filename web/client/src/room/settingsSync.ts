import type { Me } from "../api/protocol";
import { lastChange, recall, remember } from "../lib/memory";

type Settings = Record<string, string>;

interface Options {
  /** The remembered values that follow the person. */
  keys: string[];
  /** Gives the box these settings, or none, and returns its answer. */
  ask(settings?: Settings): Promise<Me>;
  /** Called with each value that is taken from the box. */
  adopted(key: string, value: string): unknown;
}

const retryMs = 5000;

export const hasBeenSomebody = () => Boolean(recall("synced"));

/** Keeps this phone's copy of the settings in step with the box. A choice not yet sent beats the box's. */
export function settingsSync({ keys, ask, adopted }: Options): () => Promise<void> {
  const unsent: Settings = {};
  for (const key of recall("unsent")?.match(/\S+/g) ?? []) unsent[key] = recall(key) ?? "";
  const noteUnsent = () => remember("unsent", Object.keys(unsent).join(" "));
  let adopting = false;
  let queue = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;

  /** What a phone chose before it knew its person is theirs, and whoever takes it over can read its language. */
  function fillGaps({ settings = {} }: Me) {
    for (const key of keys.filter((key) => key === "language" || !hasBeenSomebody())) {
      const own = recall(key);
      if (own && !settings[key]) unsent[key] ??= own;
    }
    noteUnsent();
    remember("synced", "true");
  }

  async function exchange() {
    let me = await ask();
    if (!me.id) return;
    fillGaps(me);
    const sent = { ...unsent };
    if (Object.keys(sent).length > 0) me = await ask(sent);
    for (const key of keys) {
      if (unsent[key] === sent[key]) delete unsent[key];
      const value = me.settings?.[key] ?? "";
      if (key in unsent || value === (recall(key) ?? "")) continue;
      adopting = true;
      remember(key, value);
      adopting = false;
      await adopted(key, value);
    }
    noteUnsent();
  }

  function sync() {
    queue = queue.then(exchange).catch(() => {
      clearTimeout(retry);
      if (Object.keys(unsent).length > 0) retry = setTimeout(sync, retryMs);
    });
    return queue;
  }

  lastChange.subscribe(([key, value]) => {
    if (adopting || !keys.includes(key)) return;
    unsent[key] = value;
    noteUnsent();
    void sync();
  });
  return sync;
}
