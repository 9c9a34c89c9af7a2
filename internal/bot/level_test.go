package bot

import (
	"math/rand/v2"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
)

// Each level is asked about the same positions as Middle, which has no habit.
func TestStylesShow(t *testing.T) {
	pl := quick(1)
	type trait func(move engine.Move, after board.Position) bool
	inside := func(move engine.Move, _ board.Position) bool { return ring(move.To()) < 2 }
	roomy := func(_ engine.Move, after board.Position) bool { return tigerSteps(after) > 11 }
	for _, c := range []struct {
		level Level
		side  engine.Side
		name  string
		trait trait
		more  bool
	}{
		{Gentle, engine.Bagh, "has room", roomy, false},
		{Hasty, engine.Bagh, "leaves the rim", inside, true},
		{Hasty, engine.Bakri, "leaves the rim", inside, true},
		{Shy, engine.Bagh, "leaves the rim", inside, false},
		{Shy, engine.Bakri, "leaves the rim", inside, false},
		{Bold, engine.Bagh, "threatens", func(_ engine.Move, p board.Position) bool { return p.Landings() != 0 }, true},
		{Bold, engine.Bakri, "keeps clear of tigers", func(m engine.Move, p board.Position) bool { return m.To().Neighbours()&p.Tigers == 0 }, false},
		{Patient, engine.Bagh, "has room", roomy, true},
		{Patient, engine.Bakri, "joins two goats", func(m engine.Move, p board.Position) bool { return (m.To().Neighbours() & p.Goats).Len() >= 2 }, true},
		{Sly, engine.Bagh, "sets a trap", func(_ engine.Move, p board.Position) bool { return pl.pressure(p, 1) > 0.2 }, true},
	} {
		times := func(level Level) (n float64) {
			for _, game := range learnersGames(t, c.side) {
				if move := pl.Move(t.Context(), level, game); c.trait(move, board.From(game.Position().After(move))) {
					n++
				}
			}
			return n
		}
		ratio := times(c.level) / times(Middle)
		if c.more && ratio < 1.15 || !c.more && ratio > 1/1.15 {
			t.Errorf("%s, as %v, %s %.2f times as often as middle", c.level, c.side, c.name, ratio)
		}
	}
}

// learnersGames are the side's turns while placing, in some games between two learners.
func learnersGames(t *testing.T, side engine.Side) (games []engine.Game) {
	t.Helper()
	learner := match.Learner(rand.New(rand.NewPCG(1, 1)))
	for range 15 {
		for game := (engine.Game{}); game.Position().InHand() > 0 && game.Ending() == engine.Unfinished; {
			if game.Position().Turn() == side {
				games = append(games, game)
			}
			game, _ = game.Play(learner(game))
		}
	}
	return games
}

func TestTheUstaadPressesWhilePlacing(t *testing.T) {
	slips := func(mild bool) (n int) {
		pl, learner := quick(1000), match.Learner(rand.New(rand.NewPCG(1, 1)))
		pl.Mild = mild
		for _, game := range learnersGames(t, engine.Bagh) {
			if p := board.From(game.Position()); chance(pl.searcher.Glance(p)) < likely {
				game, _ = game.Play(pl.Move(t.Context(), Ustaad, game))
				for range 10 {
					if reply := game.Position().After(learner(game)); chance(pl.searcher.Glance(board.From(reply))) > likely {
						n++
					}
				}
			}
		}
		return n
	}
	if with, without := slips(false), slips(true); with <= without {
		t.Errorf("the learner slips %d times when pressed, and %d when not", with, without)
	}
}
