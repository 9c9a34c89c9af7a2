// Ways to come between a page and its event stream. Give them to `prepare`.
import type { Page } from "@playwright/test";

/** Lets `stall` work on this page. */
export function meddle(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    window.EventSource = class extends EventSource {
      constructor(url: string | URL) {
        super(url);
        let deaf = false;
        window.addEventListener("stall", () => (deaf = true));
        for (const name of ["message", "board", "heartbeat"])
          this.addEventListener(name, (event) => deaf && event.stopImmediatePropagation());
      }
    };
  });
}

/** The open stream is never heard again, and gives no error, as on an iPhone. */
export function stall(page: Page): Promise<unknown> {
  return page.evaluate(() => dispatchEvent(new Event("stall")));
}

/** Gives the box a name on the network, which on loopback it has no way to announce. */
export function withLocalUrl(url: string): (page: Page) => Promise<unknown> {
  return (page) =>
    page.addInitScript((localUrl) => {
      const real = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data")?.get;
      Object.defineProperty(MessageEvent.prototype, "data", {
        get() {
          const data = real?.call(this);
          return typeof data === "string"
            ? data.replace('"site":{', `"site":{"localUrl":"${localUrl}",`)
            : data;
        },
      });
    }, url);
}
