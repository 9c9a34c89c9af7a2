package view

import (
	"testing"

	"github.com/mandlibox/mandlibox/engine"
)

func TestEachRuleOfTheLessonShowsWhatItSays(t *testing.T) {
	shows := map[string]func(before, after Diagram, move engine.Move) bool{
		"place": func(before, _ Diagram, move engine.Move) bool {
			return before.Position == engine.Start() && move.Kind() == engine.KindPlace
		},
		"step": func(before, _ Diagram, move engine.Move) bool {
			return before.Turn == "bagh" && move.Kind() == engine.KindStep
		},
		"jump": func(_, after Diagram, _ engine.Move) bool { return after.Position.Captured() == 1 },
		"guard": func(before, after Diagram, _ engine.Move) bool {
			return len(before.Threatened) == 1 && len(after.Threatened) == 0
		},
		"walk": func(before, _ Diagram, move engine.Move) bool {
			return before.Turn == "bakri" && move.Kind() == engine.KindStep
		},
		"baghWins":  func(_, after Diagram, _ engine.Move) bool { return after.Winner == "bagh" },
		"bakriWins": func(_, after Diagram, _ engine.Move) bool { return after.Winner == "bakri" },
	}
	for index := 0; index < LessonSlides(); index += 2 {
		before, after := LessonSlide(index), LessonSlide(index+1)
		if before.Board.Winner != "" || *before.Next != *after.Last || !shows[before.Rule](before.Board, after.Board, *after.Last) {
			t.Errorf("%s goes from %v to %v", before.Rule, before.Board.Position, after.Board.Position)
		}
	}
}
