package match_test

import (
	"math/rand/v2"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
)

func at(t *testing.T, pl *bot.Player, level bot.Level) match.Mover {
	return func(game engine.Game) engine.Move { return pl.Move(t.Context(), level, game) }
}

func bothSides(t *testing.T, player, opponent match.Mover, games int) (both match.Tally) {
	t.Helper()
	for _, side := range []engine.Side{engine.Bagh, engine.Bakri} {
		tally, err := match.Play(player, opponent, side, games)
		if err != nil {
			t.Fatal(err)
		}
		both = both.Plus(tally)
	}
	return both
}

// The benchmark Ladder plays enough games to hold each step between 60 and 80%.
func TestEachLevelIsAStepAboveTheLast(t *testing.T) {
	pl, levels := bot.NewPlayer(1), bot.Levels()
	pl.Limits.Nodes = 1000
	for i, level := range levels[1:] {
		games := 40
		if level == bot.Sly || level == bot.Ustaad {
			games = 10
		}
		if tally := bothSides(t, at(t, pl, level), at(t, pl, levels[i]), games); tally.Score() < 0.55 || tally.Score() > 0.9 {
			t.Errorf("%s against %s: %+v", level, levels[i], tally)
		}
	}
}

func TestAChildBeatsTheFirstLevelOnEitherSide(t *testing.T) {
	child, gentle := match.Child(rand.New(rand.NewPCG(1, 1))), at(t, bot.NewPlayer(1), bot.Gentle)
	for _, side := range []engine.Side{engine.Bagh, engine.Bakri} {
		if tally, err := match.Play(child, gentle, side, 100); err != nil || tally.Won <= tally.Lost {
			t.Errorf("as %v: %+v, %v", side, tally, err)
		}
	}
}
