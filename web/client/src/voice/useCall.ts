import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { command, explain } from "../api/http";
import type { Snapshot } from "../api/protocol";
import { t } from "../i18n";
import { useObservable } from "../lib/observable";
import { newCall } from "./call";
import { askToCross, type Crossing } from "./handover";
import { supported } from "./peer";
import { noteDoing, wasDoing } from "./resume";

/** Where a person stands on the way to the secure address. */
export type Setup = { crossing?: Crossing; error?: string };

/** A browser that already has leave to use the microphone answers within this time, and no clock need stop. */
const promptMs = 600;

/** Ties a call to the room, and leads through setting up the microphone. */
export function useCall(room: Snapshot) {
  const { code } = room;
  const call = useMemo(() => newCall(code), [code]);
  const state = useObservable(call.state);
  const [setup, setSetup] = useState<Setup>();
  const attempt = useRef(0);
  const clocksStopped = useRef(false);
  clocksStopped.current ||= room.players.some((player) => player.id === room.you && player.micSetup);

  // In order, or a quick look at the steps could end before it began and leave the two minutes running.
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  function tell(type: "micSetup" | "micDone") {
    sending.current = sending.current.then(() => command(code, { type })).catch(() => undefined);
  }

  // The box refuses once the game's two minutes are used up. Then the clocks run, and the sheet says so.
  function stopClocks() {
    clocksStopped.current = true;
    tell("micSetup");
  }

  function endSetup() {
    attempt.current++;
    setSetup(undefined);
    call.dismissProblem();
    if (clocksStopped.current) tell("micDone");
    clocksStopped.current = false;
  }

  async function openMicrophone(muted = false) {
    const prompted = setTimeout(stopClocks, promptMs);
    await call.talk(muted);
    clearTimeout(prompted);
    // With a problem there is advice to read first.
    if (!call.state.get().problem) endSetup();
  }

  async function cross() {
    call.listen();
    if (!room.site.https) return setSetup({ error: t("voice.noHttps") });
    stopClocks();
    setSetup({});
    const mine = ++attempt.current;
    try {
      const crossing = await askToCross(code);
      if (mine !== attempt.current) return;
      setSetup({ crossing });
      if (!crossing.warning) location.assign(crossing.url);
    } catch (error) {
      if (mine === attempt.current) setSetup({ error: explain(error) });
    }
  }

  useEffect(() => {
    if (!supported()) return;
    const doing = wasDoing(code);
    const stopNoting = call.state.subscribe((now) => noteDoing(code, now));
    if (isSecureContext && doing && doing !== "listening") {
      void openMicrophone(doing === "muted");
    } else {
      if (doing) call.listen();
      endSetup();
    }

    const onBack = (event: PageTransitionEvent) => event.persisted && endSetup();
    addEventListener("pageshow", onBack);
    return () => {
      removeEventListener("pageshow", onBack);
      call.close();
      stopNoting();
    };
  }, [call]);

  // When the host lets someone talk again, it is they who open their microphone.
  const silenced = room.players.some((player) => player.id === room.you && player.muted);
  useEffect(() => {
    if (silenced) call.setMuted(true);
  }, [silenced, state.mic]);

  // The browser would take seconds to find out that the box has restarted.
  const boot = useRef(room.boot);
  useEffect(() => {
    if (boot.current !== room.boot) call.reconnect();
    boot.current = room.boot;
  }, [room.boot]);

  return { call, state, setup, endSetup, talk: () => void (isSecureContext ? openMicrophone() : cross()) };
}
