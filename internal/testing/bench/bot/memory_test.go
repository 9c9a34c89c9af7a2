//go:build bench && linux

package bot_test

import (
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// BenchmarkMemory weighs the real program before, while and after twenty rooms
// play the Ustaad and four more ask for reviews, which unpack the most of the table.
func BenchmarkMemory(b *testing.B) {
	program := boxtest.Build(b)
	b.Setenv("GOMAXPROCS", "4") // as on most Pis, where two think at once
	for b.Loop() {
		box := boxtest.Start(b, program)
		b.ReportMetric(boxtest.Megabytes(b, box, "VmRSS"), "MB-fresh")
		var reviewers []*boxtest.Phone
		for seed := range uint64(4) {
			reviewers = append(reviewers, playCloseGame(b, box, seed))
		}
		newRivals(b, box).playDuring(b, bot.Ustaad, func() {
			var reviews sync.WaitGroup
			for _, phone := range reviewers {
				reviews.Go(func() {
					if err := phone.Get(phone.RoomPath("/games/1/review"), nil); err != nil {
						b.Error(err)
					}
				})
			}
			time.Sleep(8 * time.Second)
			reviews.Wait()
		})
		b.ReportMetric(boxtest.Megabytes(b, box, "VmHWM"), "MB-peak")
		time.Sleep(32 * time.Second) // the computer lets go of its memory after 30 s
		b.ReportMetric(boxtest.Megabytes(b, box, "VmRSS"), "MB-idle-again")
	}
}

// playCloseGame has two people place all the goats well, and returns the one who then resigns.
func playCloseGame(b *testing.B, box *boxtest.Box, seed uint64) *boxtest.Phone {
	player := bot.NewPlayer(seed)
	player.Limits.Nodes = 1000
	var game engine.Game
	for game.Position().InHand() > 0 && game.Ending() == engine.Unfinished {
		game, _ = game.Play(player.Move(b.Context(), bot.Ustaad, game))
	}
	bagh := inNewRoom(b, box, "Bagh")
	bakri := boxtest.NewPhone(b, box.URL, nil).Join(bagh.Code, "Bakri")
	id := boxtest.StartGame(bagh, bakri).ID
	if boxtest.Play(bagh, bakri, game.History()).Result == nil {
		bagh.Do(boxtest.Command{"type": "resign", "game": id})
	}
	return bagh
}
