// A phone's part in the room's voice, apart from how it is drawn.
import { post, roomUrl } from "../api/http";
import { keepAwake } from "../awake";
import { observable } from "../lib/observable";
import { settings } from "../room/settings";
import { type Link, type LinkState, openLink } from "./link";
import { closeMicrophone, type MicProblem, openMicrophone, problemOf } from "./microphone";
import { openSpeaker, type Speaker } from "./speaker";
import { watchOtherTabs } from "./tabs";

export interface CallState {
  link: LinkState | "off";
  /** The browser plays nothing until the next tap. */
  blocked: boolean;
  mic: "none" | "asking" | "ready";
  problem: MicProblem | undefined;
  muted: boolean;
  /** The hold-to-talk button is down. */
  held: boolean;
  holdToTalk: boolean;
  /** "I'm sitting with others". */
  together: boolean;
  /** The players whom this person does not want to hear. */
  ignored: string[];
}

export type Call = ReturnType<typeof newCall>;

export const holdsToTalk = (state: CallState) => state.holdToTalk || state.together;
const isSending = (state: CallState) =>
  state.mic === "ready" && (holdsToTalk(state) ? state.held : !state.muted);

/** The newest are kept. It is more than a room holds. */
const maxIgnored = 64;

const choices = () => ({
  holdToTalk: settings.holdToTalk.get(),
  together: settings.together.get(),
  ignored: settings.ignored.get().split(" ").filter(Boolean),
});

export function newCall(code: string) {
  const state = observable<CallState>({
    link: "off",
    blocked: false,
    mic: "none",
    problem: undefined,
    muted: false,
    held: false,
    ...choices(),
  });
  let link: Link | undefined;
  let speaker: Speaker | undefined;
  let microphone: MediaStreamTrack | undefined;
  let letSleep: (() => void) | undefined;
  /** Counts requests for the microphone, so that a prompt answered too late opens nothing. */
  let asked = 0;

  function update(change: Partial<CallState>) {
    const next = { ...state.get(), ...change };
    // Nobody is heard from a page that cannot show it. A closed microphone might need a new prompt to open.
    if (microphone) microphone.enabled = isSending(next) && !document.hidden;
    speaker?.silence(next.together);
    state.set(next);
  }

  const sendIgnored = () => post(roomUrl(code, "/voice/mutes"), { players: state.get().ignored }, 5000);

  function connect() {
    link?.close();
    speaker ??= openSpeaker((blocked) => update({ blocked }));
    letSleep ??= keepAwake();
    link = openLink({
      code,
      microphone,
      prepare: sendIgnored,
      onStream: speaker.play,
      onState: (now) => update({ link: now }),
    });
  }

  function listen() {
    if (!link) connect();
  }

  function dropMicrophone() {
    asked++;
    if (microphone) closeMicrophone(microphone);
    microphone = undefined;
    update({ mic: "none", held: false });
  }

  async function talk(muted = false): Promise<void> {
    listen();
    dropMicrophone();
    const request = asked;
    update({ mic: "asking", problem: undefined, muted });
    try {
      const track = await openMicrophone();
      if (request !== asked) return closeMicrophone(track);
      microphone = track;
      track.onended = reviveMicrophone;
      update({ mic: "ready" });
      connect();
    } catch (error) {
      if (request === asked) update({ mic: "none", problem: problemOf(error) });
    }
  }

  /** A lock, a phone call or an unplugged headset takes the microphone away. */
  function reviveMicrophone() {
    if (microphone?.readyState === "ended" && !document.hidden) void talk(state.get().muted);
  }

  function hangUp() {
    link?.close();
    speaker?.close();
    letSleep?.();
    link = speaker = letSleep = undefined;
    dropMicrophone();
    update({ link: "off", blocked: false, problem: undefined });
  }

  function onVisibility() {
    update({});
    reviveMicrophone();
  }

  document.addEventListener("visibilitychange", onVisibility);
  const stopWatchingTabs = watchOtherTabs(() => link && hangUp());

  function onChoice() {
    update({ ...choices(), held: false });
    // A new connection sends the list first.
    if (link) sendIgnored().catch(() => link?.restart());
  }
  const subscriptions = [settings.holdToTalk, settings.together, settings.ignored].map((each) =>
    each.subscribe(onChoice),
  );

  return {
    state,
    listen,
    talk,
    hangUp,
    reconnect: () => link?.restart(),
    stopTalking() {
      dropMicrophone();
      connect();
    },
    dismissProblem: () => update({ problem: undefined }),
    setMuted: (muted: boolean) => update({ muted }),
    setHeld: (held: boolean) => update({ held }),
    setHoldToTalk: settings.holdToTalk.set,
    setTogether: settings.together.set,
    setIgnored(player: string, ignore: boolean) {
      const others = state.get().ignored.filter((id) => id !== player);
      settings.ignored.set((ignore ? [...others, player] : others).slice(-maxIgnored).join(" "));
    },
    close() {
      for (const end of subscriptions) end();
      document.removeEventListener("visibilitychange", onVisibility);
      stopWatchingTabs();
      hangUp();
    },
  };
}
