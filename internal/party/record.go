package party

import (
	"iter"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Record is a finished game, as it is saved. It names people by id alone, so
// renaming, merging or deleting someone rewrites no game.
type Record struct {
	ID      string              `json:"id"`
	Evening int                 `json:"evening"`
	Ended   time.Time           `json:"ended,omitzero"`
	Players view.BySide[string] `json:"players"`
	Level   string              `json:"level,omitempty"`
	// Moves stay text until they are needed, since the standings read every record.
	Moves string `json:"moves"`
	// Captured leaves out goats that were given as a head start.
	Captured int    `json:"captured"`
	Result   Result `json:"result"`
	// SideGame says that it was not played on the main board.
	SideGame  bool            `json:"side,omitempty"`
	HeadStart board.HeadStart `json:"headStart,omitzero"`
	// Voters share the points of a team game, whose Players are the teams.
	Voters    *view.BySide[[]string] `json:"voters,omitempty"`
	TeamNames view.BySide[string]    `json:"teamNames,omitzero"`
	// Sahi names an onlooker for each right guess.
	Sahi []string `json:"sahi,omitempty"`
}

// Result is how a game ended and what it was worth, as it is saved.
type Result struct {
	Winner string           `json:"winner"`
	Reason view.Reason      `json:"reason"`
	Points view.BySide[int] `json:"points"`
	Number int              `json:"number"`
	Struck bool             `json:"struck,omitempty"`
	Void   bool             `json:"void,omitempty"`
	Star   bool             `json:"star,omitempty"`
}

func (s *step) record(m *match) Record {
	g := &m.Game
	r := Record{
		ID: g.ID, Evening: s.play.Evening, Ended: s.savedDate(), Players: g.Players, Level: g.Level, Moves: g.Moves.String(),
		Captured: g.Captures(), Result: m.Result, SideGame: !s.isMain(m), HeadStart: g.HeadStart, Sahi: m.Sahi.all(),
	}
	if view.IsTeam(g.Players.Bagh) {
		r.Voters = &view.BySide[[]string]{Bagh: s.scorers(g.Players.Bagh), Bakri: s.scorers(g.Players.Bakri)}
		r.TeamNames = s.play.Teams.Names
	}
	return r
}

// scorers yields everyone who has a share in the result, with their side.
func (r Record) scorers() iter.Seq2[engine.Side, string] {
	return func(yield func(engine.Side, string) bool) {
		for _, side := range view.Sides() {
			ids := []string{*r.Players.Of(side)}
			if r.Voters != nil {
				ids = *r.Voters.Of(side)
			}
			for _, id := range ids {
				if !yield(side, id) {
					return
				}
			}
		}
	}
}

// plies counts the moves without playing them.
func (r Record) plies() int { return len(strings.Fields(r.Moves[strings.Index(r.Moves, ":")+1:])) }

// Winner is the winning player's id, or empty for a draw.
func (r Record) Winner() string {
	side, err := engine.ParseSide(r.Result.Winner)
	if err != nil {
		return ""
	}
	return *r.Players.Of(side)
}

// Game plays the record's moves through.
func (r Record) Game() (engine.Game, error) {
	var moves board.History
	err := moves.UnmarshalText([]byte(r.Moves))
	return moves.Game, err
}

// Current is the record under the ids that its players have now.
func (s *State) Current(r Record) Record {
	current := func(ids []string) (now []string) {
		for _, id := range ids {
			now = append(now, s.people.View(id).ID)
		}
		return now
	}
	r.Players, r.Sahi = s.currentIDs(r.Players), current(r.Sahi)
	if r.Voters != nil {
		r.Voters = &view.BySide[[]string]{Bagh: current(r.Voters.Bagh), Bakri: current(r.Voters.Bakri)}
	}
	return r
}

func (s *State) currentIDs(players view.BySide[string]) view.BySide[string] {
	return view.BySide[string]{Bagh: s.people.View(players.Bagh).ID, Bakri: s.people.View(players.Bakri).ID}
}

// PastGame is the record with its players' names as they are now.
func (s *State) PastGame(r Record) view.PastGame {
	past := view.PastGame{
		ID:       r.ID,
		Evening:  r.Evening,
		Ended:    r.Ended,
		Bagh:     s.people.View(r.Players.Bagh),
		Bakri:    s.people.View(r.Players.Bakri),
		Level:    r.Level,
		Plies:    r.plies(),
		Retry:    r.HeadStart.Steps == 0 && strings.Contains(r.Moves, ":"),
		Captured: r.Captured,
		Result:   view.Result(r.Result),
	}
	if r.HeadStart.Steps > 0 {
		game, _ := r.Game() // One that cannot be read is refused when it is opened.
		past.HeadStart = r.HeadStart.View(board.History{Game: game})
	}
	if r.Voters != nil {
		past.Bagh.Name, past.Bakri.Name = r.TeamNames.Bagh, r.TeamNames.Bakri
		past.Teams = &view.BySide[[]view.Person]{Bagh: s.viewAll(r.Voters.Bagh), Bakri: s.viewAll(r.Voters.Bakri)}
	}
	return past
}
