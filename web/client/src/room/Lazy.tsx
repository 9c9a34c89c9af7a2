import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, Loading } from "./controls";

/** The parts of the page that stay out of the first load. */
export const parts = {
  formats: () => import("./formats"),
  entrance: () => import("./entry"),
  evening: () => import("../evening"),
  inside: () => import("./inside"),
  ladder: () => import("./ladder"),
  learn: () => import("../learn"),
  menu: () => import("./menu"),
  people: () => import("./people"),
  puzzle: () => import("../puzzle"),
  record: () => import("../record"),
  tv: () => import("./tv"),
  voice: () => import("../voice"),
};

interface Props<Part> {
  part(): Promise<Part>;
  children(part: Part): ComponentChildren;
  /** It adds to something that is whole without it, so nothing stands in its place. */
  quiet?: boolean;
}

/** A part that has come once is drawn at once. */
const arrived = new WeakMap<object, unknown>();

export type Loadable = { ready(): Promise<unknown> };

/** Fetches a part's code, strings and styles. */
export async function loadPart<Part extends Loadable>(part: () => Promise<Part>): Promise<Part | "failed"> {
  try {
    const module = await part();
    await module.ready();
    arrived.set(part, module);
    return module;
  } catch {
    return "failed";
  }
}

/** A part, once it is `wanted` and has arrived. */
export function usePart<Part extends Loadable>(part: () => Promise<Part>, wanted = true) {
  const [loaded, setLoaded] = useState(arrived.get(part) as Part | "failed" | undefined);
  useEffect(() => {
    if (wanted) loadPart(part).then(setLoaded);
  }, [part, wanted]);
  return loaded;
}

/** Draws a part once it has arrived. */
export function Lazy<Part extends Loadable>({ part, children, quiet }: Props<Part>) {
  const loaded = usePart(part);

  // The sheet took the focus before this part could ask for it.
  useEffect(() => document.querySelector<HTMLElement>(".sheet [data-autofocus]")?.focus(), [loaded]);

  if (quiet && typeof loaded !== "object") return null;
  if (!loaded) return <Loading />;
  // Browsers remember a failed import until the page is loaded again.
  if (loaded === "failed")
    return (
      <Button look="button wide" onClick={() => location.reload()}>
        {t("room.reload")}
      </Button>
    );
  return <>{children(loaded)}</>;
}
