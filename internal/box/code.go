package box

import (
	"math/rand/v2"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/mandlibox/mandlibox/internal/plumbing/digits"
)

const (
	// codeAlphabet has no pair that looks alike, and no vowel to spell a word with.
	codeAlphabet = "CDFHJKMNPRTWXY3479"
	codeLength   = 4
)

func randomCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeAlphabet[rand.IntN(len(codeAlphabet))]
	}
	return string(code)
}

// randomSeed needs no more than the runtime's generator, which is ChaCha8 seeded by the system.
func randomSeed() uint64 { return rand.Uint64() }

// cleanCode forgives case, spaces, hyphens, and the digits of a Hindi keyboard.
func cleanCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Dash, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(digits.Latin(r))
	}, norm.NFKC.String(typed))
}
