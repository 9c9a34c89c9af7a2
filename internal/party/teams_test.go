package party_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// inTeams has so many people, with Asha as host, at the start of a team game. It returns each side's names.
func inTeams(t *testing.T, size int) (p *rig, bagh, bakri []string) {
	p = newRig(t, []string{"Asha", "Bina", "Chetan", "Dev", "Esha", "Farid", "Gita", "Hari"}[:size]...)
	p.say("Asha", "startTeams")
	return p, p.names(p.view().Teams.Bagh), p.names(p.view().Teams.Bakri)
}

func (p *rig) names(ids []string) (names []string) {
	for _, id := range ids {
		names = append(names, p.name(id))
	}
	return names
}

// vote has each of some people vote for a move, written as "c1 c1 a3".
func (p *rig) vote(voters []string, moves string) {
	p.Helper()
	for i, move := range strings.Fields(moves) {
		p.do(voters[i], command{Type: "vote", Move: move})
	}
}

func (p *rig) lastMove() string {
	if last := p.game().Last; last != nil {
		return last.String()
	}
	return "none"
}

func TestWhenATeamsMoveIsPlayed(t *testing.T) {
	for votes, want := range map[string]string{
		"c1 c1":       "none", // The other two could tie.
		"c1 c1 c1":    "c1",
		"a3 c1 c1":    "none",
		"a3 c1 c1 a3": "a3",
		"a3 c1 c1 e3": "c1",
	} {
		p, _, bakri := inTeams(t, 8)
		p.vote(bakri, votes)
		expect(p, votes, p.lastMove(), want)
	}
}

func TestOnlyATeamSeesItsVotes(t *testing.T) {
	p, bagh, bakri := inTeams(t, 6)
	p.refuse(bagh[0], command{Type: "vote", Move: "c1"}, refusal.NotYourTurn)
	p.vote(bakri, "c1 a3")
	p.vote(bakri, "e3")
	seen := func(phone string) string { return fmt.Sprint(p.state.Viewer(visitor(phone)).Votes) }
	expect(p, "their own", seen(bakri[2]), fmt.Sprint([]view.Vote{{Player: p.id(bakri[1]), Choice: "a3"}, {Player: p.id(bakri[0]), Choice: "e3"}}))
	expect(p, "the others' and the TV's", seen(bagh[0])+seen("TV"), "[][]")
	expect(p, "how many", [2]int{p.view().Teams.Voted, p.view().Teams.Voters}, [2]int{2, 3})
	p.wait(25 * second)
	expect(p, "how it went", fmt.Sprint(p.lastMove(), p.game().LastByBox, p.view().Teams.LastVote), "a3false [{a3 1} {e3 1}]")
	p.wait(25 * second)
	expect(p, "no votes", fmt.Sprint(p.game().LastByBox, p.game().Timeouts.Bagh), "true 1")
}

func TestLatecomersLockedPhonesAndGuests(t *testing.T) {
	p, bagh, bakri := inTeams(t, 5)
	p.wait(time.Hour)
	expect(p, "ply, while the host arranges things", p.game().Ply, 0)
	p.do("Asha", command{Type: "nameTeam", Side: "bakri", Name: " बच्चे "})
	expect(p, "name", p.game().BakriName, "बच्चे")
	p.do(bakri[0], command{Type: "addGuest", Name: "Dadi"})
	expect(p, "the smaller team", fmt.Sprint(len(bagh), len(bakri), len(p.view().Teams.Bakri)), "3 2 3")
	p.do("Asha", command{Type: "moveToTeam", Player: p.id(bagh[2]), Side: "bakri"})

	p.drop(bakri[1])
	p.do(bakri[0], command{Type: "vote", Move: "c1", As: p.id("Dadi")})
	p.refuse("Asha", command{Type: "moveToTeam", Player: p.id("Dadi"), Side: "bagh"}, refusal.BadTarget)
	p.vote([]string{bakri[0], bagh[2]}, "a3 e3")
	expect(p, "the move", p.lastMove(), "c1")
}

func TestAPhonesGuestsAreAllOnItsTeam(t *testing.T) {
	p, bagh, bakri := inTeams(t, 4)
	for _, name := range []string{"Dadi", "Nana", "Mama"} {
		p.do(bakri[0], command{Type: "addGuest", Name: name})
	}
	expect(p, "their team", len(p.view().Teams.Bakri), 5)
	p.refuse(bagh[0], command{Type: "borrowGuest", Player: p.id("Dadi")}, refusal.GuestBusy)
}

func TestAMajorityResignsAndVotersShareThePoints(t *testing.T) {
	p, bagh, bakri := inTeams(t, 6)
	p.vote(bakri, "c1 c1")
	p.vote(bagh, "a1-a2 a5-a4 a1-a2")
	p.say(bagh[0], "resign")
	p.restart()
	p.arrive(append(bagh, bakri...)...)
	p.result("none")
	p.say(bagh[1], "resign")
	p.result("bakri resigned 2-20")
	expect(p, "points", [3]int{p.player(bakri[1]).Points, p.player(bakri[2]).Points, p.player(bagh[2]).Points}, [3]int{20, 0, 2})
	expect(p, "lines in the standings", len(p.standings(1).AllTime), 5)

	p.wait(time.Minute)
	p.say("Asha", "returnGame")
	expect(p, "Bagh in the return game", fmt.Sprint(p.names(p.view().Teams.Bagh)), fmt.Sprint(bakri))
	for _, phone := range append(bagh[:2:2], bakri[:2]...) {
		p.say(phone, "offerDraw")
	}
	p.result("draw agreed 8-8")
	p.queue("Asha", "Bina")
	p.wait(2 * time.Minute)
	p.board("picking Asha/Bina []")
}

func TestTeamsWaitForGamesInProgress(t *testing.T) {
	p := onTheSide(t)
	p.moveOn("Dev", 2)
	p.say("Asha", "startTeams")
	p.refuse("Esha", command{Type: "playNow"}, refusal.NotNow)
	p.say("Bina", "resign")
	expect(p, "stage", p.view().Teams.Stage, view.StageGathering)
	p.say("Asha", "hurry")
	expect(p, "stage and kept games", fmt.Sprint(p.view().Teams.Stage, len(p.kept("Dev"))), "playing1")
	p.say("Asha", "endFormat")
	p.board("waiting / []")
}

func TestAProposalCanBeWithdrawn(t *testing.T) {
	p, _, bakri := inTeams(t, 6)
	p.vote(bakri, "c1")
	p.say(bakri[0], "resign")
	p.say(bakri[0], "withdrawProposal")
	p.say(bakri[1], "resign")
	p.result("none")
	expect(p, "votes for a move", p.view().Teams.Voted, 1)
}
