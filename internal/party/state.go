// Package party is one room as a pure state machine: a state, an input and the
// time go into Step, and a new state and its effects come out. It has no clock,
// goroutine or I/O of its own, and its randomness is seeded.
package party

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// HomeCode is the code of the standing room that the box's own QR code leads to.
const HomeCode = "HOME"

// State is a room at one moment. It is a value: Step never changes the State
// that it is called on, so an old one can be read from any goroutine.
type State struct {
	table  table
	roster []member
	live   live
}

// table is what a room saves, apart from its people.
type table struct {
	Code string `json:"code"`
	// Seed and Draws are the room's randomness, and how much of it is used.
	Seed  uint64 `json:"seed,string"`
	Draws uint64 `json:"draws"`

	// MadeFor is the member whose computer game moved here, if that is how the room began.
	MadeFor string `json:"madeFor,omitempty"`

	Phase      view.Phase `json:"phase"`
	Host       string     `json:"host"`
	Holder     string     `json:"holder"`
	Challenger string     `json:"challenger"`
	Queue      []string   `json:"queue,omitempty"`
	Game       game       `json:"game,omitzero"`
	// Streak counts the holder's wins, the first of which was game number StreakFrom.
	Streak     int `json:"streak,omitempty"`
	StreakFrom int `json:"streakFrom,omitempty"`
	// Finished is the number of the last finished game.
	Finished int `json:"finished"`

	Mode        view.Mode `json:"mode"`
	MoveSeconds int       `json:"moveSeconds"`
	Advice      bool      `json:"advice"`
	TVVoice     bool      `json:"tvVoice,omitempty"`

	Evening int `json:"evening"`
	// EveningPlayed says that a game has finished in this evening.
	EveningPlayed bool `json:"eveningPlayed,omitempty"`
	// ActiveAt is when someone last did something, or zero if the date was not known.
	ActiveAt time.Time `json:"activeAt,omitzero"`

	// Receipts name the latest commands that changed what is saved, so that one
	// sent again after a restart is not done again.
	Receipts []string `json:"receipts,omitempty"`
}

// live is what a restart forgets. Its zero value is a room with everyone away
// and every countdown about to begin afresh.
type live struct {
	// online has each browser with an open stream. It is replaced, never changed in place.
	online map[string]bool

	// clock times the phase: the pick, the move or the result.
	clock    timer
	hostAway timer
	idle     timer
	// active says that someone has done something since the box started.
	active bool

	// waking keeps seats and results as they were after a restart, until somebody is back.
	waking timer
	woken  bool
	// picked is a side chosen while the holder was away.
	picked string

	// awaitingBoth is why the game waits for both players, if it does.
	awaitingBoth view.PauseReason
	pause        timer
	pauseRequest string

	call    call
	claims  []claim
	notices []notice
	// serial numbers claims and notices.
	serial int

	review      *view.ShownReview
	reviewShown timer
}

// New makes an empty room.
func New(code string, seed uint64) State {
	return State{table: table{
		Code:        code,
		Seed:        seed,
		Phase:       view.Waiting,
		Mode:        view.Saath,
		MoveSeconds: view.DefaultMoveSeconds,
		Advice:      true,
		Evening:     1,
	}}
}

// Code names the room.
func (s *State) Code() string { return s.table.Code }

// Busy reports whether there is something to watch: a pick, a game that someone
// is at, a fresh result, or a call for the next challenger.
func (s *State) Busy() bool {
	watched := s.present(s.table.Holder) || s.present(s.table.Challenger)
	switch s.table.Phase {
	case view.Picking, view.Playing:
		return watched
	case view.Ended:
		if !s.live.clock.expired {
			return s.AnyonePresent()
		}
	}
	return watched && s.live.call.clock.running || s.live.review != nil
}

// HasPoints reports whether deleting the room would lose anybody's points, or a
// game that may yet give some.
func (s *State) HasPoints() bool {
	return s.peoplePlaying() || slices.ContainsFunc(s.roster, func(m member) bool { return m.Scored })
}

// HasPastGames reports whether any game has finished here.
func (s *State) HasPastGames() bool { return s.table.Finished > 0 }

// HasGame reports whether a game is in progress.
func (s *State) HasGame() bool { return s.table.Phase == view.Playing }

func (s State) clone() State {
	s.roster = slices.Clone(s.roster)
	s.table.Queue = slices.Clone(s.table.Queue)
	s.live.claims = slices.Clone(s.live.claims)
	s.live.notices = slices.Clone(s.live.notices)
	return s
}

func (s *State) random() *rand.Rand {
	s.table.Draws++
	return rand.New(rand.NewPCG(s.table.Seed, s.table.Draws))
}

// newID makes a public id. At 50 bits, two never meet in a room's lifetime.
func (s *State) newID() string {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	random := s.random()
	id := make([]byte, 10)
	for i := range id {
		id[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(id)
}
