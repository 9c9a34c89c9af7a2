package puzzle_test

import (
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
)

// naive is a second search, which shares nothing with the package's. It plays whole games by
// package engine, so repetitions, quiet moves and passes count as they do at the board.
type naive struct {
	side engine.Side
	// caught, if not 0, is a count of goats that will do in place of a win.
	caught int
}

func (n naive) forces(game engine.Game, moves int) bool {
	p := game.Position()
	if n.caught > 0 && p.Captured() >= n.caught {
		return true
	}
	if game.Ending() != engine.Unfinished || moves == 0 {
		winner, won := game.Winner()
		return won && winner == n.side
	}
	attacking := p.Turn() == n.side
	if attacking {
		moves--
	}
	var buffer [engine.MaxMoves]engine.Move
	for _, move := range p.AppendMoves(buffer[:0]) {
		if n.forces(play(game, move), moves) == attacking {
			return attacking
		}
	}
	return !attacking
}

// after lists the moves after which the search does, or does not, succeed.
func (n naive) after(game engine.Game, moves int, succeeds bool) []engine.Move {
	return slices.DeleteFunc(game.Position().Moves(), func(m engine.Move) bool { return n.forces(play(game, m), moves) != succeeds })
}

func naiveFor(p puzzle.Puzzle) naive {
	attacker := p.Position.Turn()
	if p.Goal == view.GoalHold {
		attacker = attacker.Other()
	}
	if attacker == engine.Bagh && p.Goal != view.GoalWin {
		return naive{attacker, p.Position.Captured() + 1}
	}
	return naive{side: attacker}
}

func play(game engine.Game, moves ...engine.Move) engine.Game {
	for _, move := range moves {
		var err error
		if game, err = game.Play(move); err != nil {
			panic(err)
		}
	}
	return game
}

func TestANaiveSearchFindsOneRightMoveInEveryPuzzle(t *testing.T) {
	t.Parallel()
	for _, p := range puzzle.All() {
		search, game := naiveFor(p), engine.GameFrom(p.Position)
		var right []engine.Move
		if p.Goal == view.GoalHold {
			for moves := 1; len(right) != 1 && moves <= puzzle.LongestPunishment; moves++ {
				right = search.after(game, moves, false)
			}
		} else if right = search.after(game, p.Moves-1, true); search.forces(game, p.Moves-1) {
			t.Errorf("puzzle %d can be done in fewer than %d moves", p.Number, p.Moves)
		}
		if !slices.Equal(right, []engine.Move{p.Key}) {
			t.Errorf("puzzle %d: the right moves are %v, not %v", p.Number, right, p.Key)
		}
	}
}

// The composer holds those with goats in hand to the whole solution, which is too large for a test.
func TestTheEndgameTableAgreesWithEveryHold(t *testing.T) {
	t.Parallel()
	table, checked := endgame.Open(), 0
	for _, p := range puzzle.All() {
		if p.Goal != view.GoalHold || p.Position.InHand() > 0 {
			continue
		}
		checked++
		for _, move := range p.Position.Moves() {
			want := -1
			if move == p.Key {
				want = 0
			}
			entry, _ := table.Outlook(play(engine.GameFrom(p.Position), move))
			if got := entry.Value().For(p.Position.Turn()); got != want {
				t.Errorf("puzzle %d: %v is worth %d, not %d", p.Number, move, got, want)
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d were checked", checked)
	}
}
