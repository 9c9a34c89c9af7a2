//go:build bench && linux

package crowd

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	sideBoards = 7
	// sidePace is how often each side board moves, some thirty times faster than people do.
	sidePace = 100 * time.Millisecond
)

// sideGame is a game on a side board.
type sideGame struct {
	board, id    string
	bakriAndBagh [2]*boxtest.Phone
}

func startSideGame(b *testing.B, one, other *boxtest.Phone) sideGame {
	one.Do(boxtest.Command{"type": "invite", "player": other.ID})
	other.Do(boxtest.Command{"type": "answerInvite", "player": one.ID, "accept": true})
	boards := one.Snapshot().Boards
	at := slices.IndexFunc(boards, func(p view.Pairing) bool { return p.Bagh == one.ID || p.Bakri == one.ID })
	if at < 0 {
		b.Fatal("no side game began")
	}
	var board view.Board
	check(b, one.Get(one.RoomPath("/boards/"+boards[at].ID), &board))
	if boards[at].Bagh == one.ID {
		one, other = other, one
	}
	return sideGame{board.ID, board.Game.ID, [2]*boxtest.Phone{one, other}}
}

func startSideGames(b *testing.B, people []*boxtest.Phone) (games []sideGame) {
	for pair := range slices.Chunk(people[:2*sideBoards], 2) {
		games = append(games, startSideGame(b, pair[0], pair[1]))
	}
	return games
}

func (g sideGame) move(ply int, move engine.Move) error {
	_, err := g.bakriAndBagh[ply%2].Try(boxtest.Move(g.id, ply, move))
	return err
}

// playBeside keeps the games going, by turns, while work runs. It returns how many moves they made.
func playBeside(b *testing.B, games []sideGame, moves []engine.Move, work func()) (made int) {
	ctx, stop := context.WithCancel(b.Context())
	var playing sync.WaitGroup
	playing.Go(func() {
		pace := time.NewTicker(sidePace / time.Duration(len(games)))
		defer pace.Stop()
		for ; ctx.Err() == nil && made < len(games)*len(moves); made++ {
			ply := made / len(games)
			if err := games[made%len(games)].move(ply, moves[ply]); err != nil {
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
	return made
}
