// "Someone" stands in for a missing name, and unlike a name it changes before a postposition.
// internal/assets/oblique.go does the same for the box's own screen.
const pronouns = [
  { plain: "कोई", oblique: "किसी", before: /^ (को|ने|का|की|के|से|पर|में)(?![\u0900-\u0963])/ },
  { plain: "Koi", oblique: "Kisi", before: /^ (ko|ne|ka|ki|ke|se|par|mein)\b/ },
  { plain: "कोही", oblique: "कसै", before: /^(ले|लाई|को|का|की|सँग|बाट|मा)/ },
];

/** The form that a word takes in front of the `rest` of its sentence. */
export function inflect(word: string, rest: string): string {
  return pronouns.find(({ plain, before }) => word === plain && before.test(rest))?.oblique ?? word;
}
