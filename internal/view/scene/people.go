package scene

import (
	"cmp"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// A page of the standings has up to rowsBeside names beside a board, rowsUnder small boards, and rowsInLobby between games.
	rowsBeside, rowsUnder, rowsInLobby = 8, 6, 16
	lineShown                          = 2
)

func (t *take) who(id string) Who {
	if view.IsTeam(id) {
		return t.team(id, "")
	}
	player, _ := t.room.Player(id)
	return Who{
		ID: id, Name: named(player.Name), Face: player.Face, Away: !player.Present, Little: player.Little, Rank: player.Rank,
		Speaking: t.room.Mode == view.Door && slices.Contains(t.speaking, id),
		Crowned:  t.streak(id) != nil,
	}
}

// player is whoever plays a side, even if they have left the room since.
func (t *take) player(game *view.Game, side engine.Side) Who {
	id, name := game.Bagh, game.BaghName
	if side == engine.Bakri {
		id, name = game.Bakri, game.BakriName
	}
	if id == view.ComputerID {
		return Who{ID: id, Name: *say("tv.level." + game.Level), Level: game.Level}
	}
	if view.IsTeam(id) {
		return t.team(id, name)
	}
	who := t.who(id)
	if who.Name.Text == "" {
		who.Name = named(name)
	}
	return who
}

func (t *take) streak(id string) *Phrase {
	switch {
	case id != t.room.Holder || t.room.Streak == 0 || t.inFormat():
		return nil
	case t.room.Streak == 1:
		return say("tv.champion")
	}
	return sayCount("tv.streak", t.room.Streak)
}

// held counts down the seat of someone who is away. It is nil if none is being kept.
func (t *take) held(id string) *Phrase {
	player, _ := t.room.Player(id)
	if teams := t.room.Teams; teams != nil && view.IsTeam(id) {
		player.Hold = *teams.Holds.Of(sideOfTeam(teams, id))
	}
	if player.Hold != nil {
		return sayWith("tv.held", with{"seconds": {Clock: t.clock(player.Hold, t.roomAt)}})
	}
	return nil
}

// people lists the line and the standings.
func (t *take) people() {
	if !t.inFormat() {
		t.Line = t.each(t.room.Queue[:min(lineShown, len(t.room.Queue))])
		t.Behind = len(t.room.Queue) - len(t.Line)
	}
	most := rowsBeside
	if len(t.Small) > 0 {
		most = rowsUnder
	}
	if t.Lobby != nil {
		most = rowsInLobby
	}
	switch cup := t.room.Cup; {
	case t.Lobby != nil && !t.inFormat():
		t.idle()
	case t.Poster == nil && t.cupStage() != nil:
		t.table("tv.cup.table", t.cupRows(cup), most)
	case t.Poster != nil && !t.Browsing && t.room.Finale != nil && !t.inFormat():
		t.table("tv.pointsTonight", finalRows(t.room.Finale), most)
	default:
		t.evening(most)
	}
}

func (t *take) table(title string, rows []Row, most int) {
	page := t.page(len(rows), most)
	t.Standings = Standings{Title: *say(title), Rows: onPage(rows, page), Page: page}
}

// evening has everyone, most points first.
func (t *take) evening(most int) {
	players := slices.SortedStableFunc(slices.Values(t.room.Players), func(a, b view.Player) int {
		return cmp.Or(b.EveningPoints-a.EveningPoints, b.Points-a.Points)
	})
	t.Standings = Standings{Title: *say("tv.points"), Page: t.standingsPage(players, most)}
	// Small boards leave no room for a second figure, and nor do the sides of teams.
	t.Standings.Totals = len(t.Small) == 0 && !t.inFormat() &&
		slices.ContainsFunc(players, func(p view.Player) bool { return p.Points != p.EveningPoints })
	if !t.Standings.Totals && (len(players) == 0 || players[0].EveningPoints == 0) {
		t.Standings.Title, t.Standings.Gallery = *say("tv.here"), t.Lobby != nil
	} else if t.Poster != nil && !t.Standings.Totals { // It may have other points of its own.
		t.Standings.Title = *say("tv.pointsTonight")
	}
	for _, player := range onPage(players, t.Standings.Page) {
		t.Standings.Rows = append(t.Standings.Rows, Row{Who: t.who(player.ID), Points: player.EveningPoints, Total: player.Points, Side: t.sideOf(player.ID)})
	}
}

// standingsPage is, just after the main board's result, that of whoever now holds it.
func (t *take) standingsPage(players []view.Player, most int) Page {
	page := t.page(len(players), most)
	holder := slices.IndexFunc(players, func(player view.Player) bool { return player.ID == t.room.Holder })
	if holder >= 0 && t.within(t.endedAt, pageEvery) {
		page.Number = holder * page.Of / len(players)
	}
	return page
}
