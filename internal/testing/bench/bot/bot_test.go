//go:build bench

// Package bot_test measures the computer player.
package bot_test

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
	"github.com/mandlibox/mandlibox/internal/bot/plain"
	"github.com/mandlibox/mandlibox/internal/bot/search"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/vectors"
)

func sharpPositions(b *testing.B, placing bool) []vectors.Sharp {
	b.Helper()
	all, err := vectors.Load("../../../bot/testdata/best-moves.jsonl.gz")
	if err != nil {
		b.Fatal(err)
	}
	return slices.DeleteFunc(all, func(s vectors.Sharp) bool { return s.Position.InHand() > 0 != placing })
}

func BenchmarkSpeed(b *testing.B) {
	positions := sharpPositions(b, true)[:100]
	measure := func(name string, nodes func(engine.Position) int) {
		b.Run(name, func(b *testing.B) {
			var total float64
			for b.Loop() {
				for _, sharp := range positions {
					total += float64(nodes(sharp.Position))
				}
			}
			b.ReportMetric(total/b.Elapsed().Seconds()/1e6, "Mnodes/s")
		})
	}
	measure("perft", func(p engine.Position) int { return int(p.Perft(5)) })
	measure("plain", func(p engine.Position) int {
		var s plain.Search
		s.Score(p, 7)
		return s.Nodes
	})
	searcher := search.New(endgame.Open())
	measure("ustaad", func(p engine.Position) int {
		var choices []search.Choice
		for _, next := range board.From(p).AppendNext(nil) {
			choices = append(choices, search.Choice{Position: next})
		}
		return searcher.Choose(b.Context(), choices, search.Limits{Nodes: 200_000}).Nodes
	})
}

// chooser chooses moves on one goroutine.
type chooser func(engine.Position) engine.Move

func BenchmarkAccuracy(b *testing.B) {
	measure := func(name string, positions []vectors.Sharp, newChooser func() chooser) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mistakes := float64(countMistakes(positions, newChooser))
				b.ReportMetric(mistakes, "mistakes")
				b.ReportMetric(100-100*mistakes/float64(len(positions)), "%kept")
			}
		})
	}
	ustaad := func(limit time.Duration) func() chooser {
		return func() chooser {
			player := bot.NewPlayer(1)
			return func(p engine.Position) engine.Move {
				ctx, cancel := context.WithTimeout(b.Context(), limit)
				defer cancel()
				return player.Best(ctx, engine.GameFrom(p))
			}
		}
	}
	placing := sharpPositions(b, true)
	measure("placing/plain-7-plies", placing, func() chooser {
		return func(p engine.Position) engine.Move { return new(plain.Search).Best(p, 7) }
	})
	measure("placing/ustaad-5ms", placing, ustaad(5*time.Millisecond))
	measure("placing/ustaad-200ms", placing, ustaad(200*time.Millisecond))
	measure("moving/ustaad", sharpPositions(b, false), ustaad(200*time.Millisecond))
}

// countMistakes shares the positions among the cores. Each is searched on one.
func countMistakes(positions []vectors.Sharp, newChooser func() chooser) int32 {
	var mistakes atomic.Int32
	var cores sync.WaitGroup
	for share := range slices.Chunk(positions, len(positions)/runtime.GOMAXPROCS(0)+1) {
		cores.Go(func() {
			choose := newChooser()
			for _, sharp := range share {
				if !slices.Contains(sharp.Best, choose(sharp.Position)) {
					mistakes.Add(1)
				}
			}
		})
	}
	cores.Wait()
	return mistakes.Load()
}

func BenchmarkLadder(b *testing.B) {
	player, random := bot.NewPlayer(1), rand.New(rand.NewPCG(2, 2))
	player.Limits.Nodes = 30_000 // a hundredth of what the box allows, to fit many games
	at := func(level bot.Level) match.Mover {
		return func(game engine.Game) engine.Move { return player.Move(b.Context(), level, game) }
	}
	for _, rung := range []struct {
		name             string
		player, opponent match.Mover
	}{
		{"beginner-gentle", match.Beginner(random), at(bot.Gentle)},
		{"beginner-middle", match.Beginner(random), at(bot.Middle)},
		{"learner-gentle", match.Learner(random), at(bot.Gentle)},
		{"learner-middle", match.Learner(random), at(bot.Middle)},
		{"middle-gentle", at(bot.Middle), at(bot.Gentle)},
		{"ustaad-middle", at(bot.Ustaad), at(bot.Middle)},
	} {
		for _, side := range []engine.Side{engine.Bagh, engine.Bakri} {
			b.Run(rung.name+"/"+side.String(), func(b *testing.B) {
				for b.Loop() {
					tally, err := match.Play(rung.player, rung.opponent, side, 200)
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(tally.Won), "won")
					b.ReportMetric(float64(tally.Drawn), "drawn")
					b.ReportMetric(float64(tally.Lost), "lost")
					b.ReportMetric(100*tally.Score(), "%score")
				}
			})
		}
	}
}
