import "../style/base.css";
import "../ui/ui.css";
import "./owner.css";
import { render } from "preact";
import { loadStrings } from "../i18n";
import { watchTaps } from "../lib/taps";
import { refresh } from "./api";
import { Page } from "./Page";

/** Often enough to show how a try at a network went, and to notice that access has run out. */
const refreshMs = 3000;

async function start() {
  await loadStrings("owner", "errors");
  render(<Page />, document.getElementById("app") as HTMLElement);
  for (;;) {
    // The box is out of reach while it changes networks. The page shows what it last knew.
    if (!document.hidden) await refresh().catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, refreshMs));
  }
}

watchTaps();
start().catch(() => setTimeout(() => location.reload(), refreshMs));
