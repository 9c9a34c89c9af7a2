// A person's choices. The phone has a copy, and the box keeps them for their other phones and addresses.
import { get, post } from "../api/http";
import type { Me } from "../api/protocol";
import { isLanguage, setLanguage } from "../i18n";
import { remembered } from "../lib/memory";
import { settingsSync } from "./settingsSync";

export const settings = {
  helper: remembered("helper", false),
  confirmMoves: remembered("confirmMoves", false),
  holdToTalk: remembered("voice.hold", false),
  together: remembered("voice.together", false),
  /** The ids of those whom this person does not want to hear, with spaces between. */
  ignored: remembered("ignored", ""),
  /** The boot in which they were told that the box's memory had been damaged. */
  toldAboutRecovery: remembered("toldAboutRecovery", ""),
  /** They have opened the puzzles, which then have a button under the board. */
  likesPuzzles: remembered("likesPuzzles", false),
  /** This one is about the phone, and stays on it. */
  toldAboutLock: remembered("toldAboutLock", false),
};

/** Sends what was chosen here and takes what was chosen elsewhere. It never fails: it tries again later. */
export const syncSettings = settingsSync({
  keys: [
    "language",
    "muted",
    "helper",
    "confirmMoves",
    "voice.hold",
    "voice.together",
    "ignored",
    "likesPuzzles",
    "toldAboutRecovery",
  ],
  ask: (settings) => (settings ? post<Me>("/api/me", { settings }) : get<Me>("/api/me", 3000)),
  adopted: (key, value) => key === "language" && isLanguage(value) && setLanguage(value, false),
});
