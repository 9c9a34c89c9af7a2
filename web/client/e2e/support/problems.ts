import type { BrowserContext, Page } from "@playwright/test";

const allowed = new WeakMap<BrowserContext, RegExp[]>();

// Chromium logs a refusal, an unknown room and a box that is down, though the page handles each.
const handled =
  /^(Failed to load resource: (net::ERR_.*|.*status of 4\d\d.* \S+\/(api|r|tv)\/\S*)|WebSocket .*\/api\/knock.* net::ERR_.*)$/;

/** Lets a page's problems that match pass, for a test that causes them on purpose. */
export function allowProblems(page: Page, pattern: RegExp): void {
  allowed.set(page.context(), [...(allowed.get(page.context()) ?? []), pattern]);
}

/**
 * Collects exceptions, console errors, CSP violations (which Chromium logs as errors) and requests to
 * anything but the box. Returns a function that lists them.
 */
export function watchProblems(context: BrowserContext, boxPorts: number[]): () => string[] {
  const seen: string[] = [];
  context.on("weberror", (event) => seen.push(`exception: ${event.error().stack ?? event.error().message}`));
  context.on("console", (message) => {
    const text = `${message.text()} ${message.location().url}`;
    if (message.type() === "error" && !handled.test(text)) seen.push(`console: ${text}`);
  });
  context.on("request", (request) => {
    const { protocol, hostname, port } = new URL(request.url());
    const toBox = /^(127\.0\.0\.1|localhost|.*\.test)$/.test(hostname) && boxPorts.includes(Number(port));
    if (/^(http|ws)s?:$/.test(protocol) && !toBox) seen.push(`request to another host: ${request.url()}`);
  });
  return () => seen.filter((problem) => !allowed.get(context)?.some((pattern) => pattern.test(problem)));
}
