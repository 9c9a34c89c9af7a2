package party

import (
	"fmt"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// The computer's levels.
const (
	Gentle = "gentle"
	Middle = "middle"
	Ustaad = "ustaad"
)

// Question is what the room is waiting for the computer to decide. Two are ==
// when they ask the same thing.
type Question struct {
	GameID string
	Game   engine.Game
	Level  string
	Side   engine.Side
	// DrawOffered asks for an answer to the offer, rather than a move.
	DrawOffered bool
}

// Question reports what the computer has to decide, if anything.
func (s *State) Question() (Question, bool) {
	g := &s.table.Game
	if !s.computerPlaying() || g.DrawOffer == "" && g.mover() != view.ComputerID {
		return Question{}, false
	}
	side, _ := g.sideOf(view.ComputerID)
	return Question{g.ID, g.Moves.Game, g.Level, side, g.DrawOffer != ""}, true
}

// Answer is the computer's decision. It is refused if the question no longer stands.
type Answer struct {
	To         Question
	Move       engine.Move
	AcceptDraw bool
}

func (a Answer) apply(s *step) error {
	if asked, ok := s.Question(); !ok || asked != a.To {
		return refusal.Stale
	}
	if a.To.DrawOffered {
		return s.answerDraw(a.To.Side, a.AcceptDraw)
	}
	ply := a.To.Game.Ply()
	return s.move(a.To.Side, &ply, a.Move.String())
}

// HintFor returns the game for a hint, if the browser may have one.
func (s *State) HintFor(browser, gameID string, ply *int) (engine.Game, error) {
	g := &s.table.Game
	if err := s.checkGame(gameID); err != nil {
		return engine.Game{}, err
	}
	switch owner := s.phoneOwner(s.table.Holder); {
	case !s.computerPlaying():
		return engine.Game{}, refusal.NoHints
	case owner == nil || browser == "" || owner.Browser != browser:
		return engine.Game{}, refusal.NotSeated
	case g.mover() == view.ComputerID:
		return engine.Game{}, refusal.NotYourTurn
	}
	return g.Moves.Game, s.checkPly(ply)
}

func (s *step) playComputer(id, level, sideName string) error {
	side, err := parseSide(sideName)
	if err != nil {
		return err
	}
	if !slices.Contains([]string{Gentle, Middle, Ustaad}, level) {
		return fmt.Errorf(`%w: "level" is "gentle", "middle" or "ustaad"`, refusal.BadRequest)
	}
	if s.computerPlaying() && s.table.Holder != id && !s.present(s.table.Holder) {
		s.moveOut(view.NoticeGameMoved)
	}
	if s.computerPlaying() && s.table.Holder == id {
		// Choosing a level and a side again is starting over.
		s.clearBoard()
	}
	s.unqueue(id)
	othersAtBoard := s.table.Challenger != "" || s.table.Holder != "" && s.table.Holder != id
	if othersAtBoard || s.anyoneInQueuePresent() {
		return refusal.BoardBusy
	}
	s.seatAlone(id)
	s.table.Challenger = view.ComputerID
	s.startGame(side.Other())
	s.table.Game.Level = level
	return nil
}

func (s *State) anyoneInQueuePresent() bool { return slices.ContainsFunc(s.table.Queue, s.present) }

// beforeLastMove is the game as it stood before the side last chose a move.
func beforeLastMove(g engine.Game, side engine.Side) (engine.Game, bool) {
	for g.Ply() > 0 {
		last, _ := g.LastMove()
		g = g.Previous()
		if g.Position().Turn() == side && last != engine.Pass() {
			return g, true
		}
	}
	return g, false
}

// takeBack gives the game a new id, so that no move meant for the old line lands on the new one.
func (s *step) takeBack(side engine.Side) error {
	g := &s.table.Game
	if !s.computerPlaying() {
		return refusal.ComputerOnly
	}
	earlier, ok := beforeLastMove(g.Moves.Game, side)
	if !ok {
		return refusal.NothingToTakeBack
	}
	*g = game{ID: s.newID(), Players: g.Players, Level: g.Level, Moves: history{earlier}}
	return nil
}
