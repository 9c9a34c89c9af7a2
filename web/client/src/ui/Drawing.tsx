/** A line drawing on a 24-unit square. Those that only one part needs stay with it, out of the first load. */
export function Drawing({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
