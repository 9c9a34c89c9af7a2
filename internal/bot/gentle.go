package bot

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// gentleMove plays like a child who has just learnt the rules. It looks no
// further than its own move, and its mistakes are oversights and bad habits,
// never a goat thrown away on purpose.
func (c chooser) gentleMove(game engine.Game) engine.Move {
	p := game.Position()
	habit := c.gentleBakri(p)
	if p.Turn() == engine.Bagh {
		habit = c.gentleBagh(p)
	}
	ahead := p.Captured() >= 3 == (p.Turn() == engine.Bagh)
	return c.pick(game, func(move engine.Move, after engine.Game) float64 {
		score := habit(move, board.From(after.Position())) + c.random.Float64()
		switch {
		case drawn(after) && !ahead:
			return score + 1
		case drawn(after):
			return score - 20
		}
		return score - float64(after.Repetitions()-1)
	})
}

type habit func(move engine.Move, after board.Position) float64

// gentleBagh grows careless as its lead grows, sees slanting jumps less often
// than straight ones, and keeps its tigers huddled where they are easily shut in.
func (c chooser) gentleBagh(p engine.Position) habit {
	alertness := [engine.CapturesToWin]float64{0.7, 0.3, 0.12, 0.05, 0.03}[p.Captured()]
	glance := c.random.Float64()
	return func(move engine.Move, after board.Position) float64 {
		if move.Kind() != engine.KindJump {
			return -0.5 * float64((board.Around(after.Tigers) & after.Empty()).Len())
		}
		slanting := move.From().Row() != move.To().Row() && move.From().Column() != move.To().Column()
		if glance < alertness/2 || glance < alertness && !slanting {
			return 10
		}
		return -15
	}
}

// gentleBakri likes its goats to have company, and only now and then looks behind them.
func (c chooser) gentleBakri(p engine.Position) habit {
	alertness := [engine.CapturesToWin]float64{0.6, 0.7, 0.8, 0.9, 0.9}[p.Captured()]
	looks := c.random.Float64() < alertness
	return func(move engine.Move, after board.Position) (score float64) {
		if move.To().Neighbours()&after.Goats != 0 {
			score += 0.3
		}
		if looks {
			score -= 5 * float64(after.Landings().Len())
		}
		return score
	}
}
