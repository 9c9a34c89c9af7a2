//go:build bench

package bot_test

import (
	"fmt"
	"math/rand/v2"
	"sync"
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

// duel plays so many games on each side, and reports the player's results. It plays them only once,
// or the result would depend on how many matches the machine fits into a second.
func duel(b *testing.B, name string, player, opponent match.Mover, games int) {
	var asBagh, asBakri match.Tally
	play := sync.OnceValue(func() (err error) {
		if asBagh, err = match.Play(player, opponent, engine.Bagh, games); err == nil {
			asBakri, err = match.Play(player, opponent, engine.Bakri, games)
		}
		return err
	})
	b.Run(name, func(b *testing.B) {
		if err := play(); err != nil {
			b.Fatal(err)
		}
		both := asBagh.Plus(asBakri)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(100*float64(asBagh.Won)/float64(games), "%won-as-bagh")
		b.ReportMetric(100*float64(asBakri.Won)/float64(games), "%won-as-bakri")
		b.ReportMetric(float64(both.Lost), "lost")
		b.ReportMetric(100*both.Score(), "%score")
		b.ReportMetric(100*both.Margin(), "±")
	})
}
