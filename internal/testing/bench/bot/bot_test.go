//go:build bench

// Package bot_test measures the computer player.
package bot_test

import (
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
	"github.com/mandlibox/mandlibox/internal/bot/plain"
	"github.com/mandlibox/mandlibox/internal/bot/search"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/vectors"
)

// Searches are bounded by nodes, so that every figure but the speed is the same on any machine, however busy.
const (
	// fullNodes is 200 ms at 2.6 million a second.
	fullNodes = 520_000
	// piNodes stands in for a small Pi.
	piNodes = fullNodes / 20
)

func sharpPositions(b *testing.B, set string, placing bool) []vectors.Sharp {
	b.Helper()
	all, err := vectors.Load("../../../bot/testdata/" + set + ".jsonl.gz")
	if err != nil {
		b.Fatal(err)
	}
	return slices.DeleteFunc(all, func(s vectors.Sharp) bool { return s.Position.InHand() > 0 != placing })
}

func BenchmarkSpeed(b *testing.B) {
	positions := sharpPositions(b, "best-moves", true)[:100]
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

// BenchmarkAccuracy counts the moves that keep the exact value, in positions that played no part in tuning.
func BenchmarkAccuracy(b *testing.B) {
	measure := func(name string, positions []vectors.Sharp, newMover func() match.Mover) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var mistakes float64
				mover := newMover()
				for _, sharp := range positions {
					if !slices.Contains(sharp.Best, mover(engine.GameFrom(sharp.Position))) {
						mistakes++
					}
				}
				b.ReportMetric(mistakes, "mistakes")
				b.ReportMetric(100-100*mistakes/float64(len(positions)), "%kept")
			}
		})
	}
	for _, set := range []string{"best-moves", "fresh"} {
		placing := sharpPositions(b, set, true)
		measure(set+"/200ms", placing, func() match.Mover { return ustaad(b, fullNodes, true) })
		measure(set+"/twentieth", placing, func() match.Mover { return ustaad(b, piNodes, true) })
		measure(set+"/twentieth-unpressed", placing, func() match.Mover { return ustaad(b, piNodes, false) })
	}
	measure("best-moves/plain-7-plies", sharpPositions(b, "best-moves", true), func() match.Mover { return plainSearch(7) })
	measure("best-moves/after-placing", sharpPositions(b, "best-moves", false), func() match.Mover { return ustaad(b, piNodes, true) })
}

// ustaad plays as it does in a room, with its variety, but for a number of nodes.
func ustaad(b *testing.B, nodes int, presses bool) match.Mover {
	player := bot.NewPlayer(1)
	player.Limits.Nodes = nodes
	player.Mild = !presses
	return func(game engine.Game) engine.Move { return player.Move(b.Context(), bot.Ustaad, game) }
}

func plainSearch(plies int) match.Mover {
	return func(game engine.Game) engine.Move { return new(plain.Search).Best(game.Position(), plies) }
}
