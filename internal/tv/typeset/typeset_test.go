package typeset

import (
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gobold"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

func newTypesetter(t *testing.T, dirs ...string) *Typesetter {
	t.Helper()
	ts, err := New(dirs)
	if err != nil {
		t.Fatal(err)
	}
	return ts
}

func (t *Typesetter) glyphs(text string) (ids []font.GID) {
	for _, run := range t.shape(text) {
		for _, glyph := range run.Glyphs {
			ids = append(ids, glyph.GlyphID)
		}
	}
	return ids
}

func TestDevanagariIsShaped(t *testing.T) {
	ts := newTypesetter(t)
	if ki, ka := ts.glyphs("कि"), ts.glyphs("क"); len(ki) != 2 || ki[1] != ka[0] {
		t.Errorf("the vowel sign i does not come before its consonant: %v, where क is %v", ki, ka)
	}
	for _, conjunct := range []string{"क्ष", "त्र", "श्र", "ज्ञ"} {
		if got := ts.glyphs(conjunct); len(got) != 1 {
			t.Errorf("%s is %d glyphs, want one", conjunct, len(got))
		}
	}
}

func TestTextStaysInItsBox(t *testing.T) {
	ts := newTypesetter(t)
	for _, text := range []string{
		"Asha", strings.Repeat("W", 24), "श्रीमती लक्ष्मीबाई त्रिवेदी शास्त्री", strings.Repeat("कीं", 24),
		"Z" + strings.Repeat("\u0301\u0308\u0323", 60), "क" + strings.Repeat("ं", 90), "a\nb\tc\x00d e f g h i j k l m n o p",
		strings.Repeat("\ufdfd", 24), "👨‍👩‍👧", "முருகன்",
	} {
		for _, block := range []Block{{text, 260, 80, 50, Left}, {text, 120, 48, 36, Right}, {text, 700, 60, 76, Centre}} {
			got := paint.Figure{paint.Fill(ts.Path(block), 0xffffffff)}.Sprite().Bounds
			// Accents and side bearings may stand a little proud.
			allowed := image.Rect(0, 0, int(block.Width), int(block.Height)).Inset(-int(block.Size / 5))
			if got.Empty() || !got.In(allowed) {
				t.Errorf("%+q is drawn at %v, want something within %v", text, got, allowed)
			}
		}
	}
}

func TestLongTextWrapsAndShrinksBeforeItIsCut(t *testing.T) {
	ts := newTypesetter(t)
	for _, c := range []struct {
		width, height float64
		want          []string
	}{
		{400, 50, []string{"Meera Kumari"}},
		{160, 100, []string{"Meera", "Kumari"}},
		{160, 50, []string{"Meera Kumari"}},
		{90, 50, []string{"Meera…"}},
	} {
		if got := ts.fit(Block{Text: "Meera Kumari", Width: c.width, Height: c.height, Size: 40}); !slices.Equal(got.lines, c.want) {
			t.Errorf("in %vx%v: %q, want %q", c.width, c.height, got.lines, c.want)
		}
	}
}

func TestDirectionOverridesDoNothing(t *testing.T) {
	ts := newTypesetter(t)
	path := func(text string) paint.Path { return ts.Path(Block{Text: text, Width: 500, Height: 60, Size: 40}) }
	for _, control := range []string{"\u202e", "\u202b", "\u2067", "\u200f"} {
		if !reflect.DeepEqual(path(control+"Raju wins!"), path("Raju wins!")) {
			t.Errorf("%+q changes the sentence", control)
		}
	}
}

func TestEmojiAndFlagsNeedNoSystemFont(t *testing.T) {
	ts := newTypesetter(t)
	for name, want := range map[string]int{"🐯🐯": 2, "🇳🇵": 1, "🇮🇳🇳🇵": 2, "👨‍👩‍👧": 1, "❤️": 1, "👍🏽": 1} {
		cleaned := ts.clean(name)
		if got := ts.glyphs(cleaned); len(got) != want || slices.Contains(got, 0) || strings.ContainsRune(cleaned, '\ufffd') {
			t.Errorf("%s is %+q and the glyphs %v, want %d", name, cleaned, got, want)
		}
	}
	if slices.Equal(ts.glyphs("🇳🇵"), ts.glyphs("🇮🇳")) {
		t.Error("Nepal's flag is India's")
	}
}

func TestRightToLeftNamesKeepTheirOrder(t *testing.T) {
	ts := newTypesetter(t)
	var letters []int // With no font for them, the names are told apart by their lengths.
	for _, run := range ts.shape(ts.clean(Isolate("عمران") + ", " + Isolate("علی") + " +2")) {
		letters = append(letters, run.Runes.Count)
	}
	if want := []int{5, 2, 3, 3}; !slices.Equal(letters, want) {
		t.Errorf("from the left, the runs have %v letters, want %v", letters, want)
	}
}

func TestOtherScriptsUseTheSystemsFonts(t *testing.T) {
	const name = "Жанна"
	if !slices.Contains(newTypesetter(t).glyphs(name), 0) {
		t.Fatal("the embedded font has Cyrillic, so this proves nothing")
	}
	dir := t.TempDir()
	for file, data := range map[string][]byte{"Go-Bold.TTF": gobold.TTF, "BoldSans-cut.ttf": gobold.TTF[:3000], "empty.otf": nil} {
		if err := os.WriteFile(filepath.Join(dir, file), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	ts := newTypesetter(t, filepath.Join(dir, "missing"), dir)
	if ts.glyphs("Asha दादी"); ts.fonts.system != nil {
		t.Error("the system's fonts were read before anything needed them")
	}
	if got := ts.glyphs(name); len(got) != 5 || slices.Contains(got, 0) {
		t.Errorf("%s is glyphs %v", name, got)
	}
}
