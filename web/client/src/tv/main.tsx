// The TV page. Everything that it imports must run in Chromium 53; e2e/tv-chromium53.spec.ts holds that.
import { render } from "preact";
import "../style/base.css";
import "../board/board.css";
import "./tv.css";
import { keepAwake } from "../awake";
import { isLanguage, loadStrings, setLanguage } from "../i18n";
import { watchTaps } from "../lib/taps";
import { prepare } from "../sound";
import { Tv } from "./Tv";

const retryMs = 3000;

const code = location.pathname.split("/")[2];
const asked = new URLSearchParams(location.search).get("lang");
const language = isLanguage(asked) ? asked : undefined;

// Nobody is there to press reload, so the page keeps trying.
async function start(): Promise<void> {
  try {
    if (language) await setLanguage(language, false);
    await loadStrings("tv", "board", "show", "lesson");
  } catch {
    setTimeout(start, retryMs);
    return;
  }
  const tongue = { fixed: language, fallback: document.documentElement.lang };
  render(<Tv code={code} tongue={tongue} />, document.getElementById("app") ?? document.body);
  keepAwake();
  prepare(); // An older TV needs no key press before it plays sound.
}

watchTaps();
void start();
