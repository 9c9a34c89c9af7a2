package party

import (
	"fmt"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// line is the main board's ordinary format: the winner stays, and the head of the line challenges.
type line struct {
	Phase      view.Phase `json:"phase"`
	Holder     string     `json:"holder"`
	Challenger string     `json:"challenger"`
	Queue      []string   `json:"queue,omitempty"`
	// Unlined says that the holder sat down only to play the computer, and so has no place to keep.
	Unlined bool `json:"unlined,omitempty"`
	// Streak counts the holder's wins, the first of which was game number StreakFrom.
	Streak     int `json:"streak,omitempty"`
	StreakFrom int `json:"streakFrom,omitempty"`
}

// call is the wait for an absent head of the line. It lasts until both seats
// are full, so being passed over for both is one missed call, not two.
type call struct {
	member string
	clock  timer.Timer
	missed bool
}

// seated reports whether someone has a seat at the main board.
func (s *State) seated(id string) bool {
	return id != "" && (id == s.play.Holder || id == s.play.Challenger)
}

func (s *State) queued(id string) bool { return slices.Contains(s.play.Queue, id) }

func (s *step) queue(o order) error {
	switch id := o.actor; {
	case s.seated(id) && s.play.Challenger != "":
		return refusal.AlreadySeated
	case s.seated(id):
		// A holder's "Play again" asks for what they have already.
		s.play.Unlined = false
	case s.busyElsewhere(id):
		return refusal.PhoneBusy
	case !s.queued(id):
		s.member(id).MissedCall = false
		s.play.Queue = append(s.play.Queue, id)
	}
	return nil
}

func (s *step) unqueue(id string) {
	s.play.Queue = slices.DeleteFunc(s.play.Queue, func(queued string) bool { return queued == id })
}

// moveInLine puts someone at a place in the line, counted from 1.
func (s *step) moveInLine(o order) error {
	was := slices.Index(s.play.Queue, o.Player)
	if was < 0 || o.Number < 1 {
		return refusal.BadTarget
	}
	s.unqueue(o.Player)
	place := min(o.Number-1, len(s.play.Queue))
	s.play.Queue = slices.Insert(s.play.Queue, place, o.Player)
	if place > was && o.Player != o.actor {
		s.tell(o.Player, people.News{Code: view.NewsMovedBack, Other: o.actor})
	}
	return nil
}

// waiting is the line less those whose phones are taken up with a side game or
// its result. They are passed over, and keep their places, as all do while the room plays another way.
func (s *State) waiting() []string {
	if s.format() != nil || s.lastGameBegun() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.play.Queue), func(id string) bool {
		return slices.ContainsFunc(s.play.Side, func(m match) bool {
			return (m.Game.Live() || m.freshResult()) && s.playedOnPhone(&m, id)
		})
	})
}

// settleLine fills empty seats, once the last result has had its time.
func (s *step) settleLine() {
	for _, id := range [...]string{s.play.Holder, s.play.Challenger} {
		if m := s.member(id); m != nil && (m.hold.Expired() || s.play.Phase != view.Playing && s.busyElsewhere(id)) {
			s.notify(view.NoticeSeatEmptied, id, "")
			s.tell(id, people.News{Code: view.NewsSeatEmptied})
			s.leaveMainSeat(id)
		}
	}
	s.makeWayForPeople()
	// A team game's result stays for as long as the return game is offered.
	if s.play.Phase == view.Ended && s.play.Main.shown.Expired() && s.play.Teams.Stage != view.StageOver && (s.play.Holder == "" || len(s.waiting()) > 0) {
		s.enter(view.Waiting)
	}
	for s.play.Phase == view.Waiting {
		next := s.nextToSit()
		if next == "" {
			break
		}
		s.sit(next)
	}
	if s.play.Phase != view.Waiting {
		s.live.call = call{}
	}
	s.settlePick()
	s.keepLineTimers()
}

func (s *step) keepLineTimers() {
	asleep := !s.live.woken
	for i := range s.roster {
		m := &s.roster[i]
		held := s.seated(m.ID) && !m.present && s.play.Phase != view.Playing
		m.hold.Keep(s.Now, s.Times.Hold, held, held && (asleep || s.seat(m.ID).HoldWaits))
	}
	called := s.live.call.member
	s.live.call.clock.Keep(s.Now, s.Times.Call, called != "", asleep || s.settingUpMic(called))
	both := s.present(s.play.Holder) && s.present(s.play.Challenger)
	s.live.pick.Keep(s.Now, s.Times.Pick, s.play.Phase == view.Picking, !both || s.settingUpMic(s.play.Challenger))
}

