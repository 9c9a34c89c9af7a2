package bot

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
)

// reviewOf stops the clock, so that only nodes limit the search and a busy machine gets the same answer.
func reviewOf(t *testing.T, game engine.Game) (review Review, err error) {
	synctest.Test(t, func(t *testing.T) { review, err = onCores(2).Review(t.Context(), game) })
	return review, err
}

// spoil plays a move that gives up the value of a sharp position, then perfect
// moves, or as near as a short search gets, to the end.
func spoil(t *testing.T, pl *Player, p engine.Position, best []engine.Move) engine.Game {
	t.Helper()
	mistakes := slices.DeleteFunc(p.Moves(), func(move engine.Move) bool { return slices.Contains(best, move) })
	game, err := engine.GameFrom(p).Play(mistakes[0])
	if err == nil {
		game, err = match.Finish(game, pl.at(t, Ustaad), pl.at(t, Ustaad))
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestReviewFindsTheOneMistake(t *testing.T) {
	pl := quick(50_000)
	tried := map[[3]any]bool{}
	for _, sharp := range sharpPositions(t) {
		p := sharp.Position
		kind := [3]any{p.InHand(), p.Turn(), sharp.Value}
		if p.InHand() > 1 || tried[kind] {
			continue
		}
		tried[kind] = true
		game := spoil(t, pl, p, sharp.Best)
		review, err := reviewOf(t, game)
		if err != nil || len(review.Graph) != game.Ply()+1 || review.Turn == nil {
			t.Fatalf("%v: %+v, %v", p, review, err)
		}
		turn := *review.Turn
		if turn.Ply != 0 || turn.Position != p || turn.Played != game.History()[0] || !slices.Contains(sharp.Best, turn.Better) || !turn.Certain {
			t.Errorf("%v: %+v", p, turn)
		}
		if first := review.Graph[0]; !first.Exact || board.Value(first.Score/certainWin).String() != sharp.Value {
			t.Errorf("%v is %s, and is valued %+v", p, sharp.Value, first)
		}
	}
	if len(tried) < 6 {
		t.Errorf("only %d kinds of mistake were tried", len(tried))
	}
}

func TestReviewOfGoatsThrownAway(t *testing.T) {
	game := play(t, engine.Start().String(), "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1")
	review, err := reviewOf(t, game)
	if err != nil || review.Turn == nil {
		t.Fatalf("%+v, %v", review, err)
	}
	turn := *review.Turn
	if turn.Played.String() != "b1" || !turn.Certain || review.Graph[turn.Ply] != exactly(board.Draw) || review.Graph[turn.Ply+1] != exactly(board.BaghWins) {
		t.Errorf("%+v in %v", turn, review.Graph)
	}
}

func TestAnEstimateIsNeverCertain(t *testing.T) {
	// The move throws a third goat away, but no search can prove a draw so early.
	game := play(t, "...../T.T../GT..G/..T../.GGG. g 13 2", "b4")
	review, err := reviewOf(t, game)
	if err != nil || review.Graph[0].Exact || review.Turn == nil || review.Turn.Certain {
		t.Errorf("%+v, %v", review, err)
	}
}

func TestReviewWithNothingToPointAt(t *testing.T) {
	for _, moves := range []string{"", "c1 a1-b2"} {
		game := play(t, engine.Start().String(), moves)
		if review, err := reviewOf(t, game); err != nil || review.Turn != nil || len(review.Graph) != game.Ply()+1 {
			t.Errorf("%q: %+v, %v", moves, review, err)
		}
	}
}

func TestReviewStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := onCores(2).Review(ctx, engine.Game{}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
