import { render } from "preact";
import "../style/base.css";
import "../ui/ui.css";
import "../board/board.css";
import "./style/common.css";
import "./style/toasts.css";
import "./style/layout.css";
import "./style/header.css";
import "./style/seats.css";
import "./style/counts.css";
import "./style/status.css";
import "./style/stage.css";
import "./style/tray.css";
import "./style/leaders.css";
import "./style/sheets.css";
import "./style/door.css";
import "./style/cramped.css";
// A phone allows sound, and a video that keeps it awake, only after a tap. These listen for the very first.
import "../awake";
import "../sound";
import { loadStrings } from "../i18n";
import { watchTaps } from "../lib/taps";
import { App } from "./App";
import { loadPart, parts } from "./Lazy";
import { syncSettings } from "./settings";
import { hasBeenSomebody } from "./settingsSync";

function start() {
  const known = syncSettings().then(async () => hasBeenSomebody() && loadPart(parts.inside));
  Promise.all([loadStrings("room", "errors"), known]).then(
    () => render(<App />, document.getElementById("app") as HTMLElement),
    // The Wi-Fi dropped between the page and its strings.
    () => setTimeout(start, 1000),
  );
}

watchTaps();
start();
document.addEventListener("visibilitychange", () => document.hidden || syncSettings());
