package main

import (
	"context"
	"log/slog"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view"
)

// computer puts package bot's answers in the box's terms.
type computer struct{ bot *bot.Computer }

func newComputer(log *slog.Logger) box.Computer { return computer{bot.NewComputer(log)} }

func (c computer) Move(ctx context.Context, level string, game engine.Game) engine.Move {
	return c.bot.Move(ctx, bot.Level(level), game)
}

func (c computer) AcceptsDraw(ctx context.Context, level string, game engine.Game, side engine.Side) bool {
	return c.bot.AcceptsDraw(ctx, bot.Level(level), game, side)
}

func (c computer) Review(ctx context.Context, game engine.Game, result view.Result) (view.Review, error) {
	winner, noSide := engine.ParseSide(result.Winner)
	review, err := c.bot.Review(ctx, game, bot.Result{Drawn: noSide != nil, Winner: winner})
	var shown view.Review
	for _, value := range review.Graph {
		shown.Graph = append(shown.Graph, view.Value(value))
	}
	if turn := review.Turn; turn != nil {
		shown.Turn = &view.TurningPoint{
			Ply: turn.Ply, Position: turn.Position, Side: turn.Position.Turn().String(),
			Played: turn.Played, Better: turn.Better, Certain: turn.Certain,
		}
	}
	if forgone := review.Forgone; forgone != nil {
		shown.Forgone = &view.Forgone{Side: forgone.Side.String(), Standing: "drawn", Reason: result.Reason, Certain: forgone.Certain}
		if forgone.Won {
			shown.Forgone.Standing = "won"
		}
	}
	return shown, err
}
