package party

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Three of the computer's [Levels].
const (
	Gentle = "gentle"
	Middle = "middle"
	Ustaad = "ustaad"
)

// Levels lists the computer's levels, weakest first.
func Levels() []string {
	return []string{Gentle, "hasty", "shy", Middle, "bold", "patient", "sly", Ustaad}
}

// Question is what a board is waiting for the computer to decide. Two are ==
// when they ask the same thing.
type Question struct {
	GameID string
	Game   engine.Game
	Level  string
	Side   engine.Side
	// DrawOffered asks for an answer to the offer, rather than a move.
	DrawOffered bool
}

// Questions lists what the computer has to decide.
func (s *State) Questions() (questions []Question) {
	for m := range s.matches() {
		g := &m.Game
		if side, plays := g.SideOf(view.ComputerID); plays && g.Live() && (g.DrawOffer != "" || g.Turn() == side) {
			questions = append(questions, Question{g.ID, g.Moves.Game, g.Level, side, g.DrawOffer != ""})
		}
	}
	return questions
}

// Answer is the computer's decision. It is refused if the question no longer stands.
type Answer struct {
	To         Question
	Move       engine.Move
	AcceptDraw bool
}

func (a Answer) apply(s *step) error {
	m, err := s.matchNamed(a.To.GameID)
	switch {
	case err != nil || !slices.Contains(s.Questions(), a.To):
		return refusal.Stale
	case a.To.DrawOffered:
		return m.AnswerDraw(a.To.Side, a.AcceptDraw)
	}
	return m.Move(a.To.Side, a.To.Game.Ply(), a.Move.String())
}

// Hint asks for one, and is given the game to find it in. It is free against
// the computer, and a Chhota khiladi has a few in a game between people.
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
	case !helped(mover), m.Game.Practice() && s.Elsewhere.Any(func(room *State) bool { return room.InPeopleGame(h.Phone) }):
		return refusal.NoHints
	}
	*h.Given = m.Game.Moves.Game
	if err := m.CheckTurn(side, *h.Ply); err != nil || m.Game.Practice() {
		s.unseen = true
		return err
	}
	return m.TakeHint(side)
}

func (s *step) playComputer(o order) error {
	side, err := parseSide(o.Side)
	if err != nil {
		return err
	}
	if !slices.Contains(Levels(), o.Level) {
		return fmt.Errorf(`%w: "level" is one of %s`, refusal.BadRequest, strings.Join(Levels(), ", "))
	}
	if err := s.checkMeantFor(o); err != nil {
		return err
	}
	game := board.Game{Players: seating(o.actor, side, view.ComputerID), Level: o.Level}
	if err := game.GiveHeadStart(side, o.Steps); err != nil {
		return err
	}
	if m := s.matchOf(o.actor); m != nil && m.Game.Practice() {
		// Choosing a level and a side again is starting over.
		*m = s.begin(game)
		return nil
	}
	if s.keptComputerGames(o.actor) >= MaxKept {
		return refusal.TooManyGames
	}
	return s.startComputerGame(o.actor, game)
}

// startComputerGame takes the main board if nobody else wants it, and otherwise a side board.
func (s *step) startComputerGame(id string, game board.Game) error {
	alone := s.play.Holder == id && s.play.Challenger == ""
	if err := s.checkFree(id); err != nil && !alone {
		return err
	}
	s.putAwayComputerGame(id)
	if s.play.Main.againstComputer() && !s.attended(&s.play.Main) {
		s.slideAside()
	}
	wanted := slices.ContainsFunc(s.waiting(), func(other string) bool { return other != id && s.present(other) })
	if wanted || s.format() != nil || s.play.Main.freshResult() || s.play.Holder != "" && !alone {
		if alone {
			s.stepAside()
		}
		s.startSide(game)
		return nil
	}
	if !alone {
		s.seatAlone(id)
		s.play.Unlined = !s.queued(id)
		s.unqueue(id)
	}
	s.play.Challenger = view.ComputerID
	s.startMain(game)
	return nil
}

// putAwayComputerGame frees a member's phone of any that it has.
func (s *step) putAwayComputerGame(id string) {
	if m := s.matchOnPhone(id); m != nil && m.Game.Practice() && id != view.ComputerID {
		if s.isMain(m) {
			s.stepAside()
		}
		s.putAway(m)
	}
}

// makeWayForPeople counts someone with a locked phone as waiting, so long as one of those waiting is present.
func (s *step) makeWayForPeople() {
	if !s.play.Main.againstComputer() {
		return
	}
	// One who shares the player's phone cannot sit while the game goes on.
	waiting := slices.DeleteFunc(s.waiting(), func(id string) bool { return s.samePhone(id, s.play.Holder) })
	if len(waiting) >= 2 && slices.ContainsFunc(waiting, s.present) {
		s.slideAside()
	}
}

// slideAside makes a side board of the computer game on the main one.
func (s *step) slideAside() {
	s.play.Side = append(s.play.Side, s.play.Main)
	s.stepAside()
	s.enter(view.Waiting)
}
