package view

import "github.com/mandlibox/mandlibox/engine"

// Puzzle is a position with exactly one right move.
type Puzzle struct {
	// Number counts from 1, easiest first.
	Number   int             `json:"number"`
	Position engine.Position `json:"position"`
	// Side is the solver's, which is to move.
	Side string `json:"side"`
	Goal Goal   `json:"goal"`
	// Moves is how many of their own moves the solver has.
	Moves int `json:"moves"`
	// Grade is from 1 to PuzzleGrades.
	Grade int `json:"grade"`
}

// PuzzleGrades is the grade of the hardest puzzles. GradeSteps is how many a person solves to rise by one.
const (
	PuzzleGrades = 10
	GradeSteps   = 3
)

// Goal is what a puzzle asks for.
type Goal string

// The goals.
const (
	GoalWin     Goal = "win"     // Win within the moves, against any defence.
	GoalCapture Goal = "capture" // As Bagh, take a goat within the moves, against any defence.
	GoalHold    Goal = "hold"    // Make the one move that keeps the draw. Every other loses.
)

// DailyPuzzle is the puzzle of the day, which is the same in every room.
type DailyPuzzle struct {
	Puzzle
	// Solvers are in the order in which they solved it.
	Solvers []Solver `json:"solvers"`
}

// Solver is someone who has solved the puzzle of the day.
type Solver struct {
	Person
	// Streak counts the days on which they have, this one included.
	Streak int `json:"streak"`
}

// Puzzles is how one person stands with the puzzles.
type Puzzles struct {
	Daily DailyPuzzle `json:"daily"`
	// Next is the puzzle that the box has chosen for them.
	Next Puzzle `json:"next"`
	// Grade is that of the puzzles that suit them, and Steps how far they are toward the next, of GradeSteps.
	Grade int `json:"grade"`
	Steps int `json:"steps"`
	// Solved counts each puzzle once.
	Solved int `json:"solved"`
	// Streak is 0 once it has lapsed.
	Streak int `json:"streak"`
}

// PuzzleAnswer is what the box says to a solver's move.
type PuzzleAnswer struct {
	Verdict PuzzleVerdict `json:"verdict"`
	// Line is that move, and then the box's defence or the moves that show why it fails.
	Line []PuzzleStep `json:"line"`
	// Puzzles is how the solver stands after it.
	Puzzles Puzzles `json:"puzzles"`
}

// PuzzleClue is the piece to move, or three points of which one is right for a goat.
type PuzzleClue struct {
	Points  []engine.Point `json:"points"`
	Puzzles Puzzles        `json:"puzzles"`
}

// PuzzleStep is a move, and the board after it.
type PuzzleStep struct {
	Move  engine.Move `json:"move"`
	Board Diagram     `json:"board"`
}

// PuzzleVerdict says whether a move was right, or else why not.
type PuzzleVerdict string

// The verdicts.
const (
	PuzzleRight     PuzzleVerdict = "right" // There is more to do.
	PuzzleSolved    PuzzleVerdict = "solved"
	PuzzleSlow      PuzzleVerdict = "slow"       // It would reach the goal one move late.
	PuzzleDefended  PuzzleVerdict = "defended"   // After the defence, the goal cannot be reached in time.
	PuzzleLosesGoat PuzzleVerdict = "loses_goat" // The line ends with a capture.
	PuzzleLosesGame PuzzleVerdict = "loses_game" // The line ends with the other side's win.
)
