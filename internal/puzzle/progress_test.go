package puzzle_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
)

func TestDifficultySettlesAtWhatASolverCanDo(t *testing.T) {
	for _, able := range []int{1, 4, 9} {
		var progress puzzle.Progress
		goals := map[view.Goal]bool{}
		for turn := range 60 {
			next := progress.Next()
			if turn >= 30 && next.Grade != able && next.Grade != able+1 {
				t.Fatalf("a solver of grade %d is set one of grade %d", able, next.Grade)
			}
			if next.Grade > able {
				progress = progress.Miss(next.Number)
				expect(t, "the puzzle after a miss", progress.Next().Number, next.Number)
			}
			progress, goals[next.Goal] = progress.Solve(next.Number), true
		}
		expect(t, "different puzzles solved", progress.Solved.Len(), 60)
		expect(t, "goals met", len(goals), 3)
	}
}

func TestSomeoneWhoSolvesThemAllMeetsEachOnceAndThenGoesOn(t *testing.T) {
	var progress puzzle.Progress
	for range puzzle.All() {
		progress = progress.Solve(progress.Next().Number)
	}
	expect(t, "solved", progress.Solved.Len(), len(puzzle.All()))
	expect(t, "the next one's grade", progress.Next().Grade, view.PuzzleGrades)
}

func TestARepeatedRequestCountsOnce(t *testing.T) {
	start := puzzle.Progress{Skill: 7}
	number := start.Next().Number
	for name, act := range map[string]func(puzzle.Progress, int) puzzle.Progress{
		"solve": puzzle.Progress.Solve, "miss": puzzle.Progress.Miss, "skip": puzzle.Progress.Skip,
	} {
		once := act(start, number)
		expect(t, name+" changes the skill", once.Skill != start.Skill, true)
		expect(t, name+" again changes nothing", reflect.DeepEqual(act(once, number), once), true)
		expect(t, name+" of another puzzle", act(start, number+1).Skill, start.Skill)
	}
}

func solvedOn(days ...int) (progress puzzle.Progress) {
	for _, day := range days {
		progress = progress.SolveDaily(day, 1)
	}
	return progress
}

func TestAStreakForgivesOneMissedDayAtATime(t *testing.T) {
	expect(t, "nothing solved", solvedOn().Streak(0), 0)
	expect(t, "twice in a day", solvedOn(0, 0).Streak(0), 1)
	expect(t, "a day missed", solvedOn(0, 1, 3).Streak(5), 3)
	expect(t, "two missed", solvedOn(0, 1).Streak(4), 0)
	expect(t, "begun again", solvedOn(0, 1, 4).Streak(4), 1)
}

func TestMergingKeepsTheBestOfBoth(t *testing.T) {
	merged := puzzle.Progress{Skill: 9}.Solve(1000).Solve(2).Merge(puzzle.Progress{Skill: 20}.Solve(2).Solve(3))
	expect(t, "skill and solved", fmt.Sprint(merged.Skill, merged.Solved.Len()), "20 3")
	for _, c := range []struct {
		one, other []int
		want       int
	}{
		{[]int{5, 6, 7}, []int{8, 9}, 5}, {[]int{7, 8, 9}, []int{8, 9}, 3}, {[]int{1, 2, 3}, []int{9}, 1}, {nil, []int{8, 9}, 2},
		{[]int{1, 2, 3}, []int{5, 7, 9}, 6},
	} {
		a, b := solvedOn(c.one...), solvedOn(c.other...)
		expect(t, fmt.Sprint(c.one, c.other), [2]int{a.Merge(b).Streak(9), b.Merge(a).Streak(9)}, [2]int{c.want, c.want})
	}
}
