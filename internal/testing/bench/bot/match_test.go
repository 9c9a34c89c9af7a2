//go:build bench

package bot_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
)

// seed is for figures only. Tune with another.
const seed = 2027

func seeded() *rand.Rand { return rand.New(rand.NewPCG(seed, seed)) }

// BenchmarkLadder plays each level against the one below, and the modelled people against some.
func BenchmarkLadder(b *testing.B) {
	at := func(level bot.Level) match.Mover {
		player := bot.NewPlayer(seed + uint64(level[0])<<8 + uint64(level[1])<<16)
		player.Limits.Nodes = piNodes // only the Ustaad searches
		return func(game engine.Game) engine.Move { return player.Move(b.Context(), level, game) }
	}
	levels := bot.Levels()
	for i, level := range levels[1:] {
		games := 500
		if level == bot.Ustaad {
			games = 100
		}
		duel(b, fmt.Sprint(level, "-", levels[i]), at(level), at(levels[i]), games)
	}
	duel(b, "ustaad-200ms-sly", ustaad(b, fullNodes, true), at(bot.Sly), 100)
	duel(b, "child-gentle", match.Child(seeded()), at(bot.Gentle), 500)
	duel(b, "beginner-shy", match.Beginner(seeded()), at(bot.Shy), 500)
	duel(b, "learner-middle", match.Learner(seeded()), at(bot.Middle), 500)
}

// BenchmarkPressing plays the Ustaad with and without pressing.
func BenchmarkPressing(b *testing.B) {
	for _, search := range []struct {
		name         string
		nodes, games int
	}{{"twentieth", piNodes, 50}, {"200ms", fullNodes, 20}} {
		for _, manner := range []string{"unpressed", "pressing"} {
			name, presses := search.name+"/"+manner, manner == "pressing"
			duel(b, name+"/learner", ustaad(b, search.nodes, presses), match.Learner(seeded()), search.games)
			duel(b, name+"/plain-5-plies", ustaad(b, search.nodes, presses), plainSearch(5), search.games)
		}
	}
}

// duel plays so many games on each side, and reports the player's results.
func duel(b *testing.B, name string, player, opponent match.Mover, games int) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			var both match.Tally
			for _, side := range []engine.Side{engine.Bagh, engine.Bakri} {
				tally, err := match.Play(player, opponent, side, games)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(100*float64(tally.Won)/float64(games), "%won-as-"+side.String())
				both = both.Plus(tally)
			}
			b.ReportMetric(float64(both.Lost), "lost")
			b.ReportMetric(100*both.Score(), "%score")
			b.ReportMetric(100*both.Margin(), "±")
		}
	})
}
