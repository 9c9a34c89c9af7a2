package puzzle_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/puzzle/compose"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

var every = flag.Int("every", 23, "try every move in one puzzle out of so many")

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestThePuzzlesAreManyVariedAndUnlikeEachOther(t *testing.T) {
	kinds, grades, shapes := map[string]int{}, map[int]int{}, map[uint64]int{}
	for _, p := range puzzle.All() {
		kinds[fmt.Sprint(p.Side, " ", p.Goal, " placing=", p.Position.InHand() > 0)]++
		grades[p.Grade]++
		if twin, seen := shapes[compose.Shape(p.Position)]; seen {
			t.Errorf("puzzles %d and %d are alike", twin, p.Number)
		}
		shapes[compose.Shape(p.Position)] = p.Number
	}
	expect(t, "kinds", len(kinds), 10)
	for kind, count := range kinds {
		expect(t, kind+" has 30", count >= 30, true)
	}
	for grade := 1; grade <= view.PuzzleGrades; grade++ {
		expect(t, fmt.Sprint("grade ", grade, " has 100"), grades[grade] >= 100, true)
	}
	t.Log(len(puzzle.All()), kinds)
}

func TestTheBoxAnswersEveryMoveAsTheNaiveSearchWould(t *testing.T) {
	t.Parallel()
	verdicts, most, looked, answers := map[view.PuzzleVerdict]int{}, 0, 0, 0
	for i := 0; i < len(puzzle.All()); i += *every {
		p := puzzle.All()[i]
		err := compose.Walk(p, func(attempt puzzle.Attempt, judged puzzle.Judgement) error {
			verdicts[judged.Verdict]++
			most, looked, answers = max(most, judged.Looked), looked+judged.Looked, answers+1
			if !sound(p, attempt, judged) {
				return fmt.Errorf("in %v, %v is called %s", attempt.Position, judged.Line, judged.Verdict)
			}
			return nil
		})
		if err != nil {
			t.Errorf("puzzle %d: %v", p.Number, err)
		}
	}
	expect(t, "verdicts met", len(verdicts), 6)
	expect(t, "the work is bounded", most <= puzzle.MostLooked, true)
	t.Logf("%d answers, %v; positions searched: mean %d, most %d", answers, verdicts, looked/answers, most)
}

// sound reports whether a verdict is true, and its line shows it.
func sound(p puzzle.Puzzle, attempt puzzle.Attempt, judged puzzle.Judgement) bool {
	search, left := naiveFor(p), attempt.Left-1
	moved := play(engine.GameFrom(attempt.Position), judged.Line[0])
	end := play(moved, judged.Line[1:]...)
	winner, won := end.Winner()
	if p.Goal == view.GoalHold && (judged.Line[0] == p.Key) != (judged.Verdict == view.PuzzleSolved) {
		return false
	}
	missed := func() bool { return p.Goal == view.GoalHold || !search.forces(end, left) }
	switch judged.Verdict {
	case view.PuzzleSolved:
		return p.Goal == view.GoalHold || search.forces(moved, 0)
	case view.PuzzleRight:
		longestDefence := !search.forces(end, left-1)
		return search.forces(moved, left) && longestDefence && judged.Next.Position == end.Position()
	case view.PuzzleSlow:
		return missed() && search.forces(moved, left+1)
	case view.PuzzleDefended:
		return p.Goal != view.GoalHold && missed()
	case view.PuzzleLosesGoat:
		return missed() && p.Side == "bakri" && end.Position().Captured() > attempt.Position.Captured()
	case view.PuzzleLosesGame:
		return won && winner.String() != p.Side
	}
	return false
}

func TestFollowingTheCluesSolvesEveryPuzzleInItsMoves(t *testing.T) {
	t.Parallel()
	choices := 0
	for _, p := range puzzle.All() {
		attempt := p.Begin()
		for made := 1; made <= p.Moves; made++ {
			right := cluedMoves(t, attempt)
			if len(right) == 0 {
				t.Fatalf("puzzle %d: no right move starts at %v", p.Number, attempt.Clue())
			}
			expect(t, fmt.Sprint("puzzle ", p.Number, " is solved by its last move"), right[0].Verdict == view.PuzzleSolved, made == p.Moves)
			attempt, choices = right[0].Next, choices+len(right)-1
		}
	}
	expect(t, "some continuation has two right moves", choices > 0, true)
}

func cluedMoves(t *testing.T, attempt puzzle.Attempt) (right []puzzle.Judgement) {
	t.Helper()
	clue := attempt.Clue()
	for _, move := range attempt.Position.Moves() {
		if !slices.Contains(clue, move.From()) {
			continue
		}
		judged, err := attempt.Try(move)
		if err != nil {
			t.Fatal(err)
		}
		if judged.Verdict == view.PuzzleRight || judged.Verdict == view.PuzzleSolved {
			right = append(right, judged)
		}
	}
	return right
}

func TestAPassIsADefenceLikeAnyOther(t *testing.T) {
	position, err := engine.ParsePosition("GGGGT/GGGGG/GGGGG/TTGGG/T.GGG t 0 0")
	if err != nil {
		t.Fatal(err)
	}
	shutIn, _ := engine.ParseMove("a1-b1")
	judged, err := puzzle.Puzzle{Puzzle: view.Puzzle{Position: position, Goal: view.GoalCapture, Moves: 3}}.Begin().Try(shutIn)
	expect(t, "the answer", fmt.Sprint(judged.Line, " ", judged.Verdict, " ", err), "[a1-b1 pass] right <nil>")
}

func TestNothingIsSearchedBeyondAWrongMove(t *testing.T) {
	p := puzzle.All()[slices.IndexFunc(puzzle.All(), func(p puzzle.Puzzle) bool { return p.Moves == 3 })]
	wrong := slices.DeleteFunc(p.Position.Moves(), func(m engine.Move) bool { return m == p.Key })[0]
	_, err := p.After([]engine.Move{wrong})
	expect(t, "refused", errors.Is(err, refusal.BadMove), true)
}

// BenchmarkAnswer is the time for the box to judge a first move, over all the puzzles.
func BenchmarkAnswer(b *testing.B) {
	looked := 0
	for i := 0; b.Loop(); i++ {
		p := puzzle.All()[i*211%len(puzzle.All())]
		moves := p.Position.Moves()
		judged, _ := p.Begin().Try(moves[i%len(moves)])
		looked += judged.Looked
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(looked), "ns/position")
}
