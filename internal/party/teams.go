package party

import (
	"cmp"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// teams is the format in which the whole room plays one game on the main board.
type teams struct {
	Stage view.Stage `json:"stage"`
	// Seats are the two teams' ids, by side, and Names their names.
	Seats   view.BySide[string] `json:"seats"`
	Names   view.BySide[string] `json:"names,omitzero"`
	Members []teamMember        `json:"members"`
	// Votes are earliest first.
	Votes    []vote      `json:"votes,omitempty"`
	LastVote []voteCount `json:"lastVote,omitempty"`
}

type teamMember struct {
	ID   string `json:"id"`
	Team string `json:"team"`
	// Voted says that they have voted for a move in this game, and so share its points.
	Voted bool `json:"voted,omitempty"`
}

func (t *teams) member(id string) *teamMember {
	if i := slices.IndexFunc(t.Members, func(m teamMember) bool { return m.ID == id }); i >= 0 {
		return &t.Members[i]
	}
	return nil
}

func (t *teams) teamOf(id string) string {
	if m := t.member(id); m != nil {
		return m.Team
	}
	return ""
}

func (t *teams) members(team string) []string {
	ids := []string{}
	for _, m := range t.Members {
		if m.Team == team {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// scorers are those who share a seat's points.
func (s *State) scorers(seat string) []string {
	return slices.DeleteFunc(s.occupants(seat), func(id string) bool { return view.IsTeam(seat) && !s.play.Teams.member(id).Voted })
}

func (t *teams) leave(id string) {
	t.Members = slices.DeleteFunc(t.Members, func(m teamMember) bool { return m.ID == id })
	t.Votes = slices.DeleteFunc(t.Votes, func(v vote) bool { return v.Player == id })
}

func (t *teams) eachID(visit func(*string)) {
	for i := range t.Members {
		visit(&t.Members[i].ID)
	}
	for i := range t.Votes {
		visit(&t.Votes[i].Player)
	}
}

func (s *step) startTeams(order) error {
	if err := s.beginFormat(2); err != nil {
		return err
	}
	s.play.Teams = teams{Stage: view.StageGathering, Seats: view.BySide[string]{Bagh: view.TeamOne, Bakri: view.TeamTwo}}
	s.deal()
	return nil
}

// deal makes the teams as cards are dealt: in order of points, with each phone's people together, to the smaller team.
func (s *step) deal() {
	s.play.Teams.Members = nil
	dealt := slices.DeleteFunc(slices.Clone(s.roster), func(m member) bool { return !m.takingPart() })
	random := s.random()
	random.Shuffle(len(dealt), func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
	slices.SortStableFunc(dealt, func(a, b member) int {
		return cmp.Or(s.guestsOf(s.phoneOwner(b.ID))-s.guestsOf(s.phoneOwner(a.ID)), b.Points-a.Points)
	})
	for _, m := range dealt {
		s.dealIn(m.ID, (len(dealt)+1)/2)
	}
}

// dealIn puts someone in the smaller team, or the weaker. They go with whoever shares their phone, up to a team of most.
func (s *step) dealIn(id string, most int) {
	t := &s.play.Teams
	weight := func(team string) (size, points int) {
		for _, other := range t.members(team) {
			if m := s.member(other); m != nil && m.listed() {
				size, points = size+1, points+m.Points
			}
		}
		return size, points
	}
	oneSize, onePoints := weight(view.TeamOne)
	twoSize, twoPoints := weight(view.TeamTwo)
	team := view.TeamOne
	if cmp.Or(oneSize-twoSize, onePoints-twoPoints) > 0 {
		team = view.TeamTwo
	}
	if i := slices.IndexFunc(t.Members, func(m teamMember) bool { return s.samePhone(id, m.ID) }); i >= 0 {
		if size, _ := weight(t.Members[i].Team); size < most {
			team = t.Members[i].Team
		}
	}
	t.Members = append(t.Members, teamMember{ID: id, Team: team})
}

func (t *teams) settle(s *step) {
	for _, m := range slices.Clone(t.Members) {
		// One who has voted stays, for their share of the points.
		if there := s.member(m.ID); there == nil || there.Removed || !m.Voted && (!there.listed() || there.SitsOut) {
			t.leave(m.ID)
		}
	}
	for i := range s.roster {
		m := &s.roster[i]
		if !m.takingPart() || t.member(m.ID) != nil {
			continue
		}
		if game := s.matchOnPhone(m.ID); game == nil || game.Game.Practice() || t.Stage == view.StageGathering {
			// A phone with someone in each team would see the votes of both.
			s.dealIn(m.ID, MaxPeople)
		}
	}
	if t.Stage == view.StageGathering && min(len(t.members(view.TeamOne)), len(t.members(view.TeamTwo))) == 0 && s.count((*member).takingPart) >= 2 {
		s.deal()
	}
	switch {
	case t.Stage == view.StageGathering && s.gathered() && s.present(view.TeamOne) && s.present(view.TeamTwo):
		t.Stage = view.StagePlaying
		s.seatBoth(t.Seats.Bagh, t.Seats.Bakri)
		s.startMain(board.Game{Players: t.Seats})
	case t.Stage == view.StagePlaying && s.play.Phase != view.Playing:
		t.Stage, t.Votes = view.StageOver, nil
	}
	if t.Stage == view.StagePlaying {
		for _, m := range t.Members {
			s.putAwayComputerGame(m.ID)
		}
	}
	s.live.stage.Keep(s.Now, s.Times.Offer, t.Stage == view.StageOver, !s.live.woken)
	if s.live.stage.Expired() || t.Stage == view.StageOver && s.lastGameBegun() {
		t.end(s)
	}
}

// end sets a game in progress aside.
func (t *teams) end(s *step) {
	if t.Stage == view.StagePlaying && s.play.Phase == view.Playing {
		for _, m := range t.Members {
			s.tell(m.ID, people.News{Code: view.NewsSetAside, Other: s.play.Host, Game: s.play.Main.Game.ID})
		}
		s.clearMain()
	}
	*t, s.live.stage = teams{}, timer.Timer{}
}

// teamsGetReady holds the first move's clock until someone votes, while the host names and arranges the teams.
func (s *State) teamsGetReady() bool {
	t := &s.play.Teams
	return t.Stage == view.StagePlaying && s.play.Main.Game.Moves.Ply() == 0 && len(t.Votes) == 0
}

func (s *step) returnGame(order) error {
	t := &s.play.Teams
	if t.Stage != view.StageOver {
		return refusal.WrongPhase
	}
	swap := func(b view.BySide[string]) view.BySide[string] {
		return view.BySide[string]{Bagh: b.Bakri, Bakri: b.Bagh}
	}
	*t = teams{Stage: view.StageGathering, Seats: swap(t.Seats), Names: swap(t.Names), Members: t.Members}
	for i := range t.Members {
		t.Members[i].Voted = false
	}
	s.enter(view.Waiting)
	return nil
}

func (s *State) teamSide(name string) (engine.Side, error) {
	if s.play.Teams.Stage == "" {
		return 0, refusal.WrongPhase
	}
	return parseSide(name)
}

func (s *step) nameTeam(o order) error {
	side, badSide := s.teamSide(o.Side)
	name, badName := names.Clean(o.Name)
	if err := cmp.Or(badSide, badName); err != nil {
		return err
	}
	*s.play.Teams.Names.Of(side) = name
	return nil
}

// moveToTeam refuses someone who has voted in this game, or who would leave their team empty.
func (s *step) moveToTeam(o order) error {
	t := &s.play.Teams
	side, err := s.teamSide(o.Side)
	switch m := t.member(o.Player); {
	case err != nil:
		return err
	case m == nil:
		return refusal.NoPlayer
	case m.Team == *t.Seats.Of(side):
	case m.Voted && t.Stage == view.StagePlaying || len(t.members(m.Team)) == 1:
		return refusal.BadTarget
	default:
		t.leave(o.Player)
		t.Members = append(t.Members, teamMember{ID: o.Player, Team: *t.Seats.Of(side)})
	}
	return nil
}

func (s *State) teamsView(now time.Duration) *view.Teams {
	t, main := &s.play.Teams, &s.play.Main
	if t.Stage == "" {
		return nil
	}
	listed := func(team string) []string {
		return slices.DeleteFunc(t.members(team), func(id string) bool { return !s.listed(id) })
	}
	v := &view.Teams{
		Bagh: listed(t.Seats.Bagh), Bakri: listed(t.Seats.Bakri), IDs: t.Seats, Names: t.Names, Stage: t.Stage,
		Clock: cmp.Or(s.live.drag.View(now), s.live.stage.View(now)), LastVote: []view.VoteCount{},
	}
	for _, count := range t.LastVote {
		v.LastVote = append(v.LastVote, view.VoteCount(count))
	}
	if t.Stage == view.StagePlaying {
		v.Holds = view.BySide[*view.Clock]{Bagh: main.Hold(engine.Bagh, now), Bakri: main.Hold(engine.Bakri, now)}
		_, v.Voted, v.Voters = s.countVotes()
	}
	return v
}
