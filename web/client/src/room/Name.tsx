/** A person's name, in the direction of its own script. */
export function Name({ of }: { of: string }) {
  return (
    <span class="name" dir="auto">
      {of}
    </span>
  );
}
