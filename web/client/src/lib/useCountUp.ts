import { useEffect, useState } from "preact/hooks";

/** A number that counts up to each higher value. */
export function useCountUp(target: number): number {
  const [shown, setShown] = useState(target);
  const counts =
    shown < target && target - shown <= 20 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  useEffect(() => {
    if (shown === target) return;
    const timer = setTimeout(() => setShown(counts ? shown + 1 : target), 60);
    return () => clearTimeout(timer);
  }, [shown, target, counts]);
  return counts ? shown : target;
}
