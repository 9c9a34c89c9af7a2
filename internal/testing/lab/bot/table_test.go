//go:build lab

// Package bot_test checks the whole endgame table, which takes too long for the quick tests.
package bot_test

import (
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/solve"
)

func TestEveryEndgameIsCountedAndTheLongestAreWon(t *testing.T) {
	// Bagh wins, draws and Bakri wins, by goats captured.
	want := map[engine.Side][engine.CapturesToWin][3]int{
		engine.Bagh: {
			{55, 9547, 23879}, {6400, 197589, 129186}, {465703, 1353987, 286005},
			{6260219, 2918104, 291642}, {30469634, 1569409, 149127},
		},
		engine.Bakri: {
			{24, 2840, 30617}, {76, 80718, 252381}, {23937, 1199235, 882523},
			{1928496, 6226358, 1315111}, {23229230, 8045787, 913153},
		},
	}
	table := endgame.Open()
	for side, layers := range want {
		for captured, wantCounts := range layers {
			var counts, distances [3]int
			var longest [3][]board.Position
			for p := range solve.Distinct(captured, side) {
				entry := table.Entry(p)
				column := board.BaghWins - entry.Value()
				counts[column]++
				if entry.Distance() > distances[column] {
					distances[column], longest[column] = entry.Distance(), nil
				}
				if entry != 0 && entry.Distance() == distances[column] && len(longest[column]) < 20 {
					longest[column] = append(longest[column], p)
				}
			}
			if counts != wantCounts {
				t.Errorf("%v to move with %d captured: %v, want %v", side, captured, counts, wantCounts)
			}
			convert(t, engine.Bagh, longest[0], distances[0])
			convert(t, engine.Bakri, longest[2], distances[2])
		}
	}
}

// convert plays wins out, under the full rules, against the longest defence.
func convert(t *testing.T, side engine.Side, positions []board.Position, distance int) {
	t.Helper()
	player := bot.NewPlayer(1)
	ustaad := func(game engine.Game) engine.Move { return player.Move(t.Context(), bot.Ustaad, game) }
	for i, p := range positions {
		start, err := p.Checked()
		if err != nil {
			t.Fatal(err)
		}
		game, err := match.Finish(engine.GameFrom(start), ustaad, ustaad)
		if winner, won := game.Winner(); err != nil || !won || winner != side || game.Ply() < distance {
			t.Errorf("%v, a win for %v in %d, ended by %q after %d moves: %v", start, side, distance, game.Ending(), game.Ply(), err)
		}
		if i == 0 {
			t.Logf("%v: %v wins at distance %d", start, side, distance)
		}
	}
}
