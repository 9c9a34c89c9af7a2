// Voice on the room page: one row of controls, and the sheets that open from it.
import { useState } from "preact/hooks";
import type { Send, Snapshot } from "../api/protocol";
import { loadStrings, t } from "../i18n";
import { loadStyle } from "../lib/style";
import { adoptChoices } from "./handover";
import { Options } from "./Options";
import { supported } from "./peer";
import { CrossingSheet, ProblemSheet } from "./Setup";
import { Strip } from "./Strip";
import { useCall } from "./useCall";
import css from "./voice.css?url";

export const ready = () => Promise.all([loadStrings("voice").then(adoptChoices), loadStyle(css)]);

interface Props {
  room: Snapshot;
  send: Send;
  speaking: string[];
}

/** It is mounted for as long as the room is in Door mode. Unmounting hangs up and frees the microphone. */
export function Voice({ room, send, speaking }: Props) {
  const { call, state, setup, endSetup, talk } = useCall(room);
  const [options, showOptions] = useState(false);
  if (!supported()) return <p class="voice voice-status">{t("voice.noVoice")}</p>;

  const shared = { room, call, state, speaking };
  return (
    <>
      <Strip {...shared} onTalk={talk} onOptions={() => showOptions(true)} />
      {options && !state.problem && <Options {...shared} send={send} onClose={() => showOptions(false)} />}
      {setup && <CrossingSheet room={room} setup={setup} onClose={endSetup} />}
      {state.problem && <ProblemSheet problem={state.problem} onRetry={talk} onClose={endSetup} />}
    </>
  );
}
