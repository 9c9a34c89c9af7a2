type Tree = Record<string, unknown>;

/**
 * Applies a patch of the box's scene (internal/view/scene/patch.go). Whatever the patch leaves
 * alone stays the same object, so a part of the page can tell that it has nothing to redraw.
 */
export function patched(before: unknown, patch: unknown): unknown {
  if (typeof patch !== "object" || patch === null || Array.isArray(patch)) return patch;
  const changes = patch as Tree;
  if (Array.isArray(before))
    return before.map((item, i) => (i in changes ? patched(item, changes[i]) : item));
  const after: Tree = { ...(before as Tree | undefined) };
  for (const key of Object.keys(changes)) {
    if (changes[key] === null) delete after[key];
    else after[key] = patched(after[key], changes[key]);
  }
  return after;
}
