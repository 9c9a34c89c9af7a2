import type { Snapshot } from "../api/protocol";
import { listNames, t } from "../i18n";
import { classes } from "../lib/style";
import { Icon } from "../ui/Icon";
import { type Call, type CallState, holdsToTalk } from "./call";
import { HoldButton } from "./HoldButton";
import { VoiceIcon, type VoiceIconName } from "./VoiceIcon";

export interface CallProps {
  room: Snapshot;
  call: Call;
  state: CallState;
  speaking: string[];
}

export function Strip(props: CallProps & { onTalk(): void; onOptions(): void }) {
  const { room, call, state, onTalk, onOptions } = props;
  const playing = Boolean(room.challenger) && (room.you === room.holder || room.you === room.challenger);
  return (
    <section class="voice" aria-label={t("voice.title")} data-link={state.link}>
      {state.link === "off" && !playing && <p class="voice-offer">{t("voice.offer")}</p>}
      <div class="voice-row">
        {state.link === "off" || state.blocked ? (
          <button type="button" class="button voice-grow" onClick={call.listen}>
            <VoiceIcon name="speaker" />
            {t("voice.listen")}
          </button>
        ) : (
          <Status {...props} />
        )}
        <MicButton {...props} onTalk={onTalk} />
        <button type="button" class="button voice-more" aria-label={t("voice.options")} onClick={onOptions}>
          <Icon name="gear" />
        </button>
      </div>
    </section>
  );
}

function MicButton({ room, call, state, onTalk }: CallProps & { onTalk(): void }) {
  if (room.players.some((player) => player.id === room.you && player.muted)) {
    return (
      <p class="voice-silenced">
        <VoiceIcon name="micOff" />
        {t("voice.hostMutedYou")}
      </p>
    );
  }
  if (state.mic !== "ready") {
    return (
      <button
        type="button"
        class={classes("button", state.link === "off" && "voice-grow")}
        disabled={state.mic === "asking"}
        onClick={onTalk}
      >
        <VoiceIcon name="mic" />
        {t("voice.talk")}
      </button>
    );
  }
  if (holdsToTalk(state)) return <HoldButton held={state.held} onChange={call.setHeld} />;
  return (
    <button
      type="button"
      class={classes("button", state.muted ? "danger" : "voice-live")}
      onClick={() => call.setMuted(!state.muted)}
    >
      <VoiceIcon name={state.muted ? "micOff" : "mic"} />
      {t(state.muted ? "voice.unmute" : "voice.mute")}
    </button>
  );
}

function describe({ state }: CallProps): [VoiceIconName, string] {
  if (state.mic === "asking") return ["mic", t("voice.allow")];
  if (state.link === "trouble") return ["speakerOff", t("voice.trouble")];
  if (state.link !== "on") return ["speakerOff", t("voice.connecting")];
  return state.together ? ["speakerOff", t("voice.speakerOff")] : ["speaker", t("voice.listening")];
}

/** A screen reader hears changes of state, but not each speaker's name: it would talk over them. */
function Status(props: CallProps) {
  const { room, state, speaking } = props;
  const [icon, words] = describe(props);
  const names = room.players
    .filter(({ id }) => state.link === "on" && speaking.includes(id) && !state.ignored.includes(id))
    .map(({ id, name }) => (id === room.you ? t("voice.you") : name));
  const named = names.length > 0 && state.mic !== "asking";
  return (
    <p class={classes("voice-status", named && "speaking")}>
      <VoiceIcon name={icon} />
      <span role="status" class={classes(named && "visually-hidden")}>
        {words}
      </span>
      {named && (
        <bdi class="voice-names">
          <span class="visually-hidden">{t("voice.speakingNow")} </span>
          {listNames(names)}
        </bdi>
      )}
    </p>
  );
}
