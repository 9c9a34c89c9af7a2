package party

import (
	"cmp"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// keptChampions is as many as an idle TV shows. The standings have them all.
const keptChampions = 5

// closing is how evenings end.
type closing struct {
	LastGame lastGame `json:"lastGame,omitempty"`
	// Finale is the evening that the host has finished, until another game begins.
	Finale int `json:"finale,omitempty"`
	// Champions are latest first. The slice is replaced, never changed in place.
	Champions []champions `json:"champions,omitempty"`
}

type lastGame int

const (
	lastGameToCome lastGame = iota + 1
	lastGameOn
)

type champions struct {
	Evening int       `json:"evening"`
	Date    time.Time `json:"date,omitzero"`
	IDs     []string  `json:"ids"`
	Points  int       `json:"points"`
}

// lastGameBegun reports whether nobody more may sit down.
func (s *State) lastGameBegun() bool { return s.play.LastGame == lastGameOn }

func (s *step) callLastGame(o order) error {
	switch {
	case !*o.On:
		s.play.LastGame = 0
	case s.play.LastGame != 0:
	case s.findMatch((*match).betweenPeople) != nil || s.format() != nil:
		s.play.LastGame = lastGameOn
	default:
		s.play.LastGame = lastGameToCome
	}
	return nil
}

// gameBegins is told of each game between people.
func (s *step) gameBegins() {
	if s.play.LastGame == lastGameToCome {
		s.play.LastGame = lastGameOn
	}
	s.play.Finale, s.live.finale, s.play.Cup.Celebrating = 0, nil, false
}

// settleClosing ends the evening once the last game's result has had its time.
func (s *step) settleClosing() {
	toWatch := func(m *match) bool { return m.betweenPeople() || m.freshResult() }
	if s.lastGameBegun() && s.format() == nil && s.play.Phase != view.Picking && s.findMatch(toWatch) == nil {
		s.endEvening()
	}
}

// endEvening puts away the games that are left, and has the evening celebrated.
func (s *step) endEvening() {
	s.endFormat()
	s.putAwayGames((*match).betweenPeople)
	ended, played := s.play.Evening, s.play.EveningPlayed
	finale, shown := s.play.Finale, s.live.finale
	s.openEvening()
	if played {
		s.play.Finale = ended
	} else {
		s.play.Finale, s.live.finale = finale, shown
	}
}

func (s *step) keepChampions() {
	top := champions{Evening: s.play.Evening, Date: s.play.ActiveAt}
	for i := range s.roster {
		switch m := &s.roster[i]; {
		case m.EveningPoints > top.Points:
			top.IDs, top.Points = []string{m.ID}, m.EveningPoints
		case m.EveningPoints == top.Points:
			top.IDs = append(top.IDs, m.ID)
		}
	}
	if top.Points > 0 {
		s.play.Champions = slices.Concat([]champions{top}, s.play.Champions[:min(len(s.play.Champions), keptChampions-1)])
	}
}

func (s *State) championsView() (lines []view.EveningLine) {
	for _, c := range s.play.Champions {
		if named := s.viewAll(c.IDs); len(named) > 0 {
			lines = append(lines, view.EveningLine{Number: c.Evening, Date: c.Date, Champions: named, Points: c.Points})
		}
	}
	return lines
}

// WantsEvening is the number of an evening that the room needs added up, or 0.
func (s *State) WantsEvening() int {
	if s.live.finale != nil {
		return s.live.amended
	}
	return cmp.Or(s.live.amended, s.play.Finale)
}

// AddedUp is the evening that the room wanted.
type AddedUp struct{ Evening view.Evening }

func (a AddedUp) apply(s *step) error {
	number := a.Evening.Number
	if s.play.Finale == number {
		s.live.finale = &a.Evening
	}
	if s.live.amended != number {
		return nil
	}
	s.live.amended, s.play.Champions = 0, slices.Clone(s.play.Champions)
	if i := slices.IndexFunc(s.play.Champions, func(c champions) bool { return c.Evening == number }); i >= 0 {
		top := &s.play.Champions[i]
		top.IDs, top.Points = nil, a.Evening.Points
		for _, champion := range a.Evening.Champions {
			top.IDs = append(top.IDs, champion.ID)
		}
	}
	return nil
}
