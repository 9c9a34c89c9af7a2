// Package match plays the opponents against each other, for tests and benchmarks.
package match

import (
	"fmt"
	"math"

	"github.com/mandlibox/mandlibox/engine"
)

// Mover chooses a move in an unfinished game.
type Mover func(engine.Game) engine.Move

// Finish plays a game to its end. An illegal move is an error.
func Finish(game engine.Game, bagh, bakri Mover) (engine.Game, error) {
	for game.Ending() == engine.Unfinished {
		mover := bakri
		if game.Position().Turn() == engine.Bagh {
			mover = bagh
		}
		move := mover(game)
		var err error
		if game, err = game.Play(move); err != nil {
			return game, fmt.Errorf("%v in %v: %w", move, game.Position(), err)
		}
	}
	return game, nil
}

// Tally is one player's results.
type Tally struct{ Won, Drawn, Lost int }

// Score is the share of the points, with half for a draw.
func (t Tally) Score() float64 {
	return (float64(t.Won) + float64(t.Drawn)/2) / float64(t.Won+t.Drawn+t.Lost)
}

// Margin is half the width of the score's 95% confidence interval.
func (t Tally) Margin() float64 {
	games, score := float64(t.Won+t.Drawn+t.Lost), t.Score()
	return 1.96 * math.Sqrt(((float64(t.Won)+float64(t.Drawn)/4)/games-score*score)/games)
}

// Plus adds two tallies up.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Won + other.Won, t.Drawn + other.Drawn, t.Lost + other.Lost}
}

// Play returns the results of a player who takes one side in so many games.
func Play(player, opponent Mover, side engine.Side, games int) (Tally, error) {
	return PlayFrom(engine.Start(), player, opponent, side, games)
}

// PlayFrom is Play from another starting position.
func PlayFrom(start engine.Position, player, opponent Mover, side engine.Side, games int) (Tally, error) {
	bagh, bakri := player, opponent
	if side == engine.Bakri {
		bagh, bakri = opponent, player
	}
	var tally Tally
	for range games {
		game, err := Finish(engine.GameFrom(start), bagh, bakri)
		if err != nil {
			return tally, err
		}
		switch winner, won := game.Winner(); {
		case !won:
			tally.Drawn++
		case winner == side:
			tally.Won++
		default:
			tally.Lost++
		}
	}
	return tally, nil
}
