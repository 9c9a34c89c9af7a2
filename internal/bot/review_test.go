package bot

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
)

// reviewOf stops the clock, so that only nodes limit the search and a busy machine gets the same answer.
func reviewOf(t *testing.T, game engine.Game, result Result) (review Review, err error) {
	synctest.Test(t, func(t *testing.T) { review, err = onCores(2).Review(t.Context(), game, result) })
	return review, err
}

// resultOf is a finished game's own result, and an agreed draw for any other.
func resultOf(game engine.Game) Result {
	winner, won := game.Winner()
	return Result{Drawn: !won, Winner: winner}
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
		review, err := reviewOf(t, game, resultOf(game))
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
	review, err := reviewOf(t, game, resultOf(game))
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
	review, err := reviewOf(t, game, Result{Winner: engine.Bagh})
	if err != nil || review.Graph[0].Exact || review.Turn == nil || review.Turn.Certain {
		t.Errorf("%+v, %v", review, err)
	}
}

func TestReviewWithNothingToPointAt(t *testing.T) {
	for _, moves := range []string{"", "c1 a1-b2"} {
		game := play(t, engine.Start().String(), moves)
		if review, err := reviewOf(t, game, resultOf(game)); err != nil || review.Turn != nil || review.Forgone != nil || len(review.Graph) != game.Ply()+1 {
			t.Errorf("%q: %+v, %v", moves, review, err)
		}
	}
}

func TestAGameCutShortIsNotBlamedOnAMove(t *testing.T) {
	const fourTaken = "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1"
	for _, c := range []struct {
		moves  string
		result Result
		want   *Forgone
	}{
		{fourTaken, Result{Winner: engine.Bakri}, &Forgone{Side: engine.Bagh, Won: true, Certain: true}},
		{fourTaken, Result{Drawn: true}, &Forgone{Side: engine.Bagh, Won: true, Certain: true}},
		{fourTaken, Result{Winner: engine.Bagh}, nil},
		{"c1 a1-b2", Result{Winner: engine.Bagh}, &Forgone{Side: engine.Bakri, Certain: true}},
		{"", Result{Winner: engine.Bakri}, &Forgone{Side: engine.Bagh, Certain: true}},
	} {
		review, err := reviewOf(t, play(t, engine.Start().String(), c.moves), c.result)
		if err != nil || !reflect.DeepEqual(review.Forgone, c.want) || (review.Turn == nil) != (c.want != nil) {
			t.Errorf("%q, %+v: forgone %+v, turn %+v, %v", c.moves, c.result, review.Forgone, review.Turn, err)
		}
	}
}

func TestTheWinnerIsNeverBlamed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	blamed := 0
	for _, sharp := range sharpPositions(t)[:400] {
		if sharp.Position.InHand() > 0 || blamed == 12 {
			continue
		}
		game := engine.GameFrom(sharp.Position)
		for game.Ply() < 6 && game.Ending() == engine.Unfinished {
			moves := game.Position().Moves()
			game, _ = game.Play(moves[random.IntN(len(moves))])
		}
		for _, winner := range []engine.Side{engine.Bagh, engine.Bakri} {
			review, err := reviewOf(t, game, Result{Winner: winner})
			if err != nil || review.Turn != nil && review.Turn.Position.Turn() == winner || review.Forgone != nil && review.Forgone.Side == winner {
				t.Errorf("%v %v, won by %v: %+v, %+v, %v", sharp.Position, game.History(), winner, review.Turn, review.Forgone, err)
			}
			if review.Turn != nil {
				blamed++
			}
		}
	}
	if blamed == 0 {
		t.Error("no game had a turning point")
	}
}

func TestReviewStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := onCores(2).Review(ctx, engine.Game{}, Result{}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
