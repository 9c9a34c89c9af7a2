//go:build lab

package hdmi

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
)

// table is two phones at the main board, and someone who listens.
type table struct {
	*ear
	bakri, bagh *boxtest.Phone
}

// begin seats both. The goats' phone is the host, and the first in line.
func (g table) begin() {
	g.t.Helper()
	g.bakri.Do(boxtest.Command{"type": "queue"})
	g.bagh.Do(boxtest.Command{"type": "queue"})
	picking := g.bagh.Until("the pick", func(s boxtest.Snapshot) bool { return s.Phase == view.Picking })
	g.expect("the call to pick a side", "called")
	if picking.Challenger == g.bagh.ID {
		g.bagh.Do(boxtest.Command{"type": "pick", "side": "bagh"})
	} else {
		g.bakri.Do(boxtest.Command{"type": "pick", "side": "bakri"})
	}
}

// play takes moves, each with the sound that it should make, if any.
func (g table) play(moves ...string) {
	g.t.Helper()
	for _, text := range moves {
		move, sound, heard := strings.Cut(text, " ")
		game := g.bakri.Snapshot().Game
		[...]*boxtest.Phone{g.bakri, g.bagh}[game.Ply%2].Do(boxtest.Move(game.ID, game.Ply, screentest.Move(move)))
		if heard {
			g.expect(move, sound)
		}
	}
}

func TestTheRealPlayerGetsTheCues(t *testing.T) {
	dir := t.TempDir()
	recording := filepath.Join(dir, "tape")
	box := boxtest.Start(t, boxtest.Build(t), "--times", "pick=10m,move=10m",
		"--screen", filepath.Join(dir, "tv.png"), "--sound", "file:FILE="+recording+",FORMAT=raw")
	for began := time.Now(); !strings.Contains(box.Output(), "sound is ready"); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatalf("the player did not start:\n%s", box.Output())
		}
	}
	tape := func(from int) []byte {
		all, err := os.ReadFile(recording)
		must(t, err)
		return all[from:]
	}
	g := table{&ear{t: t, tape: tape}, boxtest.Join(t, box.URL, "Asha"), boxtest.Join(t, box.URL, "Ravi")}
	g.begin()
	g.play("b1 bleat")
	g.bakri.Do(boxtest.Command{"type": "tvVolume", "volume": 2})
	g.expect("a new volume", "bleat at 2")
	g.play("a1xc1 capture at 2")
}
