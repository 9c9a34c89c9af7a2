package party

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// retry begins a computer game from a position of a finished one, as the side that was to move there.
func (s *step) retry(o order) error {
	if o.Past == nil {
		return refusal.NoGame
	}
	past, err := o.Past.Game()
	if err != nil {
		return errors.Join(refusal.Internal, err)
	}
	if *o.Ply < 0 || *o.Ply >= past.Ply() || past.History()[*o.Ply] == engine.Pass() {
		return fmt.Errorf(`%w: "ply" counts the moves before one that a player chose`, refusal.BadRequest)
	}
	if err := cmp.Or(checkLevel(o.Level), s.checkMeantFor(o), s.checkHelp(o.By.Phone, past), s.checkMayKeep(o.actor)); err != nil {
		return err
	}
	for past.Ply() > *o.Ply {
		past = past.Previous()
	}
	from := past.Position()
	return s.startComputerGame(o.actor, board.Game{
		Players: seating(o.actor, from.Turn(), view.ComputerID), Level: o.Level, Moves: board.History{Game: engine.GameFrom(from)},
	})
}
