import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Whether a media query matches, with a redraw whenever that changes. */
export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  useLayoutEffect(() => {
    const update = () => setMatches(media.matches);
    // Safari 13 has no addEventListener here.
    media.addListener(update);
    return () => media.removeListener(update);
  }, [media]);
  return matches;
}
