package box

import (
	"context"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// computerPace is the least time that a computer move takes, so that a child
// sees their own move land before the reply.
const computerPace = 600 * time.Millisecond

// Computer is the computer player. It bounds its own time and cores, however
// many rooms ask at once. A level is one of [view.Levels].
type Computer interface {
	// Move gives one that is not legal if it could not think.
	Move(ctx context.Context, level string, game engine.Game) engine.Move
	AcceptsDraw(ctx context.Context, level string, game engine.Game, side engine.Side) bool
	Review(ctx context.Context, game engine.Game, result view.Result) (view.Review, error)
}

// askComputer starts the computer on the room's new questions, and stops it on those that no longer stand.
func (r *Room) askComputer() {
	questions := r.state.Questions()
	for question, abandon := range r.thoughts {
		if !slices.Contains(questions, question) {
			abandon()
			delete(r.thoughts, question)
		}
	}
	for _, question := range questions {
		if r.thoughts[question] == nil {
			ctx, abandon := context.WithCancel(r.ctx) //nolint:gosec // It is called above, once the question has gone.
			r.thoughts[question] = abandon
			r.work.Go(func() { r.think(ctx, question) })
		}
	}
}

func (r *Room) think(ctx context.Context, question party.Question) {
	paced := time.After(computerPace)
	answer := r.box.answer(ctx, question)
	select {
	case <-paced:
	case <-ctx.Done():
	}
	// A search that a shutdown has cut short must not pass for one that failed.
	if ctx.Err() == nil {
		_ = r.send(ctx, answer) // Refused only if the game has moved on.
	}
}

func (b *Box) answer(ctx context.Context, q party.Question) party.Answer {
	if q.DrawOffered {
		accept := b.config.Computer != nil && b.config.Computer.AcceptsDraw(ctx, q.Level, q.Game, q.Side)
		return party.Answer{To: q, AcceptDraw: accept}
	}
	move, found := b.computerMove(ctx, q.Level, q.Game)
	return party.Answer{To: q, Move: move, Failed: !found}
}

// computerMove is legal whatever the computer says, so a game never hangs on it.
func (b *Box) computerMove(ctx context.Context, level string, game engine.Game) (move engine.Move, found bool) {
	if b.config.Computer != nil {
		if move := b.config.Computer.Move(ctx, level, game); game.Position().Check(move) == nil {
			return move, true
		}
	}
	return game.Position().TimeoutMoves()[0], false
}

// Hint is the Ustaad's move, for a phone that may have one.
func (r *Room) Hint(ctx context.Context, phone, gameID string, ply *int) (engine.Move, error) {
	var game engine.Game
	if err := r.send(ctx, party.Hint{Phone: phone, Game: gameID, Ply: ply, Given: &game}); err != nil {
		return engine.Move{}, err
	}
	move, found := r.box.computerMove(ctx, party.Ustaad, game)
	if !found {
		return engine.Move{}, refusal.Unavailable
	}
	return move, nil
}
