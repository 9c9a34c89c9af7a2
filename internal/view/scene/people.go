package scene

import (
	"cmp"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// A page of the standings has up to rowsBeside names beside a board, and rowsInLobby between games.
	rowsBeside, rowsInLobby = 8, 16
	lineShown               = 2
)

func (t *take) who(id string) Who {
	player, _ := t.room.Player(id)
	return Who{
		ID: id, Name: named(player.Name), Face: player.Face, Away: !player.Present,
		Speaking: t.room.Mode == view.Door && slices.Contains(t.speaking, id),
		Crowned:  id == t.room.Holder && t.room.Streak > 0,
	}
}

// player is whoever plays a side, even if they have left the room since.
func (t *take) player(game *view.Game, side engine.Side) Who {
	id, name := game.Bagh, game.BaghName
	if side == engine.Bakri {
		id, name = game.Bakri, game.BakriName
	}
	if id == view.ComputerID {
		return Who{ID: id, Name: *say("tv.level." + game.Level)}
	}
	who := t.who(id)
	if who.Name.Text == "" {
		who.Name = named(name)
	}
	return who
}

func (t *take) streak(id string) *Phrase {
	switch {
	case id != t.room.Holder || t.room.Streak == 0:
		return nil
	case t.room.Streak == 1:
		return say("tv.champion")
	}
	return sayCount("tv.streak", t.room.Streak)
}

// held counts down the seat of someone who is away. It is nil if none is being kept.
func (t *take) held(id string) *Phrase {
	if player, _ := t.room.Player(id); player.Hold != nil {
		return sayWith("tv.held", with{"seconds": {Clock: t.clock(player.Hold, t.roomAt)}})
	}
	return nil
}

// people lists the line and the standings.
func (t *take) people() {
	for _, id := range t.room.Queue[:min(lineShown, len(t.room.Queue))] {
		t.Line = append(t.Line, t.who(id))
	}
	t.Behind = len(t.room.Queue) - len(t.Line)

	players := slices.SortedStableFunc(slices.Values(t.room.Players), func(a, b view.Player) int {
		return cmp.Or(b.EveningPoints-a.EveningPoints, b.Points-a.Points)
	})
	t.Standings = Standings{Title: *say("tv.points"), Page: t.standingsPage(players)}
	// Small boards leave no room for a second figure.
	t.Standings.Totals = len(t.Small) == 0 && slices.ContainsFunc(players, func(p view.Player) bool { return p.Points != p.EveningPoints })
	if !t.Standings.Totals && (len(players) == 0 || players[0].EveningPoints == 0) {
		t.Standings.Title, t.Standings.Gallery = *say("tv.here"), t.Lobby != nil
	}
	for _, player := range onPage(players, t.Standings.Page) {
		t.Standings.Rows = append(t.Standings.Rows, Row{t.who(player.ID), player.EveningPoints, player.Points})
	}
}

// standingsPage is, just after the main board's result, that of whoever now holds it.
func (t *take) standingsPage(players []view.Player) Page {
	most := rowsBeside
	if t.Lobby != nil {
		most = rowsInLobby
	}
	page := t.page(len(players), most)
	holder := slices.IndexFunc(players, func(player view.Player) bool { return player.ID == t.room.Holder })
	if holder >= 0 && t.within(t.endedAt, pageEvery) {
		page.Number = holder * page.Of / len(players)
	}
	return page
}
