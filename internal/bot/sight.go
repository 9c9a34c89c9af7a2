package bot

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
	"github.com/mandlibox/mandlibox/internal/bot/plain"
)

const (
	// whim is how much a move may be misjudged by, in goats.
	whim = 0.25
	// knownWin is what a sure win is worth in goats: far more than any habit.
	knownWin = 20
)

// sight is what a move seems to be worth to its mover, in goats. An even game is about 0.
type sight func(move engine.Move, after engine.Game) float64

// styledMove is the move of a level below the Ustaad. Its mistakes are
// oversights and bad habits, never a goat thrown away on purpose.
func (pl *Player) styledMove(s style, game engine.Game) engine.Move {
	p := game.Position()
	var see sight
	switch roll := pl.random.IntN(100); {
	case roll < s.knows:
		see = pl.know
	case roll < s.knows+s.counts:
		see = count
	case roll < s.knows+s.counts+s.glances:
		see = glance(p, 1)
	default:
		see = pl.daydream(p)
	}
	return pl.pick(game, func(move engine.Move, after engine.Game) float64 {
		score := see(move, after)
		if !drawn(after) {
			score += s.habit(pl, move, board.From(after.Position()))
		}
		return score + pl.random.Float64()*whim
	})
}

// daydream is a glance that may miss what is there. Bagh grows careless as its
// lead grows, and sees slanting jumps less often than straight ones. Bakri
// wakes up as its goats go.
func (pl *Player) daydream(p engine.Position) sight {
	roll := pl.random.Float64()
	if p.Turn() == engine.Bakri {
		if roll < [engine.CapturesToWin]float64{0.6, 0.7, 0.8, 0.9, 0.9}[p.Captured()] {
			return glance(p, 1)
		}
		return glance(p, 0)
	}
	alertness, see := [engine.CapturesToWin]float64{0.7, 0.3, 0.12, 0.05, 0.03}[p.Captured()], glance(p, 1)
	return func(move engine.Move, after engine.Game) float64 {
		slanting := move.From().Row() != move.To().Row() && move.From().Column() != move.To().Column()
		if move.Kind() == engine.KindJump && (roll > alertness || slanting && roll > alertness/2) {
			return -4
		}
		return see(move, after)
	}
}

// glance looks no further than its own move: at the goat that it takes, or those that it leaves to be taken.
func glance(p engine.Position, care float64) sight {
	ahead := p.Captured() >= 3 == (p.Turn() == engine.Bagh)
	return func(move engine.Move, after engine.Game) float64 {
		score := -float64(after.Repetitions()-1) / 4
		switch {
		case drawn(after) && ahead:
			return -knownWin
		case drawn(after):
			return knownWin
		case move.Kind() == engine.KindJump:
			score += 3 * care
		case p.Turn() == engine.Bakri:
			score -= 2 * care * float64(board.From(after.Position()).Landings().Len())
		}
		return score
	}
}

// count counts goats after its move, the reply and its next move. It sees forks, but no long squeeze.
func count(_ engine.Move, after engine.Game) float64 {
	if drawn(after) {
		return 0
	}
	// A position that has stood before is halfway to a draw.
	return float64(-new(plain.Search).Score(after.Position(), 2)) / plain.Goat / float64(after.Repetitions())
}

// know has the Ustaad's feel for a position and its table of endings, but does not search.
func (pl *Player) know(move engine.Move, after engine.Game) float64 {
	if drawn(after) {
		return 0
	}
	p := board.From(after.Position())
	if p.InHand > 0 {
		return -knownWin*chance(pl.searcher.Glance(p)) + count(move, after)/knownWin
	}
	mover := p.Turn.Other()
	if entry := pl.table.Entry(p); entry.Value() != board.Draw {
		return float64(entry.Before(move.Kind() == engine.KindJump).Merit(mover))
	}
	return min(max(count(move, after), -knownWin), knownWin)
}

// chance turns a search's score into the chance of a win less that of a loss.
func chance(score int) float64 { return min(max(float64(score)/eval.Sure, -1), 1) }
