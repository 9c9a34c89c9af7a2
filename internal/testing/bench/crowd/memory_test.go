//go:build bench && linux

package crowd

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

// BenchmarkMemory weighs a box with HTTPS, voice and a screen: idle, and at its peak with twenty people
// playing the Ustaad, with 500 people at 160 boards, and with both. The baseline is the bare server, idle and
// with 500 streams. The limits are 40 MB idle, and 100 MB for 500 people or for thinking.
func BenchmarkMemory(b *testing.B) {
	const rooms, plies = 20, 20
	program, moves := boxtest.Build(b), boxtest.GameEndingBy(engine.NoCapture, 1)
	b.Setenv("GOMAXPROCS", "4") // as on most Pis, where two think at once
	start := func() *boxtest.Box {
		return boxtest.Start(b, program, "--tls-listen", "127.0.0.1:0", "--screen", filepath.Join(b.TempDir(), "tv.png"))
	}
	thinker := start()
	think(gather(b, thinker.URL, 0, family))
	b.ReportMetric(boxtest.Megabytes(b, thinker, "VmHWM"), "thinking-MB")
	thinker.Kill()

	box := start()
	bare := startBare(b)
	time.Sleep(5 * time.Second)
	b.ReportMetric(boxtest.Megabytes(b, box, "VmRSS"), "idle-MB")
	b.ReportMetric(boxtest.Megabytes(b, bare, "VmRSS"), "bare-idle-MB")

	streams := newAudience(b)
	defer streams.leave()
	var rivals []*boxtest.Phone
	for range rooms {
		t := setTable(b, box.URL, bigParty)
		defer t.leave()
		games := startSideGames(b, t.spectators)
		for ply, move := range moves[:plies] {
			t.move(ply, move)
			for _, game := range games {
				check(b, game.move(ply, move))
			}
		}
		rivals = append(rivals, t.spectators[len(t.spectators)-1])
		for range bigParty {
			streams.seat(boxtest.NewPhone(b, bare.URL, nil))
		}
	}
	b.ReportMetric(boxtest.Megabytes(b, box, "VmHWM"), "500-people-MB")
	b.ReportMetric(boxtest.Megabytes(b, bare, "VmHWM"), "bare-500-people-MB")

	think(rivals)
	b.ReportMetric(boxtest.Megabytes(b, box, "VmHWM"), "both-MB")
	b.ReportMetric(0, "ns/op")
}

// think has everyone play the Ustaad for long enough to leave its book.
func think(rivals []*boxtest.Phone) {
	var paths []string
	for _, rival := range rivals {
		rival.Do(boxtest.Command{"type": "computer", "level": "ustaad", "side": "bakri"})
		room, path := rival.Snapshot(), rival.RoomPath("") // for whoever got the main board
		for _, board := range room.OtherBoards {
			if board.Bakri == rival.ID {
				path = rival.RoomPath("/boards/" + board.ID)
			}
		}
		paths = append(paths, path)
	}
	for end := time.Now().Add(20 * time.Second); time.Now().Before(end); time.Sleep(100 * time.Millisecond) {
		for i, rival := range rivals {
			moveIfDue(rival, paths[i])
		}
	}
}

func moveIfDue(bakri *boxtest.Phone, path string) {
	var board struct{ Game *view.Game }
	if bakri.Get(path, &board) != nil {
		return // The game is over, and its board has gone.
	}
	if game := board.Game; game.Result == nil && game.Position.Turn() == engine.Bakri {
		bakri.Do(boxtest.Move(game.ID, game.Ply, game.Position.TimeoutMoves()[0]))
	}
}
