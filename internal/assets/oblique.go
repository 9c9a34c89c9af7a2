package assets

import "regexp"

var (
	hindiPostposition    = regexp.MustCompile(`^ (को|ने|का|की|के|से|पर|में)($|[^\x{0900}-\x{0963}])`)
	hinglishPostposition = regexp.MustCompile(`^ (ko|ne|ka|ki|ke|se|par|mein)\b`)
	nepaliPostposition   = regexp.MustCompile(`^(ले|लाई|को|का|की|सँग|बाट|मा)`)
)

// inflect gives the form that a word takes in front of the rest of its sentence. "Someone" stands in for a
// missing name, and unlike a name it changes before a postposition. The client's i18n/oblique.ts does the same.
func inflect(word, rest string) string {
	switch {
	case word == "कोई" && hindiPostposition.MatchString(rest):
		return "किसी"
	case word == "Koi" && hinglishPostposition.MatchString(rest):
		return "Kisi"
	case word == "कोही" && nepaliPostposition.MatchString(rest):
		return "कसै"
	}
	return word
}
