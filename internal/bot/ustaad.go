package bot

import (
	"context"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
	"github.com/mandlibox/mandlibox/internal/bot/search"
)

// leeway is how much of the search's score the Ustaad gives up while placing:
// at most so much to vary its play, and so much for a slip that is sure to follow.
type leeway struct{ variety, pressing int }

const (
	// Half a percent of a win, and three percent: too little to mistake a lost position for a drawn one.
	ustaadVariety  = eval.Sure / 200
	ustaadPressing = eval.Sure * 3 / 100
	// inBook multiplies both where the book rules out any mistake.
	inBook = 5
)

func (pl *Player) ustaadMove(ctx context.Context, game engine.Game, free leeway) engine.Move {
	p := game.Position()
	if p.InHand() == 0 {
		return pl.perfectMove(game)
	}
	if p == engine.Start() {
		// Every first goat draws, but any other lets Bagh force an early capture.
		const c1, a3, e3, c5 = 2, 10, 14, 22
		return engine.Place([...]engine.Point{c1, a3, e3, c5}[pl.random.IntN(4)])
	}
	moves, fromBook := pl.candidates(p)
	if len(moves) == 1 {
		return moves[0]
	}
	if fromBook {
		free = leeway{free.variety * inBook, free.pressing * inBook}
	}
	limits := pl.Limits
	if limits.Nodes > 0 {
		// Most moves are plain long before the limit, and a Pi has other things to do.
		limits.Enough = 10_000 + limits.Nodes/32
	}
	return moves[pl.searcher.Choose(ctx, pl.choices(p, moves, free), limits).Best]
}

// candidates are the moves that keep the position's value, if the book knows
// which do, and otherwise all of them.
func (pl *Player) candidates(p engine.Position) (moves []engine.Move, fromBook bool) {
	moves = pl.shuffled(p)
	value, known := pl.book.Value(board.From(p))
	if !known {
		return moves, false
	}
	fromBook = true
	moves = slices.DeleteFunc(moves, func(move engine.Move) bool {
		after, known := pl.book.Value(board.From(p.After(move)))
		fromBook = fromBook && known
		return known && after != value
	})
	return moves, fromBook
}

func (pl *Player) choices(p engine.Position, moves []engine.Move, free leeway) []search.Choice {
	choices := make([]search.Choice, len(moves))
	for i, move := range moves {
		after := board.From(p.After(move))
		choices[i] = search.Choice{Position: after, Bonus: pl.random.IntN(free.variety + 1)}
		if free.pressing > 0 && !pl.Mild {
			choices[i].Bonus += int(float64(free.pressing) * pl.pressure(after, 1))
		}
	}
	return choices
}

// perfectMove hurries a win and drags out a loss. In a drawn game it keeps the
// draw, and gives the opponent the most ways to go wrong.
func (pl *Player) perfectMove(game engine.Game) engine.Move {
	side := game.Position().Turn()
	return pl.pick(game, func(move engine.Move, after engine.Game) float64 {
		entry, exact := pl.table.Outlook(after)
		merit := float64(entry.Before(move.Kind() == engine.KindJump).Merit(side))
		switch {
		case entry.Value() == board.Draw:
			return pl.squeeze(after)
		case exact:
			return merit * 1000
		}
		return merit * 5 // above any squeeze, but a repetition may yet save the loser
	})
}
