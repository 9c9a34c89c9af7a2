//go:build bench && linux

package bot_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

const (
	rivalCount = 20
	// rivalPace is how often each moves. The Ustaad then never runs out of questions.
	rivalPace = 2 * time.Second
	// rivalPlies ends a game before the Ustaad can see its end, and answer at once.
	rivalPlies = 10
)

// rivals are people who play the computer, each in a room of their own.
type rivals []*boxtest.Phone

func newRivals(b *testing.B, box *boxtest.Box) (all rivals) {
	for range rivalCount {
		all = append(all, inNewRoom(b, box, "Rival"))
	}
	return all
}

func inNewRoom(b *testing.B, box *boxtest.Box, name string) *boxtest.Phone {
	phone := boxtest.Join(b, box.URL, name)
	return phone.Join(phone.NewRoom(), name)
}

// playDuring has them play the level while work runs, and returns once the computer has answered them all.
func (all rivals) playDuring(b *testing.B, level bot.Level, work func()) {
	ctx, stop := context.WithCancel(b.Context())
	var playing sync.WaitGroup
	playing.Go(func() {
		pace := time.NewTicker(rivalPace / rivalCount)
		defer pace.Stop()
		for turn := 0; ctx.Err() == nil; turn++ {
			if err := rivalMove(all[turn%len(all)], level); err != nil {
				b.Error(err)
				return
			}
			<-pace.C
		}
	})
	func() {
		defer playing.Wait()
		defer stop()
		work()
	}()
	for _, rival := range all {
		rival.Until("the computer's move", func(s boxtest.Snapshot) bool {
			return s.Game == nil || s.Game.Result != nil || s.Game.Position.Turn() == engine.Bakri
		})
	}
}

func rivalMove(rival *boxtest.Phone, level bot.Level) error {
	var room boxtest.Snapshot
	if err := rival.Get(rival.RoomPath(""), &room); err != nil {
		return err
	}
	if game := room.Game; game == nil || game.Level != string(level) || game.Ply >= rivalPlies {
		if game != nil && game.Result == nil {
			if _, err := rival.Try(boxtest.Command{"type": "resign", "game": game.ID}); err != nil {
				return err
			}
		}
		if _, err := rival.Try(boxtest.Command{"type": "computer", "level": level, "side": "bakri"}); err != nil {
			return err
		}
		if err := rival.Get(rival.RoomPath(""), &room); err != nil {
			return err
		}
	}
	game := room.Game
	if game.Position.Turn() == engine.Bagh {
		return nil
	}
	_, err := rival.Try(boxtest.Move(game.ID, game.Ply, game.Position.TimeoutMoves()[0]))
	return err
}
