package puzzle

import "github.com/mandlibox/mandlibox/internal/view"

const (
	topSkill = view.PuzzleGrades * view.GradeSteps
	// longestGap is between two days of one streak.
	longestGap = 2
)

// Progress is how a person stands with the puzzles, as it is saved. It is a value: its methods return another.
type Progress struct {
	// Skill rises by one for a puzzle solved unaided at the first try, and falls by one for any other.
	Skill  int     `json:"skill,omitempty"`
	Solved numbers `json:"solved,omitempty"`
	// Turns counts the puzzles that the box has set them, and varies its choice.
	Turns int `json:"turns,omitempty"`
	// Struggling is the puzzle that they have missed or taken a clue for, until they solve or skip it.
	Struggling int `json:"struggling,omitempty"`
	// Daily is the last puzzle of the day that they solved.
	Daily Mark `json:"daily,omitzero"`
}

// Mark is a puzzle of the day, solved. Place counts from 1.
type Mark struct {
	Day    int `json:"day"`
	Place  int `json:"place"`
	Streak int `json:"streak"`
	// Since is the streak's first day. With days forgiven, that is further back than its length.
	Since int `json:"since"`
}

// Grade is that of the puzzles that suit them, and steps how far they are toward the next.
func (p Progress) Grade() (grade, steps int) {
	grade = min(p.Skill/view.GradeSteps+1, view.PuzzleGrades)
	return grade, p.Skill - (grade-1)*view.GradeSteps
}

// Next is the puzzle that the box sets them: an unsolved one, as near their grade as there is.
func (p Progress) Next() Puzzle {
	if current, err := Numbered(p.Struggling); err == nil {
		return current
	}
	grade, _ := p.Grade()
	distance := func(to *Puzzle) int {
		apart := max(to.Grade-grade, grade-to.Grade)
		if p.Solved.has(to.Number) {
			return apart + view.PuzzleGrades
		}
		return apart
	}
	var nearest []*Puzzle
	for i := range All() {
		switch candidate := &All()[i]; {
		case nearest == nil || distance(candidate) < distance(nearest[0]):
			nearest = []*Puzzle{candidate}
		case distance(candidate) == distance(nearest[0]):
			nearest = append(nearest, candidate)
		}
	}
	return *nearest[p.Turns%len(nearest)]
}

// Solve notes a solved puzzle. Like Miss and Skip, it moves their skill only for
// the one that they were set, and only once however often a phone repeats itself.
func (p Progress) Solve(number int) Progress {
	if number == p.Next().Number {
		if p.Struggling == 0 {
			p.Skill = min(p.Skill+1, topSkill)
		}
		p.Turns, p.Struggling = p.Turns+1, 0
	}
	p.Solved = p.Solved.with(number)
	return p
}

// Miss notes a wrong move, or a clue.
func (p Progress) Miss(number int) Progress {
	if p.Struggling == 0 && number == p.Next().Number {
		p.Skill, p.Struggling = max(p.Skill-1, 0), number
	}
	return p
}

// Skip gives up on a puzzle, which may come again.
func (p Progress) Skip(number int) Progress {
	if number == p.Next().Number {
		p = p.Miss(number)
		p.Turns, p.Struggling = p.Turns+1, 0
	}
	return p
}

// SolvedOn reports whether they have solved a day's puzzle.
func (p Progress) SolvedOn(day int) bool { return p.Daily.Streak > 0 && p.Daily.Day == day }

// SolveDaily notes that they were the place'th to solve a day's puzzle.
func (p Progress) SolveDaily(day, place int) Progress {
	if p.SolvedOn(day) {
		return p
	}
	if p.Streak(day) == 0 {
		p.Daily = Mark{Since: day}
	}
	p.Daily.Day, p.Daily.Place, p.Daily.Streak = day, place, p.Daily.Streak+1
	return p
}

// Streak forgives one missed day at a time. A box with no clock can be misled into a day that is
// over in minutes, and nobody should lose by that.
func (p Progress) Streak(today int) int {
	if today-p.Daily.Day > longestGap {
		return 0
	}
	return p.Daily.Streak
}

// Merge is the progress of two who turn out to be one.
func (p Progress) Merge(other Progress) Progress {
	p.Skill = max(p.Skill, other.Skill)
	p.Solved = p.Solved.union(other.Solved)
	if other.Daily.Streak > 0 && (p.Daily.Streak == 0 || other.Daily.Day > p.Daily.Day) {
		p.Daily, other.Daily = other.Daily, p.Daily
	}
	// The earlier streak may have gone on under the other name. No day counts twice.
	if earlier, latest := other.Daily, &p.Daily; earlier.Streak > 0 && latest.Since-earlier.Day <= longestGap {
		latest.Since = min(latest.Since, earlier.Since)
		latest.Streak = max(latest.Streak, earlier.Streak+min(latest.Streak, latest.Day-earlier.Day))
	}
	return p
}
