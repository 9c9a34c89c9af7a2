/** Chrome has no Nepali months, and writes December as "M12". */
const namesMonths = (tag: string) => !/\d/.test(new Date().toLocaleDateString(tag, { month: "long" }));

/**
 * What to give Intl for dates and names. It is English where the browser lacks the language,
 * and for Hinglish, to which many browsers would answer in Devanagari.
 */
export function locale(language = document.documentElement.lang): string {
  const own = `${language}-IN-u-nu-latn`;
  return language.endsWith("-Latn") || !namesMonths(own) ? "en-IN" : own;
}
