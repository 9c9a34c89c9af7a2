package bot

import (
	"context"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// Review is a look back at a game.
type Review struct {
	// Graph[n] values the game after n moves.
	Graph []Value
	// At most one of Turn and Forgone is set, and neither if nothing stands out.
	Turn    *TurningPoint
	Forgone *Forgone
}

// Result is how a game ended, on the board or off it.
type Result struct {
	Drawn  bool
	Winner engine.Side
}

func (r Result) value() Value {
	if r.Drawn {
		return exactly(board.Draw)
	}
	return Value{board.BaghWins.For(r.Winner) * certainWin, true}
}

// Forgone says that Side got less than the last position was worth: that was Won for it, or else drawn.
type Forgone struct {
	Side engine.Side
	Won  bool
	// Certain says that the position's value is exact.
	Certain bool
}

// TurningPoint is the move that lost a game or, in a draw, the last that let a win go.
type TurningPoint struct {
	// Position stands after Ply moves.
	Ply            int
	Position       engine.Position
	Played, Better engine.Move
	// Certain says that the values of both moves are exact.
	Certain bool
}

const (
	// Only the 39 placing positions are searched, so a review thinks for 6 s at most.
	reviewTime  = 150 * time.Millisecond
	reviewNodes = 300_000
	// reviewBatch is how many of them share the time of one move, however short a crowd makes it.
	reviewBatch = moveTime / reviewTime
	// slip is the least loss of score that is worth pointing at.
	slip = 20
)

// Review values every position of a game. It waits its turn as a move does, a few times over.
func (c *Computer) Review(ctx context.Context, game engine.Game, result Result) (Review, error) {
	r := reviewed{games: make([]engine.Game, game.Ply()+1), values: make([]assessment, game.Ply()+1)}
	for ply := game.Ply(); ply >= 0; ply-- {
		r.games[ply], game = game, game.Previous()
	}
	for left := len(r.games); left > 0; {
		err := c.think(ctx, moveTime, reviewNodes, func(turn context.Context, pl *Player) { left = r.assess(turn, pl, left) })
		if err != nil {
			return Review{}, err
		}
	}
	r.reconcile()

	var review Review
	for _, a := range r.values {
		review.Graph = append(review.Graph, a.Value)
	}
	if review.Forgone = r.forgone(result); review.Forgone != nil {
		return review, nil
	}
	ply, found := r.turningPly(result)
	if !found {
		return review, nil
	}
	before := r.values[ply]
	if r.games[ply].Position().InHand() == 0 {
		before.proven = true
		err := c.think(ctx, reviewTime, reviewNodes, func(_ context.Context, pl *Player) { before.best = pl.perfectMove(r.games[ply]) })
		if err != nil {
			return Review{}, err
		}
	}
	if before.best != r.played(ply) {
		review.Turn = &TurningPoint{
			Ply: ply, Position: r.games[ply].Position(), Played: r.played(ply), Better: before.best,
			Certain: before.Exact && before.proven && r.values[ply+1].Exact,
		}
	}
	return review, nil
}

// reviewed is a game and its value after each number of moves.
type reviewed struct {
	games  []engine.Game
	values []assessment
}

// assess values as many of the first left positions as the turn allows, and at
// least one, and returns how many remain. It goes backward, since what is
// proved of later positions helps with earlier ones.
func (r reviewed) assess(turn context.Context, pl *Player, left int) int {
	deadline, _ := turn.Deadline()
	each := min(time.Until(deadline)/reviewBatch, reviewTime)
	for {
		left--
		// The end of the turn must not cut one position shorter than the others.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(turn), each)
		r.values[left] = pl.assess(ctx, r.games[left])
		cancel()
		if pl.Limits.Rest(); left == 0 || turn.Err() != nil {
			return left
		}
	}
}

func (r reviewed) mover(ply int) engine.Side { return r.games[ply].Position().Turn() }

func (r reviewed) played(ply int) engine.Move {
	move, _ := r.games[ply+1].LastMove()
	return move
}

// reconcile lets neighbouring values correct each other, since no move can
// improve its mover's lot and the best one changes nothing.
func (r reviewed) reconcile() {
	last := len(r.values) - 1
	for ply := last - 1; ply >= 0; ply-- {
		before, after, side := &r.values[ply], r.values[ply+1], r.mover(ply)
		switch {
		case before.Exact:
		case after.of(side) == certainWin:
			*before = assessment{after.Value, r.played(ply), true}
		case after.of(side) > before.of(side) || before.best == r.played(ply):
			*before = assessment{Value: Value{Score: min(max(after.Score, -likelyWin), likelyWin)}, best: r.played(ply)}
		}
	}
	for ply := 0; ply < last && r.games[ply].Position().InHand() > 0; ply++ {
		before := r.values[ply]
		if before.of(r.mover(ply)) == -certainWin || before.Exact && before.proven && before.best == r.played(ply) {
			r.values[ply+1].Value = before.Value
		}
	}
}

func (r reviewed) forgone(result Result) *Forgone {
	end := r.values[len(r.values)-1]
	for _, side := range []engine.Side{engine.Bagh, engine.Bakri} {
		// Dividing turns a score into lost, drawn or won.
		if stood := end.of(side) / winning; min(stood, 1) > result.value().of(side)/certainWin {
			return &Forgone{Side: side, Won: stood > 0, Certain: end.Exact}
		}
	}
	return nil
}

// turningPly finds the last slip from a position that the loser could still
// hold or, in a draw, the last that let a win go.
func (r reviewed) turningPly(result Result) (int, bool) {
	for ply := len(r.values) - 2; ply >= 0; ply-- {
		side := r.mover(ply)
		before, after := r.values[ply].of(side), r.values[ply+1].of(side)
		lost := !result.Drawn && side != result.Winner && before > -winning
		letGo := result.Drawn && before >= winning && after < winning
		if (lost || letGo) && before-after >= slip && (r.games[ply].Position().InHand() == 0 || r.values[ply].best != r.played(ply)) {
			return ply, true
		}
	}
	return 0, false
}
