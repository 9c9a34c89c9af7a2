import { useRef, useState } from "preact/hooks";
import { roomUrl } from "../../api/http";
import { t } from "../../i18n";
import { useHere } from "../context";
import { Button } from "../controls";

export function Invite() {
  const { room } = useHere();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const link = room.joinUrl || location.href;
  const { wifi } = room.site;
  const sameWifi = wifi ? t("people.invite.wifiNamed", { wifi }) : t("people.invite.wifi");
  const message = `${t("people.invite.message")} ${link}\n${sameWifi}`;

  // navigator.clipboard is missing on plain HTTP.
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, link.length);
    setCopied(document.execCommand("copy"));
  }

  return (
    <div class="stack invite">
      {/* The link is in the address so that the picture is fetched again when the box's address changes. */}
      <img
        class="qr"
        src={roomUrl(room.code, `/qr.svg?for=${encodeURIComponent(link)}`)}
        alt={t("people.invite.qr")}
      />
      <p>{sameWifi}</p>
      <input ref={field} class="field" readOnly value={link} aria-label={t("people.invite.link")} />
      <div class="side-by-side">
        <Button onClick={copy}>
          <span aria-live="polite">{t(copied ? "people.invite.copied" : "people.invite.copy")}</span>
        </Button>
        <a
          class="button primary"
          href={`https://wa.me/?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
        >
          WhatsApp
        </a>
      </div>
      {copied === false && <p role="alert">{t("people.invite.copyByHand")}</p>}
      <p class="dim">
        {t("room.rooms.code")}: <b class="code">{room.code}</b>
      </p>
    </div>
  );
}
