import type { Player, Send } from "../api/protocol";
import { t } from "../i18n";
import { useObservable } from "../lib/observable";
import { classes } from "../lib/style";
import { useHere } from "../room/context";
import { closeSheet } from "../room/route";
import { type Call, holdsToTalk } from "./call";
import type { CallProps } from "./Strip";
import { VoiceIcon } from "./VoiceIcon";

export function Options({ call }: { call: Call }) {
  const { session, room, send } = useHere();
  const state = useObservable(call.state);
  const speaking = useObservable(session.speaking);
  const others = room.players.filter(
    (player) =>
      player.id !== room.you && (player.onVoice || player.muted || state.ignored.includes(player.id)),
  );
  const me = room.players.find((player) => player.id === room.you);
  const isHost = room.you === room.host;
  const andClose = (action: () => void) => () => {
    action();
    closeSheet();
  };

  return (
    <>
      <Switch
        label={t("voice.together")}
        hint={t("voice.togetherHint")}
        on={state.together}
        onChange={call.setTogether}
      />
      <Switch
        label={t("voice.hold")}
        hint={t("voice.holdHint")}
        on={holdsToTalk(state)}
        disabled={state.together}
        onChange={call.setHoldToTalk}
      />
      {isHost && (
        <Switch
          label={t("voice.tvMay")}
          hint={t("voice.tvMayHint")}
          on={room.tvVoice}
          onChange={(on) => void send({ type: "tvVoice", on })}
        />
      )}

      <h2 class="voice-heading">{t("voice.listeners")}</h2>
      <ul class="voice-people">
        {others.concat(isHost && me?.muted ? [me] : []).map((player) => (
          <Listener key={player.id} {...{ room, call, state, speaking, send }} player={player} />
        ))}
        {room.tvsListening > 0 && (
          <li>
            <p class="voice-person">
              <VoiceIcon name="tv" />
              {room.tvsListening === 1 ? t("voice.tv") : t("voice.tvs", { count: room.tvsListening })}
            </p>
          </li>
        )}
        {others.length + room.tvsListening === 0 && <li class="dim">{t("voice.nobody")}</li>}
      </ul>

      <div class="voice-actions">
        {state.mic === "ready" && (
          <button type="button" class="button wide" onClick={andClose(call.stopTalking)}>
            {t("voice.onlyListen")}
          </button>
        )}
        {state.link !== "off" && (
          <button type="button" class="button wide" onClick={andClose(call.hangUp)}>
            {t("voice.leave")}
          </button>
        )}
      </div>
    </>
  );
}

function Listener({ room, call, state, speaking, send, player }: CallProps & { send: Send; player: Player }) {
  const { id, name, muted = false } = player;
  const ignored = state.ignored.includes(id);
  return (
    <li>
      <p class={classes("voice-person", speaking.includes(id) && "speaking")}>
        <VoiceIcon name={muted || ignored ? "speakerOff" : "speaker"} />
        <bdi>{name}</bdi>
        {muted && <small class="dim">{t("voice.hostMuted")}</small>}
      </p>
      <fieldset class="voice-choices" aria-label={name}>
        {id !== room.you && (
          <button
            type="button"
            class={classes("button", ignored && "danger")}
            onClick={() => call.setIgnored(id, !ignored)}
          >
            {t(ignored ? "voice.hearAgain" : "voice.muteForMe")}
          </button>
        )}
        {room.you === room.host && (
          <button
            type="button"
            class={classes("button", muted && "danger")}
            onClick={() => void send({ type: "mute", player: id, on: !muted })}
          >
            {t(muted ? "voice.letTalk" : "voice.muteForAll")}
          </button>
        )}
      </fieldset>
    </li>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

function Switch({ label, hint, on, disabled, onChange }: SwitchProps) {
  return (
    <button
      type="button"
      role="switch"
      class="voice-switch"
      aria-checked={on}
      disabled={disabled}
      onClick={() => onChange(!on)}
    >
      <span>
        <b>{label}</b> <small class="dim">{hint}</small>
      </span>
      <span class="voice-knob" />
    </button>
  );
}
