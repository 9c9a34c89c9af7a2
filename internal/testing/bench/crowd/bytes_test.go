//go:build bench && linux

package crowd

import (
	"encoding/json"
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

const family = 20

// meter counts all that a stream brings, heartbeats too.
type meter struct{ bytes atomic.Int64 }

func (m *meter) Write(p []byte) (int, error) {
	m.bytes.Add(int64(len(p)))
	return len(p), nil
}

func meterOn(b *testing.B, phone *boxtest.Phone, path string) *meter {
	m, body := new(meter), openStream(b.Context(), b, phone, path)
	go func() {
		defer body.Close()
		_, _ = io.Copy(m, body) // until the benchmark ends
	}()
	return m
}

// gather brings people into the home room, from the number first on.
func gather(b *testing.B, url string, first, count int) (people []*boxtest.Phone) {
	for i := range count {
		people = append(people, newCousin(b, url, "HOME", first+i))
		people[i].Connect()
	}
	return people
}

// BenchmarkBytes counts what a move sends to each kind of screen, among 20 people at eight boards.
// The baseline is a main-board move. A side move's targets are 200 bytes for a phone that is not
// showing it, and 1 KB for any other screen.
func BenchmarkBytes(b *testing.B) {
	// A stream that is behind skips to the newest state, so each move is left time to arrive.
	const pace = 30 * time.Millisecond
	box, moves := boxtest.Start(b, boxtest.Build(b)), boxtest.GameEndingBy(engine.NoCapture, 1)
	moves = moves[:len(moves)-1] // A result is news for the whole room.
	people := gather(b, box.URL, 0, family)
	people[0].Do(boxtest.Command{"type": "clock", "seconds": 0})
	mainBoard := sideGame{id: boxtest.StartGame(people[1], people[0]).ID, bakriAndBagh: [2]*boxtest.Phone(people[:2])}
	side := startSideGames(b, people[2:])[0]

	onlooker, events := people[family-1], people[0].RoomPath("/events")
	meters := map[string]*meter{
		"not-showing": meterOn(b, onlooker, events),
		"watching":    meterOn(b, onlooker, events+"?board="+side.board),
		"playing":     meterOn(b, side.bakriAndBagh[0], events),
		"tv":          meterOn(b, boxtest.NewPhone(b, box.URL, nil), "/api/tv/events"),
	}
	for name, game := range map[string]sideGame{"main": mainBoard, "side": side} {
		time.Sleep(time.Second)
		for _, m := range meters {
			m.bytes.Store(0)
		}
		for ply, move := range moves {
			check(b, game.move(ply, move))
			time.Sleep(pace)
		}
		for screen, m := range meters {
			b.ReportMetric(float64(m.bytes.Load())/float64(len(moves)), name+"-"+screen+"-B/move")
		}
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkSnapshot weighs what a phone is sent when 20 people are at eight boards, in a room where 200 have
// played on an earlier evening, and as the baseline in one where only those 20 have. The target is 5 KB.
func BenchmarkSnapshot(b *testing.B) {
	program, moves := boxtest.Build(b), boxtest.GameEndingBy(engine.FiveCaptured, 1)
	play := func(pair []*boxtest.Phone) {
		game := startSideGame(b, pair[0], pair[1])
		for ply, move := range moves {
			check(b, game.move(ply, move))
		}
	}
	for name, ever := range map[string]int{"20-ever": family, "200-ever": 200} {
		box := boxtest.Start(b, program)
		people := gather(b, box.URL, 0, family)
		for i := 0; i < family; i += 2 {
			play(people[i:])
		}
		for i := family; i < ever; i += 2 {
			pair := gather(b, box.URL, i, 2)
			play(pair)
			pair[0].Close()
			pair[1].Close()
		}
		people[0].Until("the results to go", func(s boxtest.Snapshot) bool { return len(s.OtherBoards) == 0 })
		people[0].Do(boxtest.Command{"type": "newEvening"})
		boxtest.StartGame(people[0], people[1])
		startSideGames(b, people[2:])

		var snapshot json.RawMessage
		check(b, people[family-1].Get(people[0].RoomPath(""), &snapshot))
		b.ReportMetric(float64(len(snapshot)), name+"-B")
	}
	b.ReportMetric(0, "ns/op")
}
