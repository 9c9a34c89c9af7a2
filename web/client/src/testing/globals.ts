// The little of a browser that the client's logic touches. Each unit test file starts with a fresh one.
const page = new EventTarget();
const stored = new Map<string, string>();

const globals = {
  addEventListener: page.addEventListener.bind(page),
  removeEventListener: page.removeEventListener.bind(page),
  dispatchEvent: page.dispatchEvent.bind(page),
  document: { hidden: false, cookie: "", documentElement: {}, querySelector: () => null },
  location: new URL("http://box.test/"),
  navigator: { languages: ["en"] },
  localStorage: {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  },
};

for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}
