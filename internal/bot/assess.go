package bot

import (
	"context"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
	"github.com/mandlibox/mandlibox/internal/bot/search"
)

// Value runs from -100, won for Bakri, to 100, won for Bagh. Only an exact one reaches either end.
type Value struct {
	Score int
	Exact bool
}

const (
	certainWin = 100
	// likelyWin is the highest estimate, and winning the least score that counts as a win.
	likelyWin = 95
	winning   = 50
)

func exactly(v board.Value) Value { return Value{int(v) * certainWin, true} }

func (v Value) of(side engine.Side) int { return board.BaghWins.For(side) * v.Score }

// assessment is a game's value and, while goats are being placed, the move that it rests on.
type assessment struct {
	Value
	best engine.Move
	// proven says that best is known to keep the value.
	proven bool
}

func (pl *Player) assess(ctx context.Context, game engine.Game) assessment {
	p := game.Position()
	if winner, won := game.Winner(); won {
		return assessment{Value: Value{board.BaghWins.For(winner) * certainWin, true}}
	}
	if p.InHand() == 0 {
		entry, exact := pl.table.Outlook(game)
		if !exact {
			return assessment{Value: Value{Score: int(entry.Value()) * likelyWin}}
		}
		return assessment{Value: exactly(entry.Value())}
	}
	moves, fromBook := pl.candidates(p)
	result := pl.searcher.Choose(ctx, pl.choices(p, moves, leeway{}), pl.Limits)
	a := assessment{best: moves[result.Best], proven: fromBook || result.Exact}
	forBagh := board.BaghWins.For(p.Turn()) * result.Score
	if value, known := pl.book.Value(board.From(p)); known {
		a.Value = exactly(value)
	} else if result.Exact {
		a.Value = exactly(board.Value(forBagh / search.Won))
	} else {
		a.Score = min(max(forBagh*certainWin/eval.Sure, -likelyWin), likelyWin)
	}
	return a
}

// AcceptsDraw answers an offer made to the side. Every level takes a draw when
// it is losing and refuses one when it is winning. In a level game the stronger
// the opponent, the longer it wants to play on.
func (pl *Player) AcceptsDraw(ctx context.Context, level Level, game engine.Game, side engine.Side) bool {
	if score := pl.assess(ctx, game).of(side); score >= winning || score <= -winning {
		return score < 0
	}
	switch level {
	case Gentle, Hasty, Shy:
		return game.Position().InHand() <= engine.Goats/2
	case Middle, Bold, Patient:
		return game.Position().InHand() == 0
	}
	return game.QuietMoves() >= 10
}
