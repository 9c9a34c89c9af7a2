//go:build bench && linux

package crowd

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// BenchmarkIdle leaves the bare server alone for half a minute, beside three boxes with
// HTTPS and voice on: one with no screen, one with a screen, and one like it after a party.
func BenchmarkIdle(b *testing.B) {
	// By then the computer has let go of its memory, and the last result has left the screen.
	const settle, quiet = 70 * time.Second, 30 * time.Second
	program := boxtest.Build(b)
	start := func(screen string) *boxtest.Box {
		return boxtest.Start(b, program, "--tls-listen", "127.0.0.1:0", "--screen", screen)
	}
	servers := map[string]*boxtest.Box{
		"bare":   startBare(b),
		"box":    start("off"),
		"screen": start(filepath.Join(b.TempDir(), "tv.png")),
		"used":   start(filepath.Join(b.TempDir(), "tv.png")),
	}
	party(b, servers["used"].URL)
	time.Sleep(settle)

	before := map[string]time.Duration{}
	for name, server := range servers {
		before[name] = boxtest.CPUTime(b, server)
	}
	time.Sleep(quiet)
	for name, server := range servers {
		b.ReportMetric(100*float64(boxtest.CPUTime(b, server)-before[name])/float64(quiet), name+"-%core")
		b.ReportMetric(boxtest.Megabytes(b, server, "VmRSS"), name+"-MB")
	}
	b.ReportMetric(0, "ns/op")
}

// party has a big room watch a long game, and a child lose to the Ustaad and ask why. Then all go home.
func party(b *testing.B, url string) {
	t := setTable(b, url, bigParty)
	for ply, move := range boxtest.GameEndingBy(engine.NoCapture, 1) {
		t.move(ply, move)
		time.Sleep(100 * time.Millisecond) // for the screen to draw
	}
	t.leave()

	child := boxtest.Join(b, url, "छोटू")
	defer child.Close()
	child.Do(boxtest.Command{"type": "computer", "level": "ustaad", "side": "bakri"})
	for ply := 0; ; ply += 2 {
		game := child.Until("the child's turn", func(s boxtest.Snapshot) bool {
			return s.Game != nil && (s.Game.Ply == ply || s.Game.Result != nil)
		}).Game
		if game.Result != nil {
			break
		}
		child.Do(boxtest.Move(game.ID, ply, game.Legal[0]))
	}
	check(b, child.Get(child.RoomPath("/games/1/review"), nil))
}
