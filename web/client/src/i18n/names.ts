// Names in Urdu, Arabic or Hebrew pull their neighbours, and the digits and commas between, into their own order.

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]|[\ud802\ud803\ud83a\ud83b][\udc00-\udfff]/;

/** Text that stays in its place among other text, whichever way it is written. `t` does this to what it fills in. */
export function isolate(text: string): string {
  return rightToLeft.test(text) ? `\u2068${text}\u2069` : text;
}

/** Names that read from left to right in the order given. */
export function listNames(names: readonly string[], between = ", "): string {
  return names.map(isolate).join(between);
}
