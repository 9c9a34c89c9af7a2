package people

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
)

// DailyPuzzle is a day's puzzle, with those who have solved it.
func (d *Directory) DailyPuzzle(day int) view.DailyPuzzle {
	daily := view.DailyPuzzle{Puzzle: puzzle.OfDay(day).Puzzle, Solvers: []view.Solver{}}
	for _, p := range d.solvers(day) {
		daily.Solvers = append(daily.Solvers, view.Solver{Person: p.View(), Streak: p.Puzzles.Streak(day)})
	}
	return daily
}

// solvers are in the order in which they solved a day's puzzle.
func (d *Directory) solvers(day int) (solvers []*Person) {
	for _, p := range d.people {
		if p.Puzzles.SolvedOn(day) {
			solvers = append(solvers, p)
		}
	}
	slices.SortFunc(solvers, func(a, b *Person) int {
		return cmp.Or(a.Puzzles.Daily.Place-b.Puzzles.Daily.Place, cmp.Compare(a.ID, b.ID))
	})
	return solvers
}

// Puzzles is how a person stands with the puzzles on a day.
func (d *Directory) Puzzles(id string, day int) view.Puzzles {
	progress := cmp.Or(d.Person(id), &Person{}).Puzzles
	shown := view.Puzzles{Daily: d.DailyPuzzle(day), Next: progress.Next().Puzzle, Solved: progress.Solved.Len(), Streak: progress.Streak(day)}
	shown.Grade, shown.Steps = progress.Grade()
	return shown
}

// SolvePuzzle notes that a person has solved a puzzle, which may be the day's.
func (d *Directory) SolvePuzzle(id string, number, day int) *Directory {
	place := 1
	if earlier := d.solvers(day); len(earlier) > 0 {
		place += earlier[len(earlier)-1].Puzzles.Daily.Place
	}
	return d.ChangePuzzles(id, func(progress puzzle.Progress) puzzle.Progress {
		if number == puzzle.OfDay(day).Number {
			progress = progress.SolveDaily(day, place)
		}
		return progress.Solve(number)
	})
}

// ChangePuzzles gives the same directory if the progress stays the same, so that a second miss costs no write.
func (d *Directory) ChangePuzzles(id string, change func(puzzle.Progress) puzzle.Progress) *Directory {
	p := d.Person(id)
	if p == nil {
		return d
	}
	changed := change(p.Puzzles)
	if reflect.DeepEqual(changed, p.Puzzles) {
		return d
	}
	return d.Change(id, func(p *Person) { p.Puzzles, p.Played = changed, true })
}