// nextToSit is the head of the line or, once they have been called in vain,
// the first behind them who is present. It is empty if the seat has to wait.
func (s *step) nextToSit() string {
	waiting := s.waiting()
	if len(waiting) == 0 {
		s.live.call = call{}
		return ""
	}
	head := waiting[0]
	if s.ready(head) {
		s.live.call = call{}
		return head
	}
	if s.live.call.member != head {
		s.live.call = call{member: head}
	}
	behind := slices.IndexFunc(waiting, s.ready)
	if !s.live.call.clock.Expired() || behind < 0 {
		return ""
	}
	if !s.live.call.missed {
		s.live.call.missed = true
		s.missCall(s.member(head))
	}
	return waiting[behind]
}

func (s *step) missCall(m *member) {
	if m.MissedCall {
		s.unqueue(m.ID)
		s.notify(view.NoticeLostPlace, m.ID, "")
		s.tell(m.ID, people.News{Code: view.NewsLostPlace})
	} else {
		s.notify(view.NoticeMissedCall, m.ID, "")
		s.tell(m.ID, people.News{Code: view.NewsMissedCall})
	}
	m.MissedCall = !m.MissedCall
}

func (s *step) sit(id string) {
	s.unqueue(id)
	s.withdrawAsk(id)
	m := s.member(id)
	m.MissedCall, m.formerLender = false, ""
	if s.play.Holder == "" {
		s.seatAlone(id)
		return
	}
	s.play.Challenger, s.play.Unlined = id, false
	s.enter(view.Picking)
}

// seatAlone leaves one member, or nobody, at the main board. A streak ends with the seat.
func (s *step) seatAlone(id string) {
	if id != s.play.Holder {
		s.play.Streak, s.play.StreakFrom, s.play.Unlined = 0, 0, false
	}
	s.play.Holder, s.play.Challenger = id, ""
}

func (s *step) enter(phase view.Phase) {
	s.play.Phase = phase
	if phase == view.Waiting || phase == view.Picking {
		s.play.Main = match{}
	}
	s.live.pick, s.live.picked = timer.Timer{}, ""
}

func (s *State) otherSeat(id string) string {
	if id == s.play.Holder {
		return s.play.Challenger
	}
	return s.play.Holder
}

// leaveMainSeat empties a member's seat, if they have one and no game is being played from it.
func (s *step) leaveMainSeat(id string) {
	switch {
	case !s.seated(id):
	case s.play.Phase == view.Picking:
		s.seatAlone(s.otherSeat(id))
		s.enter(view.Waiting)
	default:
		s.seatAlone("")
	}
}

// stepAside frees the holder's seat, and leaves them first in line if it was theirs by the line.
func (s *step) stepAside() {
	if !s.play.Unlined && s.listed(s.play.Holder) && !s.queued(s.play.Holder) {
		s.play.Queue = slices.Insert(s.play.Queue, 0, s.play.Holder)
	}
	s.seatAlone("")
}

func (s *step) clearMain() {
	s.seatAlone("")
	s.enter(view.Waiting)
}

// winnerStays hears the main board's result. After a draw, or a computer game, the holder stays.
func (s *step) winnerStays(record Record) {
	if winner := record.Winner(); winner != "" && record.Level == "" {
		s.seatAlone(winner)
		if s.play.Streak++; s.play.StreakFrom == 0 {
			s.play.StreakFrom = record.Result.Number
		}
	}
	s.seatAlone(s.play.Holder)
	s.enter(view.Ended)
}

func (s *State) inStreak(record Record) bool {
	return record.Level == "" && !record.SideGame && record.Winner() == s.play.Holder &&
		s.play.StreakFrom > 0 && record.Result.Number >= s.play.StreakFrom
}

func (s *step) pick(o order) error {
	side, err := parseSide(o.Side)
	switch {
	case err != nil:
		return err
	case s.play.Phase != view.Picking:
		return refusal.WrongPhase
	case o.actor != s.play.Challenger:
		return refusal.NotChallenger
	}
	s.live.picked = side.String()
	return nil
}

// settlePick starts no game against a holder who is away: their seat is to be
// emptied with no loss, not lost a few seconds into a game that they never saw.
func (s *step) settlePick() {
	if s.live.pick.Expired() {
		s.live.picked = engine.Bakri.String()
		if s.people.View(s.play.Challenger).Little {
			s.live.picked = engine.Bagh.String()
		}
	}
	if side, err := engine.ParseSide(s.live.picked); err == nil && s.present(s.play.Holder) {
		s.startMain(board.Game{Players: seating(s.play.Challenger, side, s.play.Holder)})
		s.play.Cup.finalBegins(s.play.Main.Game)
	}
}

func (s *step) startMain(game board.Game) {
	s.enter(view.Playing)
	s.play.Main = s.begin(game)
}

// seating gives one player a side, and the other the other.
func seating(id string, side engine.Side, opponent string) (players view.BySide[string]) {
	*players.Of(side), *players.Of(side.Other()) = id, opponent
	return players
}

func parseSide(name string) (engine.Side, error) {
	side, err := engine.ParseSide(name)
	if err != nil {
		return side, fmt.Errorf(`%w: "side" is "bagh" or "bakri"`, refusal.BadRequest)
	}
	return side, nil
}
