// Voice on the room page: one row of controls, and the sheets that open from it.
import { useState } from "preact/hooks";
import { loadStrings, t } from "../i18n";
import { useObservable } from "../lib/observable";
import { loadStyle } from "../lib/style";
import { useHere } from "../room/context";
import { Options } from "./Options";
import { supported } from "./peer";
import { CrossingSteps, ProblemAdvice } from "./Setup";
import { Strip } from "./Strip";
import { useCall } from "./useCall";
import { useSheet } from "./useSheet";
import css from "./voice.css?url";

export const ready = () => Promise.all([loadStrings("voice"), loadStyle(css)]);

/** It is mounted for as long as the room is in Duur mode. Unmounting hangs up and frees the microphone. */
export function Voice() {
  const { session, room } = useHere();
  const speaking = useObservable(session.speaking);
  const { call, state, setup, endSetup, talk } = useCall(room);
  const [options, showOptions] = useState(false);

  useSheet(
    options,
    () => ({ title: t("voice.title"), body: <Options call={call} /> }),
    () => showOptions(false),
  );
  useSheet(setup, (setup) => ({ title: t("voice.setup"), body: <CrossingSteps {...setup} /> }), endSetup);
  useSheet(
    state.problem,
    (problem) => ({ title: t("voice.noMic"), body: <ProblemAdvice problem={problem} onRetry={talk} /> }),
    endSetup,
  );

  if (!supported()) return <p class="voice voice-status">{t("voice.noVoice")}</p>;
  return <Strip {...{ room, call, state, speaking }} onTalk={talk} onOptions={() => showOptions(true)} />;
}
