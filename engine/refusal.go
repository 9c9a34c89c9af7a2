package engine

import "strings"

// Refusal is the reason that a move is illegal. Its value is a stable code, fit
// to be sent to a client and worded there; Error words it in English.
type Refusal string

// The reasons for refusing a move.
const (
	ErrGameOver       Refusal = "game_over"
	ErrOffBoard       Refusal = "off_board"
	ErrOccupied       Refusal = "occupied"
	ErrNoPiece        Refusal = "no_piece"
	ErrNotYourPiece   Refusal = "not_your_piece"
	ErrMustPlace      Refusal = "must_place"
	ErrNoGoatsInHand  Refusal = "no_goats_in_hand"
	ErrBaghPlaces     Refusal = "bagh_cannot_place"
	ErrGoatJumps      Refusal = "goats_cannot_jump"
	ErrNotAlongLine   Refusal = "not_along_line"
	ErrNoGoatToJump   Refusal = "no_goat_to_jump"
	ErrPieceIsBlocked Refusal = "piece_blocked"
	ErrCannotPass     Refusal = "cannot_pass"
)

// Error words the reason in English. Only the code is stable.
func (r Refusal) Error() string {
	switch r {
	case ErrGameOver:
		return "the game is over"
	case ErrOffBoard:
		return "that point is off the board"
	case ErrOccupied:
		return "that point is taken"
	case ErrNoPiece:
		return "there is no piece there to move"
	case ErrNotYourPiece:
		return "that piece belongs to the other side"
	case ErrMustPlace:
		return "goats move once all 20 are placed"
	case ErrNoGoatsInHand:
		return "all 20 goats are placed, so one must step"
	case ErrBaghPlaces:
		return "it is Bagh's turn, and only goats are placed"
	case ErrGoatJumps:
		return "goats do not jump"
	case ErrNotAlongLine:
		return "a step goes to the next point along a line, and a jump to the one after it"
	case ErrNoGoatToJump:
		return "there is no goat there to jump"
	case ErrPieceIsBlocked:
		return "that piece has nowhere to go"
	case ErrCannotPass:
		return "only a Bakri with no step may pass"
	}
	return strings.ReplaceAll(string(r), "_", " ")
}

// Check returns nil for a legal move, and a [Refusal] for any other.
func (p Position) Check(m Move) error {
	if _, over := p.Winner(); over {
		return ErrGameOver
	}
	if m.from >= Points || m.to >= Points {
		return ErrOffBoard
	}
	switch m.kind {
	case KindPass:
		if p.turn == Bagh || p.inHand > 0 || !p.goatsStuck() {
			return ErrCannotPass
		}
		return nil
	case KindPlace:
		return p.checkPlace(m.to)
	default:
		if err := p.checkOwner(m.from); err != nil {
			return err
		}
		return p.checkPath(m)
	}
}

// CheckPiece returns nil if a legal step or jump starts at the point, and a
// [Refusal] that says why none does otherwise.
func (p Position) CheckPiece(at Point) error {
	if _, over := p.Winner(); over {
		return ErrGameOver
	}
	if at >= Points {
		return ErrOffBoard
	}
	if err := p.checkOwner(at); err != nil {
		return err
	}
	if p.Trapped().Has(at) || p.turn == Bakri && at.Neighbours()&p.Empty() == 0 {
		return ErrPieceIsBlocked
	}
	return nil
}

func (p Position) checkPlace(at Point) error {
	switch {
	case p.turn == Bagh:
		return ErrBaghPlaces
	case p.inHand == 0:
		return ErrNoGoatsInHand
	case !p.Empty().Has(at):
		return ErrOccupied
	}
	return nil
}

func (p Position) checkOwner(at Point) error {
	switch {
	case p.Empty().Has(at):
		return ErrNoPiece
	case p.tigers.Has(at) != (p.turn == Bagh):
		return ErrNotYourPiece
	case p.turn == Bakri && p.inHand > 0:
		return ErrMustPlace
	}
	return nil
}

func (p Position) checkPath(m Move) error {
	along := m.from.Neighbours()
	if m.kind == KindJump {
		along = beyond(m.from.set(), wholeBoard)
	}
	switch {
	case !along.Has(m.to):
		return ErrNotAlongLine
	case m.kind == KindJump && p.turn == Bakri:
		return ErrGoatJumps
	case !p.Empty().Has(m.to):
		return ErrOccupied
	case m.kind == KindJump && !p.goats.Has(m.midpoint()):
		return ErrNoGoatToJump
	}
	return nil
}
