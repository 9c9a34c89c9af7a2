package engine_test

import (
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

func TestBadPositionsSayWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "one looks like",
		"T...T/...../...../T...T g 20 0":        "4 rows",
		"T...T/...../..X../...../T...T g 20 0":  "row 3",
		"T...T/...../....../...../T...T g 20 0": "row 3",
		"T...T/...../...../...../T...T x 20 0":  "g or t",
		"T...T/...../...../...../T...T g -1 0":  "numbers",
		"T...T/...../...../...../T.... g 20 0":  "3 tigers",
		"T...T/...../..G../...../T...T g 20 0":  "do not make 20",
		"T...T/...../...../...../T...T g 14 6":  "0 to 5",
	} {
		if _, err := engine.ParsePosition(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want a word of %q", text, err, want)
		}
	}
}

func TestBadMovesAreRefused(t *testing.T) {
	for _, text := range []string{"", "f1", "a6", "a0", "C3", "a1b2", "a1+b2", "a1-b", "a1-b2 ", "a1-f2", "Pass"} {
		if m, err := engine.ParseMove(text); err == nil {
			t.Errorf("%q was read as %v", text, m)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	boxtest.SeedFuzz(f, engine.Start().String(), roomy, " GGGGG/GGTGG/GGGGG/GGGTT/GGT..\tg 0 1\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := engine.ParsePosition(text)
		if err != nil {
			return
		}
		positions := []engine.Position{p}
		for _, m := range p.Moves() {
			positions = append(positions, p.After(m))
		}
		for _, p := range positions {
			if again := position(t, p.String()); again != p {
				t.Errorf("%v reads back as %v", p, again)
			}
		}
	})
}

func FuzzParseMove(f *testing.F) {
	boxtest.SeedFuzz(f, "c3", "a1-b2", "a1xc3", "pass")
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := engine.ParseMove(text); err == nil && m.String() != text {
			t.Errorf("%q reads back as %v", text, m)
		}
	})
}
