import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api/http";
import { t } from "../i18n";

interface Props {
  /** The file's name. */
  name: string;
  /** On the button that makes the picture. */
  label: string;
  alt: string;
  draw(): Promise<Blob>;
}

/** A picture that is drawn on request, to save and send. */
export function Keepsake({ name, label, alt, draw }: Props) {
  const [picture, setPicture] = useState<{ file: File; url: string }>();
  const [failure, setFailure] = useState<unknown>();
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.url), [picture]);

  async function make() {
    const file = new File([await draw()], name, { type: "image/png" });
    setPicture({ file, url: URL.createObjectURL(file) });
  }

  // Only HTTPS pages may open the share sheet. Elsewhere a long press on the picture does.
  const shared = picture && { files: [picture.file] };
  const canShare = shared && navigator.canShare?.(shared);

  return (
    <>
      {picture && (
        <img
          class="keepsake"
          src={picture.url}
          alt={alt}
          onLoad={() => buttons.current?.scrollIntoView({ block: "nearest" })}
        />
      )}
      <div ref={buttons}>
        <div class="part-buttons">
          {picture ? (
            <a class="button primary" href={picture.url} download={name}>
              {t("record.picture.save")}
            </a>
          ) : (
            <button type="button" class="button" onClick={() => make().catch(setFailure)}>
              {label}
            </button>
          )}
          {canShare && (
            // It rejects when the person closes the share sheet.
            <button
              type="button"
              class="button primary"
              onClick={() => navigator.share(shared).catch(() => undefined)}
            >
              {t("record.picture.send")}
            </button>
          )}
        </div>
        {picture && !canShare && <small>{t("record.picture.hint")}</small>}
      </div>
      {!picture && failure !== undefined && <p role="alert">{explain(failure)}</p>}
    </>
  );
}
