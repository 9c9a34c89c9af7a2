package scene

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// voteStays is how long the last vote lies on the board, with up to mostVoted of its moves.
	voteStays = 5 * time.Second
	mostVoted = 4
	// mostInSeat is as many faces as a team's seat holds.
	mostInSeat = 7
)

// team has the name that its game knows, or else the one that the host has given it, or else that of its emblem.
func (t *take) team(id, name string) Who {
	who := Who{ID: id, Emblem: EmblemSun}
	if id == view.TeamTwo {
		who.Emblem = EmblemMoon
	}
	if teams := t.room.Teams; teams != nil && name == "" {
		name = *teams.Names.Of(sideOfTeam(teams, id))
	}
	if who.Name = (Phrase{Text: name}); name == "" {
		who.Name = *say("tv.team." + string(who.Emblem))
	}
	return who
}

func sideOfTeam(teams *view.Teams, id string) engine.Side {
	if id == teams.IDs.Bakri {
		return engine.Bakri
	}
	return engine.Bagh
}

func membersOf(teams *view.Teams, side engine.Side) []string {
	if side == engine.Bagh {
		return teams.Bagh
	}
	return teams.Bakri
}

// teamsIn is nil unless the room's teams play this game.
func (t *take) teamsIn(game *view.Game) *view.Teams {
	if teams := t.room.Teams; teams != nil && teams.IDs.Bagh == game.Bagh {
		return teams
	}
	return nil
}

// sideOf is the side of someone's team, or "".
func (t *take) sideOf(id string) string {
	for _, side := range view.Sides() {
		if teams := t.room.Teams; teams != nil && slices.Contains(membersOf(teams, side), id) {
			return side.String()
		}
	}
	return ""
}

// teamsGetReady is true until the first vote, while people find out which team they are in.
func (t *take) teamsGetReady(game *view.Game) bool {
	teams := t.teamsIn(game)
	return teams != nil && game.Ply == 0 && game.Pause == nil && teams.Voted == 0 && teams.Holds == view.BySide[*view.Clock]{}
}

func (t *take) teamsPoster(teams *view.Teams) {
	game := t.room.Game
	t.Poster = &Poster{Note: say("tv.teams.how")}
	for _, side := range view.Sides() {
		t.Poster.Groups = append(t.Poster.Groups, Group{
			Side: side.String(), Team: new(t.who(*teams.IDs.Of(side))), People: t.someOf(t.each(membersOf(teams, side)), mostFaces/2),
			Lit: game != nil && t.teamsIn(game) != nil && lit(game, side),
		})
	}
	t.Title = *say("tv.teams.title")
	switch teams.Stage {
	case view.StageGathering:
		t.Detail = say("tv.teams.gathering")
		if teams.Clock != nil {
			t.Detail = t.countdown("tv.teams.soon", teams.Clock)
		}
	case view.StageOver:
		if game != nil && game.Result != nil {
			t.Title, _ = t.resultWords(game)
		}
		t.Detail, t.Poster.Note = say("tv.teams.return"), say("tv.teams.shared")
		t.Poster.Clock = t.clock(teams.Clock, t.roomAt)
	default:
		t.Detail = sayOf("tv.teams.begins", t.who(teams.IDs.Bakri))
	}
}

// teamNote says how many have voted and never for what, or else how the team's last vote went.
func teamNote(teams *view.Teams, game *view.Game, side engine.Side) *Phrase {
	if lit(game, side) {
		return sayWith("tv.teams.voted", with{"count": number(teams.Voted), "of": number(teams.Voters)})
	}
	if len(teams.LastVote) == 0 || game.Position.Turn() == side {
		return nil
	}
	cast := 0
	for _, count := range teams.LastVote {
		cast += count.Votes
	}
	return sayWith("tv.teams.chose", with{"count": number(teams.LastVote[0].Votes), "of": number(cast)})
}

// lastVote lays the vote for the last move on the board for a moment, with one count for each point.
func (t *take) lastVote(teams *view.Teams) []Arrow {
	if !t.within(t.story.movedAt, voteStays) {
		return nil
	}
	var arrows []Arrow
	for _, count := range teams.LastVote {
		if len(arrows) < mostVoted && !slices.ContainsFunc(arrows, func(arrow Arrow) bool { return arrow.Move.To() == count.Move.To() }) {
			arrows = append(arrows, Arrow{Move: count.Move, Votes: count.Votes, Played: arrows == nil})
		}
	}
	return arrows
}

// teamsNews is what to tell beside a game.
func (t *take) teamsNews(teams *view.Teams) *Phrase {
	switch {
	case teams.Stage == view.StageOver:
		return say("tv.teams.return")
	case teams.Stage == view.StageGathering && teams.Clock != nil:
		return t.countdown("tv.teams.soon", teams.Clock)
	}
	return nil
}
