package names_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"

	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestClean(t *testing.T) {
	const family, scotland = "👨\u200d👩\u200d👧\u200d👦", "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"
	for typed, want := range map[string]string{
		"  Asha \t Devi\r\n":       "Asha Devi",
		"Rene\u0301e":              "Renée",
		"दादी\u00a0माँ":            "दादी माँ",
		"क्\u200dष":                "क्\u200dष",
		"김민수":                      "김민수",
		"<b>Ravi</b>":              "<b>Ravi</b>",
		"\u202eahsA\u202c":         "ahsA",
		"\ufeffA\u200bsha\x1b[31m": "Asha[31m",
		"\u0301Om":                 "Om",
		family:                     family,
		scotland:                   scotland,

		"Z" + strings.Repeat("\u0336", 50): "Z" + strings.Repeat("\u0336", 4),
		strings.Repeat("a", 24):            strings.Repeat("a", 24),
		strings.Repeat("कि", 24):           strings.Repeat("कि", 24),
	} {
		if got, err := names.Clean(typed); got != want || err != nil {
			t.Errorf("Clean(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestCleanRefuses(t *testing.T) {
	for typed, want := range map[string]error{
		"":                          refusal.NameEmpty,
		"\u200b \u200d\u3164\u2800": refusal.NameEmpty,
		strings.Repeat("a", 25):     refusal.NameTooLong,
		strings.Repeat("कि", 25):    refusal.NameTooLong,
		strings.Repeat("a", 9999):   refusal.NameTooLong,
		"A\xff":                     refusal.NameInvalid,
	} {
		if got, err := names.Clean(typed); !errors.Is(err, want) {
			t.Errorf("Clean(%.30q) = %q, %v; want %v", typed, got, err, want)
		}
	}
}

func TestKey(t *testing.T) {
	for _, same := range [][2]string{{"Asha", "aSHA"}, {"Straße", "STRASSE"}, {"Ａｓｈａ", "asha"}, {"A\u200dsha", "Asha"}, {"ΟΔΟΣ", "οδος"}} {
		if names.Key(same[0]) != names.Key(same[1]) {
			t.Errorf("%q and %q count as two names", same[0], same[1])
		}
	}
	if names.Key("मीना") == names.Key("मोना") {
		t.Error("a vowel sign makes no difference")
	}
}

func FuzzClean(f *testing.F) {
	boxtest.SeedFuzz(f, "Asha", " दादी  माँ ", "\u202eZ\u0336\u0336\u0336\u0336\u0336", "👨\u200d👩\u200d👧")
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := names.Clean(typed)
		if err != nil {
			return
		}
		// A cookie's name is cleaned again at every request.
		if again, err := names.Clean(name); again != name || err != nil {
			t.Errorf("%q cleans to %q, and then to %q, %v", typed, name, again, err)
		}
		if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }) {
			t.Errorf("%q keeps a control character", name)
		}
	})
}
