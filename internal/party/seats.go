package party

import (
	"fmt"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// call is the wait for an absent head of the queue. It lasts until both seats
// are full, so being passed over for both is one missed call, not two.
type call struct {
	member string
	clock  timer
	missed bool
}

func (s *step) queue(id string) error {
	switch {
	case s.seated(id) && s.table.Challenger != "":
		return refusal.AlreadySeated
	case s.seated(id) || s.queued(id):
		// A holder's "Play again" asks for what they have already.
	default:
		s.member(id).MissedCall = false
		s.table.Queue = append(s.table.Queue, id)
	}
	return nil
}

func (s *step) unqueue(id string) {
	s.table.Queue = slices.DeleteFunc(s.table.Queue, func(queued string) bool { return queued == id })
}

// settleSeats fills empty seats from the queue, once the last result has had its time.
func (s *step) settleSeats() {
	if s.table.Phase == view.Ended && s.live.clock.expired && len(s.table.Queue) > 0 {
		s.enter(view.Waiting)
	}
	for s.table.Phase == view.Waiting {
		next := s.nextToSit()
		if next == "" {
			return
		}
		s.sit(next)
	}
	s.live.call = call{}
}

// nextToSit is the head of the queue or, once they have been called in vain,
// the first behind them who is present. It is empty if the seat has to wait.
func (s *step) nextToSit() string {
	if len(s.table.Queue) == 0 {
		s.live.call = call{}
		return ""
	}
	head := s.table.Queue[0]
	if s.present(head) {
		s.live.call = call{}
		return head
	}
	if s.live.call.member != head {
		s.live.call = call{member: head}
	}
	behind := slices.IndexFunc(s.table.Queue, s.present)
	if !s.live.call.clock.expired || behind < 0 {
		return ""
	}
	next := s.table.Queue[behind]
	if !s.live.call.missed {
		s.live.call.missed = true
		s.missCall(s.member(head))
	}
	return next
}

func (s *step) missCall(m *member) {
	if m.MissedCall {
		s.unqueue(m.ID)
		s.tell(view.NoticeLostPlace, m.ID, "")
	} else {
		s.tell(view.NoticeMissedCall, m.ID, "")
	}
	m.MissedCall = !m.MissedCall
}

func (s *step) sit(id string) {
	s.unqueue(id)
	s.member(id).MissedCall = false
	if s.table.Holder == "" {
		s.seatAlone(id)
		return
	}
	s.table.Challenger = id
	s.enter(view.Picking)
}

// seatAlone leaves one member, or nobody, at the board. A streak ends with the seat.
func (s *step) seatAlone(id string) {
	if id != s.table.Holder {
		s.table.Streak, s.table.StreakFrom = 0, 0
	}
	s.table.Holder, s.table.Challenger = id, ""
}

func (s *step) enter(phase view.Phase) {
	s.table.Phase = phase
	if phase == view.Waiting || phase == view.Picking {
		s.table.Game = game{}
	}
	s.live.clock, s.live.pause = timer{}, timer{}
	s.live.awaitingBoth, s.live.pauseRequest, s.live.picked = "", "", ""
}

func (s *State) otherSeat(id string) string {
	if id == s.table.Holder {
		return s.table.Challenger
	}
	return s.table.Holder
}

func (s *step) stand(id string) error {
	switch {
	case !s.seated(id):
		return refusal.NotSeated
	case s.computerPlaying():
		s.putAway()
	default:
		s.vacate(id, view.ByLeaving)
	}
	return nil
}

// vacate empties a member's seat, if they have one. In a game between people
// that is a loss, for the reason given.
func (s *step) vacate(id string, reason view.Reason) {
	switch {
	case !s.seated(id):
	case s.peoplePlaying():
		side, _ := s.table.Game.sideOf(id)
		s.lose(side, reason)
	case s.computerPlaying():
		s.clearBoard()
	case s.table.Phase == view.Picking:
		s.seatAlone(s.otherSeat(id))
		s.enter(view.Waiting)
	default:
		s.seatAlone("")
	}
}

func (s *step) clearBoard() {
	s.seatAlone("")
	s.enter(view.Waiting)
}

func (s *step) pick(id, sideName string) error {
	side, err := parseSide(sideName)
	switch {
	case err != nil:
		return err
	case s.table.Phase != view.Picking:
		return refusal.WrongPhase
	case id != s.table.Challenger:
		return refusal.NotChallenger
	}
	s.live.picked = side.String()
	return nil
}

// settlePick starts no game against a holder who is away: their seat is to be
// emptied with no loss, not lost a few seconds into a game that they never saw.
func (s *step) settlePick() {
	if side, err := engine.ParseSide(s.live.picked); err == nil && s.present(s.table.Holder) {
		s.startGame(side)
	}
}

func (s *step) pickRanOut() { s.startGame(engine.Bakri) }

func parseSide(name string) (engine.Side, error) {
	side, err := engine.ParseSide(name)
	if err != nil {
		return side, fmt.Errorf(`%w: "side" is "bagh" or "bakri"`, refusal.BadRequest)
	}
	return side, nil
}
