package box

import (
	"context"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// computerPace is the least time that a computer move takes, so that a child
// sees their own move land before the reply.
const computerPace = 600 * time.Millisecond

// Computer is the computer player. It bounds its own time and cores, however
// many rooms ask at once. Levels are room.Gentle, room.Middle and room.Ustaad.
type Computer interface {
	Move(ctx context.Context, level string, game engine.Game) engine.Move
	AcceptsDraw(ctx context.Context, level string, game engine.Game, side engine.Side) bool
	Review(ctx context.Context, game engine.Game, result view.Result) (view.Review, error)
}

// thought is the question that the computer is working on for a room.
type thought struct {
	question room.Question
	abandon  context.CancelFunc
}

// askComputer starts the computer on the room's question, and stops it on one that no longer stands.
func (r *Room) askComputer() {
	question, asked := r.state.Question()
	if question == r.thought.question {
		return
	}
	if r.thought.abandon != nil {
		r.thought.abandon()
	}
	r.thought = thought{}
	if !asked {
		return
	}
	ctx, abandon := context.WithCancel(r.ctx)
	r.thought = thought{question, abandon}
	r.work.Go(func() {
		paced := time.After(computerPace)
		answer := r.box.answer(ctx, question)
		select {
		case <-paced:
			_ = r.send(ctx, answer) // Refused only if the game has moved on.
		case <-ctx.Done():
		}
	})
}

func (b *Box) answer(ctx context.Context, q room.Question) room.Answer {
	if q.DrawOffered {
		accept := b.config.Computer != nil && b.config.Computer.AcceptsDraw(ctx, q.Level, q.Game, q.Side)
		return room.Answer{To: q, AcceptDraw: accept}
	}
	return room.Answer{To: q, Move: b.computerMove(ctx, q.Level, q.Game)}
}

// computerMove is legal whatever the computer says, so a game never hangs on it.
func (b *Box) computerMove(ctx context.Context, level string, game engine.Game) engine.Move {
	if b.config.Computer != nil {
		if move := b.config.Computer.Move(ctx, level, game); game.Position().Check(move) == nil {
			return move
		}
	}
	return game.Position().TimeoutMoves()[0]
}

// Hint is the Ustaad's move, for the browser that is playing the computer here.
func (r *Room) Hint(ctx context.Context, browser, gameID string, ply *int) (engine.Move, error) {
	game, err := r.audience.latest().state.HintFor(browser, gameID, ply)
	if err != nil {
		return engine.Move{}, err
	}
	if r.box.inPeopleGame(browser) {
		return engine.Move{}, refusal.NoHints
	}
	return r.box.computerMove(ctx, room.Ustaad, game), nil
}

// inPeopleGame looks in every room, since a phone can have several open.
func (b *Box) inPeopleGame(browser string) bool {
	for _, r := range b.allRooms() {
		if r.audience.latest().state.InPeopleGame(browser) {
			return true
		}
	}
	return false
}
