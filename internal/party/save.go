package party

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Encode returns the two parts of the room that are saved, each nil if it is the
// same in since. A nil since gives both. They are apart because the play
// changes with every move, and the larger roster seldom.
func (s *State) Encode(since *State) (play, roster []byte, err error) {
	if since == nil || !s.play.same(&since.play) {
		if play, err = json.Marshal(&s.play); err != nil {
			return nil, nil, err
		}
	}
	if since == nil || !s.sameRoster(since) {
		memberships := make([]membership, len(s.roster))
		for i := range s.roster {
			memberships[i] = s.roster[i].membership
		}
		if roster, err = json.Marshal(memberships); err != nil {
			return nil, nil, err
		}
	}
	return play, roster, nil
}

// same leaves out timers, which are not saved.
func (p *play) same(other *play) bool {
	a, b := *p, *other
	// Games that share a history are ==, which spares DeepEqual a walk through every move.
	sameMatch := func(a, b match) bool {
		return a.ID == b.ID && a.Game == b.Game && a.Result == b.Result && a.Sahi == b.Sahi
	}
	sameAsk := func(a, b ask) bool { return a.From == b.From && a.To == b.To && a.Game == b.Game }
	if !sameMatch(a.Main, b.Main) || !slices.EqualFunc(a.Side, b.Side, sameMatch) ||
		!slices.EqualFunc(a.Asks, b.Asks, sameAsk) || !slices.Equal(a.Queue, b.Queue) {
		return false
	}
	a.Main, a.Side, a.Asks, a.Queue = b.Main, b.Side, b.Asks, b.Queue
	return reflect.DeepEqual(&a, &b)
}

func (s *State) sameRoster(other *State) bool {
	return slices.EqualFunc(s.roster, other.roster, func(a, b member) bool { return a.membership == b.membership })
}

// Decode brings a room back as a restart leaves it: everyone away, games paused,
// and a pick or a result about to be repeated. Its first Step starts its timers.
//
// After damage a part may be missing, or older than the others. The room is
// then made whole from what there is, and seed is for one that has lost its own.
func Decode(room saved.Room, seed uint64, everyone *people.Directory) (State, error) {
	s := New(room.Code, seed, everyone)
	var memberships []membership
	decode := func(part []byte, into any) error {
		if len(part) == 0 {
			return nil
		}
		return json.Unmarshal(part, into)
	}
	if err := errors.Join(decode(room.Table, &s.play), decode(room.Roster, &memberships)); err != nil {
		return State{}, fmt.Errorf("saved room %s: %w", room.Code, err)
	}
	for _, m := range memberships {
		s.roster = append(s.roster, member{membership: m})
	}
	s.eachPlace(func(id *string) {
		if *id == "" || *id == view.ComputerID || view.IsTeam(*id) {
			return
		}
		if s.member(*id) == nil {
			s.roster = append(s.roster, member{membership: membership{ID: *id}})
		}
		m := s.member(*id)
		m.Past, m.Left, m.Removed = false, false, false
	})
	s.live.behind = room.LastGame > s.play.Finished || s.play.Total > s.total()
	s.play.Finished = max(s.play.Finished, room.LastGame)
	for m := range s.matches() {
		m.Restarted()
	}
	return s, nil
}

func (s *State) total() (points int) {
	for i := range s.roster {
		points += s.roster[i].Points
	}
	return points
}

// Behind reports whether the room was read with points that are older than its games. It then needs a Recount.
func (s *State) Behind() bool { return s.live.behind }

// Recount gives back the points that the room's games add up to.
type Recount struct{ Records view.Records }

func (r Recount) apply(s *step) error {
	for _, line := range r.Records.AllTime {
		if s.member(line.ID) == nil {
			s.roster = append(s.roster, member{membership: membership{ID: line.ID, Past: true}})
		}
		m := s.member(line.ID)
		// Games may have been lost too.
		m.Points, m.Scored = max(m.Points, line.Points), true
	}
	for _, line := range r.Records.Tonight {
		m := s.member(line.ID)
		m.EveningPoints, s.play.EveningPlayed = max(m.EveningPoints, line.Points), true
	}
	s.live.behind, s.live.matchedTo = false, nil
	return nil
}
