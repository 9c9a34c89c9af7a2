package party

import "github.com/mandlibox/mandlibox/internal/view"

// moveOutForPeople counts someone with a locked phone as waiting, so long as one of those waiting is present.
func (s *step) moveOutForPeople() {
	if s.computerPlaying() && len(s.table.Queue) >= 2 && s.anyoneInQueuePresent() {
		s.moveOut(view.NoticeGameMoved)
	}
}

// putAway keeps a computer game for later. In the player's own room it can stay where it is.
func (s *step) putAway() {
	if s.table.MadeFor == s.table.Holder && len(s.table.Queue) == 0 {
		s.tell(view.NoticeGameKept, s.table.Holder, s.table.Code)
		return
	}
	s.moveOut(view.NoticeGameKept)
}

func (s *step) moveOut(told view.NoticeCode) {
	player := s.member(s.table.Holder)
	own := New(s.SpareCode, s.random().Uint64())
	if lender := s.member(player.GuestOf); lender != nil {
		own.roster = append(own.roster, lender.inNewRoom())
	}
	own.roster = append(own.roster, player.inNewRoom())
	if first := own.roster[0]; !first.isGuest() {
		own.table.Host = first.ID
	}
	own.table.MadeFor = player.ID
	own.table.Phase, own.table.Game = view.Playing, s.table.Game
	own.table.Holder, own.table.Challenger = player.ID, view.ComputerID

	s.effects.MovedOut = &own
	player.OwnRoom = s.SpareCode
	s.clearBoard()
	s.tell(told, player.ID, s.SpareCode)
}

func (m *member) inNewRoom() member {
	return member{person: person{ID: m.ID, Name: m.Name, Browser: m.Browser, GuestOf: m.GuestOf}, nameKey: m.nameKey}
}
