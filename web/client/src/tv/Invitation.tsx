import { useState } from "preact/hooks";
import { roomUrl } from "../api/http";
import type { Snapshot } from "../api/protocol";
import { t } from "../i18n";
import { Words } from "./Words";

const retryMs = 3000;

/** An address as one would type it. */
const typed = (url: string) => url.replace(/^http:\/\/|\/$/g, "");

/** The join QR code and the addresses. */
export function Invitation({ room, large }: { room: Snapshot; large?: boolean }) {
  const [tries, setTries] = useState(0);
  const { joinUrl, site } = room;
  if (!joinUrl) {
    return (
      <section class="tv-card tv-invitation">
        <Words as="h2" of={{ code: "tv.noNetwork" }} />
        <p>{t("tv.noNetworkHint")}</p>
      </section>
    );
  }
  // The query makes the browser ask again when the box's address changes.
  const qr = roomUrl(room.code, `/qr.svg?for=${encodeURIComponent(joinUrl)}&try=${tries}`);
  return (
    <section class="tv-card tv-invitation">
      <Words as="h2" of={{ code: "tv.scan" }} />
      <img src={qr} alt={joinUrl} onError={() => setTimeout(() => setTries(tries + 1), retryMs)} />
      <Words class="tv-address" of={{ text: typed(joinUrl) }} />
      {large && site.localUrl && (
        <Words class="tv-local" of={{ text: typed(site.localUrl + (room.home ? "" : `/r/${room.code}`)) }} />
      )}
      {large && (
        <Words
          class="tv-wifi"
          of={site.wifi ? { code: "tv.wifi", with: { name: { text: site.wifi } } } : { code: "tv.sameWifi" }}
        />
      )}
    </section>
  );
}
