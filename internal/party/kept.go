package party

import (
	"slices"

	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// MaxKept is how many computer games a person may have put away and still begin another.
const MaxKept = 20

// putAway takes a game off its board, for its players to keep. Pointers to matches do not outlive it.
func (s *step) putAway(m *match) {
	kept := people.KeptGame{Game: m.Game, PutAway: s.savedDate()}
	kept.Game.DrawOffer, kept.Game.PauseAgreed, kept.Game.Timeouts = "", false, view.BySide[int]{}
	if !m.Game.Practice() {
		kept.Room = s.play.Code
	}
	s.clear(m)
	for _, side := range view.Sides() {
		if kept.Game.Moves.Ply() > 0 && !view.IsTeam(kept.Game.Player(side)) {
			s.people = s.people.Change(kept.Game.Player(side), func(p *people.Person) { p.Kept = append(p.Kept, kept) })
		}
	}
}

// checkMayKeep refuses another computer game to someone who has put too many away.
func (s *State) checkMayKeep(id string) error {
	n := 0
	for _, kept := range s.people.Person(id).Kept {
		if kept.Game.Practice() {
			n++
		}
	}
	if n >= MaxKept {
		return refusal.TooManyGames
	}
	return nil
}

// canGoOn gives a kept game under its players' present ids, if it can be picked up in this room.
func (s *State) canGoOn(kept people.KeptGame) (board.Game, bool) {
	game := kept.Game
	game.Players = s.currentIDs(game.Players)
	bothKnown := s.people.Person(game.Players.Bagh) != nil && s.people.Person(game.Players.Bakri) != nil
	return game, game.Practice() || kept.Room == s.play.Code && bothKnown && game.Players.Bagh != game.Players.Bakri
}

func (s *State) keptGame(id, gameID string) (board.Game, error) {
	kept, has := s.people.Person(id).KeptGame(gameID)
	if game, can := s.canGoOn(kept); has && can {
		return game, nil
	}
	return board.Game{}, refusal.NoGame
}

// takeKept takes a game from both who keep it.
func (s *step) takeKept(id, gameID string) (board.Game, error) {
	game, err := s.keptGame(id, gameID)
	if err != nil {
		return game, err
	}
	for _, side := range view.Sides() {
		s.people = s.people.Change(game.Player(side), func(p *people.Person) {
			p.Kept = slices.DeleteFunc(p.Kept, func(k people.KeptGame) bool { return k.Game.ID == gameID })
		})
	}
	return game, nil
}

func (s *step) pickUp(o order) error {
	game, err := s.keptGame(o.actor, o.Game)
	switch opponent := game.Opponent(o.actor); {
	case err != nil:
		return err
	case game.Practice():
		_, _ = s.takeKept(o.actor, o.Game) // It has just been found.
		return s.startComputerGame(o.actor, game)
	case !s.listed(opponent):
		return refusal.PlayerBusy
	default:
		return s.invite(o.actor, opponent, o.Game)
	}
}

func (s *step) dropGame(o order) error {
	if err := s.checkOwn(o); err != nil {
		return err
	}
	game, err := s.takeKept(o.actor, o.Game)
	if err == nil {
		s.tell(game.Opponent(o.actor), people.News{Code: view.NewsSetAside, Other: o.actor, Game: o.Game})
	}
	return err
}

// keptOn lists the games that a phone's person and guests can pick up here, each once.
func (s *State) keptOn(phone string) (games []people.KeptGame) {
	for _, p := range s.peopleOn(phone) {
		for _, kept := range p.Kept {
			_, can := s.canGoOn(kept)
			if can && !slices.ContainsFunc(games, func(k people.KeptGame) bool { return k.Game.ID == kept.Game.ID }) {
				games = append(games, kept)
			}
		}
	}
	return games
}

// KeptGames lists the games that a phone can pick up here.
func (s *State) KeptGames(phone string) view.KeptGames {
	games := []view.KeptGame{}
	for _, kept := range slices.Backward(s.keptOn(phone)) {
		g := kept.Game
		games = append(games, view.KeptGame{
			ID: g.ID, Bagh: s.people.View(g.Players.Bagh), Bakri: s.people.View(g.Players.Bakri),
			Level: g.Level, Ply: g.Moves.Ply(), ForStar: g.ForStar, PutAway: kept.PutAway, Diagram: view.DiagramOf(g.Moves.Position()),
		})
	}
	return view.KeptGames{Games: games}
}

// Close is the room being about to be deleted. Computer games are their players', and go with them.
type Close struct{}

func (Close) apply(s *step) error {
	for m := s.findMatch((*match).againstComputer); m != nil; m = s.findMatch((*match).againstComputer) {
		s.putAway(m)
	}
	return nil
}
