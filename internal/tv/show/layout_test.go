package show

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/plumbing/qr"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func boxOf(item repaint.Item, w, h float64) image.Rectangle {
	return image.Rect(0, 0, int(w*item.Scale), int(h*item.Scale)).Add(item.At)
}

func TestEveryStateIsWordedAndFitsEveryShape(t *testing.T) {
	s, key := newRig(t), regexp.MustCompile(`^[a-z]+\.[a-z][\w.]*$`)
	for name, enter := range states() {
		for _, language := range assets.Languages() {
			s.reset().Site.Language = language
			enter(s)
			for _, size := range []image.Point{{1920, 1080}, {1024, 768}, {1080, 1920}} {
				margin := size.Mul(25).Div(1000)
				safe := image.Rectangle{Min: margin, Max: size.Sub(margin)}
				for _, item := range s.frame(size).Items {
					text, ok := item.Drawing.(label)
					if !ok {
						continue
					}
					block := text.block
					complain := func(problem string) { t.Errorf("%s in %s at %v: %q %s", name, language, size, block.Text, problem) }
					if strings.ContainsAny(block.Text, "{}") || key.MatchString(block.Text) && !strings.HasSuffix(block.Text, ".local") {
						complain("is not worded")
					}
					if block.Width <= 0 || block.Height < 30 || !boxOf(item, block.Width, block.Height).In(safe) {
						complain("has no proper place")
					}
					if !s.fonts.Whole(block) && !strings.HasPrefix(name, "crowd") {
						complain("is cut short")
					}
				}
			}
		}
	}
}

func TestQRCodesScan(t *testing.T) {
	s := newRig(t)
	check := func(state string, size image.Point) {
		states()[state](s.reset())
		want := []string{view.JoinURL(s.Site.URL, s.Room)}
		if hotspot := s.Site.Hotspot; hotspot != nil {
			want = slices.Insert(want, 0, qr.WiFi(hotspot.SSID, hotspot.Password))
		}
		if got := sample.Scan(render(t, s.frame(size))); !slices.Equal(got, want) {
			t.Errorf("%s at %v scans as %q, want %q", state, size, got, want)
		}
	}
	for _, state := range []string{"empty", "resting", "hotspot", "crowdgame", "computer", "sevenside", "twentyside", "lockedout", "podium", "lesson", "hints"} {
		for _, size := range []image.Point{{800, 480}, {800, 600}, {480, 800}} {
			check(state, size)
		}
	}
	check("game", image.Pt(3840, 2160))
}

func TestReactionsNeverCoverTheBoard(t *testing.T) {
	s := newRig(t)
	for _, size := range sizes() {
		s.reset().play(func(*view.Room) {})
		quiet := s.frame(size).Items
		board := boxOf(quiet[slices.IndexFunc(quiet, func(item repaint.Item) bool { return item.Drawing == ground{s.art} })], boardUnits, boardUnits)
		for _, kind := range view.ReactionKinds() {
			s.react(strings.Repeat("W", 24), kind)
		}
		seen := 0
		for range 8 {
			for _, item := range s.frame(size).Items {
				if _, isClock := item.Drawing.(ring); isClock || slices.Contains(quiet, item) {
					continue
				}
				seen++
				if at := item.Drawing.Figure().Place(paint.Point{}, item.Scale, 0).Sprite().Bounds.Add(item.At); at.Overlaps(board) {
					t.Fatalf("at %v, %v is over the board at %v", size, at, board)
				}
			}
			s.wait(cheerTime/7 - FrameInterval/8)
		}
		if seen == 0 {
			t.Errorf("no reaction showed at %v", size)
		}
	}
}
