package party

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Ustaad is the strongest of [view.Levels].
const Ustaad = "ustaad"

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
	// Failed says that the computer found no move, and this one stands in.
	Failed bool
}

func (a Answer) apply(s *step) error {
	m, err := s.matchNamed(a.To.GameID)
	switch {
	case err != nil || !slices.Contains(s.Questions(), a.To):
		return refusal.Stale
	case a.To.DrawOffered:
		return m.AnswerDraw(a.To.Side, a.AcceptDraw)
	}
	m.Game.ForStar = m.Game.ForStar && !a.Failed && !s.relayed(&m.Game)
	return m.Move(a.To.Side, a.To.Game.Ply(), a.Move.String())
}

func checkLevel(level string) error {
	if !slices.Contains(view.Levels(), level) {
		return fmt.Errorf(`%w: "level" is one of %q`, refusal.BadRequest, view.Levels())
	}
	return nil
}

func (s *step) playComputer(o order) error {
	side, err := parseSide(o.Side)
	if err != nil {
		return err
	}
	if err := cmp.Or(checkLevel(o.Level), s.checkMeantFor(o)); err != nil {
		return err
	}
	game := board.Game{Players: seating(o.actor, side, view.ComputerID), Level: o.Level}
	game.ForStar = o.Steps == 0 && !s.people.Person(o.actor).Stars.Has(o.Level, side)
	if err := game.GiveHeadStart(side, o.Steps); err != nil {
		return err
	}
	if m := s.matchOf(o.actor); m != nil && m.Game.Practice() {
		// Choosing a level and a side again is starting over.
		*m = s.begin(game)
		return nil
	}
	if err := s.checkMayKeep(o.actor); err != nil {
		return err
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
