package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// commonPlies is the opening, whose positions many games share by chance.
const commonPlies = 8

// pastOpening comes sooner on the crowded board of a head start for Bakri, where a whole game is short.
func pastOpening(game board.History) bool {
	return game.Ply() >= commonPlies || game.Ply() >= 2 && game.Position().Goats().Len() > commonPlies
}

// Hint asks for one, and is given the game to find it in. Against the computer
// it costs the star, and a Chhota khiladi has a few in a game between people.
type Hint struct {
	Phone, Game string
	Ply         *int
	Given       *engine.Game
}

func (h Hint) apply(s *step) error {
	if err := checkFields(view.Command{Game: h.Game, Ply: h.Ply}, "game ply"); err != nil {
		return err
	}
	m, err := s.matchNamed(h.Game)
	if err != nil {
		return err
	}
	side := m.Game.Turn()
	mover, other := m.Game.Player(side), m.Game.Player(side.Other())
	helped := func(id string) bool { return s.actsFor(h.Phone, id) && (m.Game.Practice() || s.people.View(id).Little) }
	switch {
	case helped(other) && !helped(mover):
		return refusal.NotYourTurn
	case !helped(mover) && m.Game.Practice():
		return refusal.NotSeated
	case !helped(mover):
		return refusal.NoHints
	}
	if err := m.CheckTurn(side, *h.Ply); err != nil {
		return err
	}
	*h.Given = m.Game.Moves.Game
	if !m.Game.Practice() {
		return m.TakeHint(side)
	}
	s.unseen, m.Game.ForStar = !m.Game.ForStar, false
	return s.checkHelp(h.Phone, engine.GameFrom(m.Game.Moves.Position()))
}

func (s *step) checkHelp(phone string, about engine.Game) error {
	return CheckHelp(s.everyRoom(), s.people, phone, about)
}

// CheckHelp refuses the computer's opinion of a game to a phone that is playing someone in any of the rooms.
// It also refuses anyone, if the game has passed through the position of an unfinished one that
// is for points or a star: a second phone could play those moves again to ask about them.
func CheckHelp(rooms Elsewhere, everyone *people.Directory, phone string, about engine.Game) error {
	if rooms.Any(func(room *State) bool { return room.InPeopleGame(phone) }) {
		return refusal.NoHints
	}
	asked := positionsOf(about)
	copied := func(g *board.Game) bool {
		return g.Live() && (g.ForStar || !g.Practice()) && pastOpening(g.Moves) && asked[g.Moves.Position()]
	}
	if rooms.Any(func(room *State) bool { return room.findMatch(func(m *match) bool { return copied(&m.Game) }) != nil }) {
		return refusal.InPlay
	}
	for p := range everyone.All() {
		if slices.ContainsFunc(p.Kept, func(kept people.KeptGame) bool { return copied(&kept.Game) }) {
			return refusal.InPlay
		}
	}
	return nil
}

// positionsOf has each position of a game, turned and mirrored in all eight ways.
func positionsOf(game engine.Game) map[engine.Position]bool {
	all := map[engine.Position]bool{}
	for range game.Ply() + 1 {
		p := game.Position()
		// Two reflections make a quarter turn, so taking them in turn visits all eight.
		for i := range 8 {
			diagonal := i%2 == 0
			p, _ = engine.NewPosition(mirror(p.Tigers(), diagonal), mirror(p.Goats(), diagonal), p.Turn(), p.InHand(), p.Captured()) // It is as sound as p.
			all[p] = true
		}
		game = game.Previous()
	}
	return all
}

// mirror reflects points in the board's diagonal, or else in its middle column.
func mirror(points engine.Set, diagonal bool) (image engine.Set) {
	for p := range points.All() {
		row, column := p.Row(), engine.Width-1-p.Column()
		if diagonal {
			row, column = p.Column(), p.Row()
		}
		image |= 1 << (row*engine.Width + column)
	}
	return image
}
