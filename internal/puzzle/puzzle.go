// Package puzzle has the puzzles, judges attempts at them, and chooses which a person and a day get.
// It is pure. Package compose makes the puzzles from the exact solution, which playing them does not need.
package puzzle

import (
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Puzzle is what the solver is shown, and what they are not.
type Puzzle struct {
	view.Puzzle
	// Key is the one right first move.
	Key engine.Move
}

// People's progress names puzzles by their line in this file, so a release may only add to its end.
//
//go:embed puzzles.txt
var file string

var all = sync.OnceValue(func() (puzzles []Puzzle) {
	for line := range strings.Lines(file) {
		p, err := parse(strings.TrimSpace(line))
		if p.Number = len(puzzles) + 1; err != nil {
			panic(fmt.Sprintf("puzzles.txt, line %d: %v", p.Number, err))
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
})

// All lists the puzzles in order. The caller must not change them.
func All() []Puzzle { return all() }

// Numbered finds a puzzle by its number.
func Numbered(number int) (Puzzle, error) {
	if number < 1 || number > len(all()) {
		return Puzzle{}, fmt.Errorf("%w: puzzles are numbered from 1 to %d", refusal.NotFound, len(all()))
	}
	return all()[number-1], nil
}

// Line is the puzzle as the file has it.
func (p Puzzle) Line() string {
	return fmt.Sprintf("%v,%s,%d,%d,%v\n", p.Position, p.Goal, p.Moves, p.Grade, p.Key)
}

func parse(line string) (p Puzzle, err error) {
	fields := strings.Split(line, ",")
	if len(fields) != 5 {
		return p, errors.New("want position, goal, moves, grade and key")
	}
	var bad [4]error
	p.Position, bad[0] = engine.ParsePosition(fields[0])
	p.Side, p.Goal = p.Position.Turn().String(), view.Goal(fields[1])
	p.Moves, bad[1] = strconv.Atoi(fields[2])
	p.Grade, bad[2] = strconv.Atoi(fields[3])
	p.Key, bad[3] = engine.ParseMove(fields[4])
	return p, errors.Join(bad[:]...)
}
