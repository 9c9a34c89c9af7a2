package boxtest

import (
	"math/rand/v2"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// GameEndingBy makes up a whole game with no pass in it that ends as asked.
// The same seed gives the same game.
func GameEndingBy(ending engine.Ending, seed uint64) []engine.Move {
	random := rand.New(rand.NewPCG(seed, 0))
	for {
		var game engine.Game
		for game.Ending() == engine.Unfinished {
			moves := candidates(game, ending)
			if len(moves) == 0 {
				break
			}
			game, _ = game.Play(moves[random.IntN(len(moves))]) // Candidates are legal.
		}
		if game.Ending() == ending {
			return game.History()
		}
	}
}

// candidates are the moves that lead toward the ending, or at least not away from it.
func candidates(game engine.Game, ending engine.Ending) []engine.Move {
	position := game.Position()
	// A long game with no capture needs space on the board first.
	hungry := ending == engine.FiveCaptured || ending == engine.NoCapture && position.Captured() < 4
	if hungry && position.Turn() == engine.Bagh {
		return position.TimeoutMoves()
	}
	var moves []engine.Move
	for _, move := range position.Moves() {
		if move.Kind() == engine.KindPlace || move.Kind() == engine.KindStep {
			moves = append(moves, move)
		}
	}
	return moves
}

// StartGame queues both phones, which must be in one room with a free board or
// with one of them holding it, and has the challenger pick the side given.
func StartGame(bagh, bakri *Phone) *view.Game {
	bagh.t.Helper()
	bagh.Do(Command{"type": "queue"})
	bakri.Do(Command{"type": "queue"})
	picking := bagh.Until("the side pick", func(s Snapshot) bool { return s.Phase == view.Picking })
	if picking.Challenger == bagh.ID {
		bagh.Do(Command{"type": "pick", "side": "bagh"})
	} else {
		bakri.Do(Command{"type": "pick", "side": "bakri"})
	}
	return bagh.Snapshot().Game
}

// Move is the command that makes a move.
func Move(gameID string, ply int, move engine.Move) Command {
	return Command{"type": "move", "game": gameID, "ply": ply, "move": move.String()}
}

// Play carries the game in progress on through moves, which lists it from its
// first move, and returns it as it then stands.
func Play(bagh, bakri *Phone, moves []engine.Move) *view.Game {
	bagh.t.Helper()
	game := bagh.Snapshot().Game
	for ply := game.Ply; ply < len(moves); ply++ {
		[...]*Phone{bakri, bagh}[ply%2].Do(Move(game.ID, ply, moves[ply]))
	}
	return bagh.Snapshot().Game
}
