package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// vote is a team member's choice: of a move, or else of a command for the team to send.
type vote struct {
	Player string `json:"player"`
	Choice string `json:"choice"`
	IsMove bool   `json:"isMove,omitempty"`
}

type voteCount struct {
	Move  engine.Move `json:"move"`
	Votes int         `json:"votes"`
}

// cast replaces a member's earlier vote of the same kind. The same vote again keeps its place.
func (t *teams) cast(v vote) {
	if !slices.Contains(t.Votes, v) {
		t.Votes = append(slices.DeleteFunc(t.Votes, func(old vote) bool { return old.Player == v.Player && old.IsMove == v.IsMove }), v)
	}
}

// moveOrVote moves for someone who has the seat to themselves, and votes for one of a team.
func (s *step) moveOrVote(o order) error {
	if o.match.Game.Has(o.actor) {
		return o.match.Move(o.side, *o.Ply, o.Move)
	}
	if err := o.match.CheckTurn(o.side, *o.Ply); err != nil {
		return err
	}
	move, err := o.match.LegalMove(*o.Ply, o.Move)
	if err != nil {
		return err
	}
	s.play.Teams.member(o.actor).Voted = true
	s.play.Teams.cast(vote{o.actor, move.String(), true})
	return nil
}

// decideOrPropose resigns, or offers or answers a draw, once most of those present in the seat have asked to.
// It is counted only as someone asks, so that a phone that locks never makes a majority of the rest.
func (s *step) decideOrPropose(o order) error {
	done := o.match.Board
	if err := decide(&done, o.side, o.Type); err != nil {
		return err
	}
	if t, seat := &s.play.Teams, o.match.Game.Player(o.side); view.IsTeam(seat) {
		t.cast(vote{Player: o.actor, Choice: o.Type})
		agrees := func(v vote) bool { return v.Choice == o.Type && t.teamOf(v.Player) == seat }
		backers := len(t.Votes) - len(slices.DeleteFunc(slices.Clone(t.Votes), agrees))
		counted := s.count(func(m *member) bool {
			return t.teamOf(m.ID) == seat && (m.present || slices.Contains(t.Votes, vote{Player: m.ID, Choice: o.Type}))
		})
		if 2*backers <= counted {
			return nil
		}
		t.Votes = slices.DeleteFunc(t.Votes, agrees)
	}
	o.match.Board = done
	return nil
}

// withdrawProposal takes back a team member's wish to resign, or their word on a draw.
func (s *step) withdrawProposal(o order) error {
	t := &s.play.Teams
	t.Votes = slices.DeleteFunc(t.Votes, func(v vote) bool { return v.Player == o.actor && !v.IsMove })
	return nil
}

func decide(b *board.Board, side engine.Side, proposal string) error {
	switch proposal {
	case "resign":
		b.Lose(side, view.ByResigning)
		return nil
	case "offerDraw":
		return b.OfferDraw(side)
	}
	return b.AnswerDraw(side, proposal == "acceptDraw")
}

// countVotes counts the votes for the next move, most first and then earliest. A vote
// stands when its phone locks, and a locked phone that has not voted is not waited for.
func (s *State) countVotes() (counts []voteCount, voted, voters int) {
	t, game := &s.play.Teams, &s.play.Main.Game
	for _, id := range t.members(game.Player(game.Turn())) {
		if s.present(id) && !s.member(id).SitsOut || slices.ContainsFunc(t.Votes, func(v vote) bool { return v.IsMove && v.Player == id }) {
			voters++
		}
	}
	for _, v := range t.Votes {
		move, err := engine.ParseMove(v.Choice)
		if !v.IsMove || err != nil {
			continue
		}
		voted++
		if i := slices.IndexFunc(counts, func(c voteCount) bool { return c.Move == move }); i >= 0 {
			counts[i].Votes++
		} else {
			counts = append(counts, voteCount{move, 1})
		}
	}
	slices.SortStableFunc(counts, func(a, b voteCount) int { return b.Votes - a.Votes })
	return counts, voted, voters
}

// settleVotes comes before the board hears of a clock that has run out, so that only no votes is a timeout.
func (s *step) settleVotes() {
	t, main := &s.play.Teams, &s.play.Main
	if t.Stage != view.StagePlaying || !main.Game.Live() {
		return
	}
	t.Votes = slices.DeleteFunc(t.Votes, func(v vote) bool {
		trial := main.Board
		side, _ := s.sideOf(main, v.Player)
		return !v.IsMove && decide(&trial, side, v.Choice) != nil
	})
	counts, voted, voters := s.countVotes()
	if len(counts) == 0 {
		if main.OutOfTime() {
			t.LastVote = nil
		}
		return
	}
	// While the rest could still tie they are waited for, or in a team of two the quicker finger would play alone.
	runnerUp := append(counts, voteCount{})[1].Votes
	if voted == voters || counts[0].Votes > runnerUp+voters-voted || main.OutOfTime() {
		_ = s.playVoted() // Refused while the game is paused.
	}
}

func (s *step) playVoted() error {
	t, main := &s.play.Teams, &s.play.Main
	counts, _, _ := s.countVotes()
	if len(counts) == 0 {
		return refusal.WrongPhase
	}
	team := main.Game.Player(main.Game.Turn())
	if err := main.Move(main.Game.Turn(), main.Game.Moves.Ply(), counts[0].Move.String()); err != nil {
		return err
	}
	t.LastVote = counts
	t.Votes = slices.DeleteFunc(t.Votes, func(v vote) bool { return t.teamOf(v.Player) == team })
	return nil
}

// votesSeenBy are those of any team that one of these people is in.
func (s *State) votesSeenBy(on []*people.Person) (seen []view.Vote) {
	t := &s.play.Teams
	for _, v := range t.Votes {
		if slices.ContainsFunc(on, func(p *people.Person) bool { return t.teamOf(p.ID) == t.teamOf(v.Player) }) {
			seen = append(seen, view.Vote{Player: v.Player, Choice: v.Choice})
		}
	}
	return seen
}
