// Package party is one room as a pure state machine: a state, an input and the
// time go into Step, and a new state and its effects come out. It has no clock,
// goroutine or I/O of its own, and its randomness is seeded.
//
// A room has people (package people) and boards (package board). Its formats
// decide who sits where: ordinarily line.go for the main board and sidegames.go
// for the rest, or else the one that the host has chosen (format.go).
package party

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
)

// HomeCode is the code of the standing room that the box's own QR code leads to.
const HomeCode = "HOME"

// State is a room at one moment. It is a value: Step never changes the State
// that it is called on, so an old one can be read from any goroutine.
type State struct {
	play   play
	roster []member
	live   live
	// people are the box's, as they stood after the room's last step.
	people *people.Directory
}

// play is what a room saves, apart from its roster.
type play struct {
	Code string `json:"code"`
	// Seed and Draws are the room's randomness, and how much of it is used.
	Seed  uint64 `json:"seed,string"`
	Draws uint64 `json:"draws"`
	Host  string `json:"host"`

	line
	// Main has a game while the phase is Playing or Ended.
	Main  match   `json:"main,omitzero"`
	Side  []match `json:"side,omitempty"`
	Asks  []ask   `json:"asks,omitempty"`
	Teams teams   `json:"teams,omitzero"`
	Cup   cup     `json:"cup,omitzero"`
	closing
	// Finished is the number of the last finished game.
	Finished int `json:"finished"`
	// Total is the sum of the roster's points. It shows up a roster that has come from an older backup.
	Total int `json:"total,omitempty"`

	Mode        view.Mode `json:"mode"`
	MoveSeconds int       `json:"moveSeconds"`
	Advice      bool      `json:"advice"`
	TVVoice     bool      `json:"tvVoice,omitempty"`
	OnTV        bool      `json:"onTv,omitempty"`
	// TVQuieter is how many steps the TV's sound is below full.
	TVQuieter  int    `json:"tvQuieter,omitempty"`
	TVLanguage string `json:"tvLanguage,omitempty"`

	Evening int `json:"evening"`
	// EveningPlayed says that a game has finished in this evening.
	EveningPlayed bool `json:"eveningPlayed,omitempty"`
	// ActiveAt is when someone last did something, or zero if the date was not known.
	ActiveAt time.Time `json:"activeAt,omitzero"`
	// Calendar is kept by the home room alone.
	Calendar puzzle.Calendar `json:"calendar,omitzero"`

	// Receipts name the latest commands that changed what is saved, so that one
	// sent again after a restart is not done again.
	Receipts []string `json:"receipts,omitempty"`
}

// live is what a restart forgets. Its zero value is a room with everyone away
// and every countdown about to begin afresh.
type live struct {
	// online has each phone with an open stream. It is replaced, never changed in place.
	online map[string]bool
	// matchedTo is the directory that the roster was last brought into line with.
	matchedTo *people.Directory
	behind    bool

	// waking keeps seats and results as they were after a restart, until somebody is back.
	waking timer.Timer
	woken  bool

	pick timer.Timer
	// picked is a side chosen while the holder was away.
	picked   string
	call     call
	hostAway timer.Timer
	evening  eveningClock
	// stage times the stage of a cup or a team game, drag the games that it is waiting for, and rollCall the people.
	stage, drag, rollCall timer.Timer
	finale                *view.Evening
	// amended is a past evening whose champions may have changed.
	amended int

	claims  []claim
	notices []notice
	// serial numbers claims and notices.
	serial int

	review      *view.ShownReview
	reviewShown timer.Timer
	// tvShows and tvChoices are view.TV's counts.
	tvShows, tvChoices int
	lesson             lesson
}

// New makes an empty room.
func New(code string, seed uint64, everyone *people.Directory) State {
	return State{people: everyone, play: play{
		Code:        code,
		Seed:        seed,
		line:        line{Phase: view.Waiting},
		Mode:        view.Saath,
		MoveSeconds: view.DefaultMoveSeconds,
		Advice:      true,
		Evening:     1,
	}}
}

// Code names the room.
func (s *State) Code() string { return s.play.Code }

// People is the directory that the room last saw or made.
func (s *State) People() *people.Directory { return s.people }

// Among is the room with a later directory, to be read and not stepped.
func (s State) Among(everyone *people.Directory) State {
	s.people = everyone
	return s
}

// HasPoints reports whether deleting the room would lose anybody's points, or a
// game that may yet give some.
func (s *State) HasPoints() bool {
	return s.findMatch((*match).betweenPeople) != nil || s.find(func(m *member) bool { return m.Scored }) != nil
}

// ActiveAt is when someone last did something here, or zero if the date was not known.
func (s *State) ActiveAt() time.Time { return s.play.ActiveAt }

func (s State) clone() State {
	s.play, s.roster = s.play.clone(), slices.Clone(s.roster)
	s.live.claims, s.live.notices = slices.Clone(s.live.claims), slices.Clone(s.live.notices)
	return s
}

// clone copies the slices that a step changes in place.
func (p play) clone() play {
	p.Queue, p.Side, p.Asks = slices.Clone(p.Queue), slices.Clone(p.Side), slices.Clone(p.Asks)
	p.Teams.Members, p.Teams.Votes = slices.Clone(p.Teams.Members), slices.Clone(p.Teams.Votes)
	p.Cup.Entrants, p.Cup.Games = slices.Clone(p.Cup.Entrants), slices.Clone(p.Cup.Games)
	return p
}

func (s *State) random() *rand.Rand {
	s.play.Draws++
	return rand.New(rand.NewPCG(s.play.Seed, s.play.Draws))
}

func (s *State) newID() string { return NewID(s.random()) }

// NewID makes a public id. At 50 bits, two never meet in a box's lifetime.
func NewID(random *rand.Rand) string {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	id := make([]byte, 10)
	for i := range id {
		id[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(id)
}
