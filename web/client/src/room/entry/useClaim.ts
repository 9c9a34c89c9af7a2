import { useEffect, useRef, useState } from "preact/hooks";
import { errorCode, get } from "../../api/http";
import type { Me } from "../../api/protocol";
import { claim, verdictOn, withdrawClaim } from "./identity";

/** This phone's word that it is somebody, from the tap until `accepted` is called or someone says no. */
export function useClaim(code: string, accepted: () => void) {
  const [state, setState] = useState<"waiting" | "refused" | "unanswered" | "elsewhere">();
  const pending = useRef<Me>();

  async function wait(me: Me) {
    pending.current = me;
    setState("waiting");
    const verdict = await verdictOn(me);
    // A yes counts even if it crossed with a withdrawal.
    if (verdict === "accepted") accepted();
    else if (pending.current === me) setState(verdict);
    if (pending.current === me) pending.current = undefined;
  }

  function withdraw() {
    setState(undefined);
    // If this is lost, the claim runs out by itself.
    if (pending.current) withdrawClaim().catch(() => undefined);
    pending.current = undefined;
  }

  // A page that is loaded again goes on waiting. One that moves on must not change hands by surprise.
  useEffect(() => {
    get<Me>("/api/me").then(
      (me) => (me.claim === "waiting" && !pending.current ? wait(me) : undefined),
      () => undefined,
    );
    return withdraw;
  }, []);

  return {
    state,
    withdraw,
    async make(person: string) {
      try {
        const me = await claim(person, code);
        if (me.claim === "waiting") void wait(me);
        else if (me.id === person) accepted();
        else setState(me.claim ?? "unanswered");
      } catch (error) {
        if (errorCode(error) === "claim_refused") setState("refused");
        else if (errorCode(error) === "name_taken") setState("elsewhere");
        else throw error;
      }
    },
  };
}
