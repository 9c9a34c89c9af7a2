// Package names cleans and compares the names that people type.
package names

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// MaxCharacters counts what a reader sees as one character, however many code points it takes.
	MaxCharacters = 24
	// maxBytes leaves room for 24 Devanagari conjuncts, and keeps the cookie small.
	maxBytes = 400
	// maxStackedMarks lets a nukta, a vowel sign and a nasal, or a Tibetan stack,
	// share one letter, but not a tower that spills over the lines around it.
	maxStackedMarks = 4

	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
)

// Clean returns the name as it is kept and shown: composed, with single spaces,
// and without control characters, direction overrides or towers of marks.
func Clean(typed string) (string, error) {
	if !utf8.ValidString(typed) {
		return "", refusal.NameInvalid
	}
	if len(typed) > 8*maxBytes {
		return "", refusal.NameTooLong
	}
	var words []string
	for _, word := range strings.FieldsFunc(typed, isBlank) {
		if word = cleanWord(word); word != "" {
			words = append(words, word)
		}
	}
	name := strings.Join(words, " ")
	switch {
	case name == "":
		return "", refusal.NameEmpty
	case len(name) > maxBytes || uniseg.GraphemeClusterCount(name) > MaxCharacters:
		return "", refusal.NameTooLong
	}
	return name, nil
}

func cleanWord(word string) string {
	shown := strings.Map(func(r rune) rune {
		if isHidden(r) {
			return -1
		}
		return r
	}, word)

	// Marks are counted taken apart, so that cleaning a clean name changes nothing.
	var kept []rune
	marks := 0
	for _, r := range norm.NFD.String(shown) {
		if !attaches(r) {
			marks = 0
		} else if marks++; len(kept) == 0 || isHidden(r) || marks > maxStackedMarks && !isFlagTag(r) {
			continue
		}
		kept = append(kept, r)
	}
	return norm.NFC.String(string(kept))
}

// Key is equal for names that differ only in letter case, width or invisible joiners.
func Key(name string) string {
	visible := strings.Map(func(r rune) rune {
		if isJoiner(r) || isFlagTag(r) || unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, name)
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))
}

func isBlank(r rune) bool {
	const brailleBlank = '\u2800'
	return unicode.IsSpace(r) || r == brailleBlank
}

// isHidden reports the characters that draw nothing, or act on the text around
// them. Joiners and tags stay, as Indic scripts, emoji and flags need them.
func isHidden(r rune) bool {
	if isJoiner(r) || isFlagTag(r) {
		return false
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co,
		unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point)
}

// attaches reports the characters that mean nothing without a letter before them.
func attaches(r rune) bool { return unicode.IsMark(r) || isJoiner(r) || isFlagTag(r) }

func isJoiner(r rune) bool { return r == zeroWidthJoiner || r == zeroWidthNonJoiner }

func isFlagTag(r rune) bool { return r >= 0xE0020 && r <= 0xE007F }

// Numbered is a clean name with a number after it, and shortened if it must be to take one.
func Numbered(name string, number int) string {
	for letters := []rune(name); ; letters = letters[:len(letters)-1] {
		if numbered, err := Clean(string(letters) + " " + strconv.Itoa(number)); err == nil {
			return numbered
		}
	}
}
