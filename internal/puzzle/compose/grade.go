package compose

import (
	"cmp"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
	"github.com/mandlibox/mandlibox/internal/view"
)

// difficulty adds up how far ahead the solver must see, how often modelled people miss the
// first move, and how many moves there are to choose from. A key that is always missed counts as one more move ahead.
func (c *composer) difficulty(d draft) int {
	const tries = 40
	difficulty := tries*d.length + len(d.Position.Moves())
	people := [...]match.Mover{match.Beginner(c.random), match.Learner(c.random)}
	for try := range tries {
		if people[try%len(people)](engine.GameFrom(d.Position)) != d.Key {
			difficulty++
		}
	}
	return difficulty
}

// graded cuts the puzzles into equal grades, and spreads each goal and side evenly through its grade.
func graded(drafts []draft) (ordered []draft) {
	slices.SortStableFunc(drafts, func(a, b draft) int { return a.difficulty - b.difficulty })
	perGrade := (len(drafts) + view.PuzzleGrades - 1) / view.PuzzleGrades
	for grade := range slices.Chunk(drafts, perGrade) {
		for i := range grade {
			grade[i].Grade = len(ordered)/perGrade + 1
		}
		ordered = append(ordered, mixed(grade)...)
	}
	return ordered
}

func mixed(drafts []draft) []draft {
	sort := func(d draft) kind { return kind{side: d.kind.side, goal: d.kind.goal} }
	count, rank := map[kind]int{}, map[engine.Position]int{}
	for _, d := range drafts {
		rank[d.Position] = count[sort(d)]
		count[sort(d)]++
	}
	// Each goes to the middle of its share of the grade.
	return slices.SortedStableFunc(slices.Values(drafts), func(a, b draft) int {
		return cmp.Compare((2*rank[a.Position]+1)*count[sort(b)], (2*rank[b.Position]+1)*count[sort(a)])
	})
}
