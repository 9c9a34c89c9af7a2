// Package book knows the exact value of every position of the opening, where
// the endgame table is furthest away.
package book

import (
	_ "embed"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/blocks"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// Placements is how many goats into the game the book goes.
const Placements = 6

// Only Bagh's turns are stored, and only tiger placements that a game can reach in time.
//
//go:embed book.bin
var packed []byte

// Book looks positions up. It is for one goroutine.
type Book struct{ blocks *blocks.Reader }

// Open returns the book that is built into the program.
func Open() *Book { return &Book{blocks.NewReader(packed)} }

// Value is the exact value of a position, if the book has it.
func (b *Book) Value(p board.Position) (board.Value, bool) {
	placed, captured := engine.Goats-int(p.InHand), p.Captured()
	if placed > Placements || captured >= engine.CapturesToWin {
		return 0, false
	}
	if p.Turn == engine.Bakri {
		return b.bakriToMove(p)
	}
	class, orientations := board.Classify(p.Tigers)
	block := b.blocks.Block(stage{placed, captured, class}.index(), board.Choose(board.FreePoints, placed-captured))
	if block == nil {
		return 0, false
	}
	return board.Value(block[board.Rank(orientations.First().Set(p.Goats), class.Tigers())]), true
}

func (b *Book) bakriToMove(p board.Position) (board.Value, bool) {
	best := board.BaghWins
	for at := range p.Empty().All() {
		value, known := b.Value(p.Place(board.Only(at)))
		if !known {
			return 0, false
		}
		best = min(best, value)
	}
	return best, true
}

// stage is what the positions of one block share.
type stage struct {
	placed, captured int
	class            board.Class
}

func (s stage) index() int {
	return (s.placed*engine.CapturesToWin+s.captured)*board.Classes + int(s.class)
}

// Pack returns the file book.bin, given the values of Bagh's turns.
func Pack(solved func(board.Position) board.Value) ([]byte, error) {
	stages := map[int]stage{}
	corners, _ := board.Classify(engine.Start().Tigers())
	reach(stages, stage{placed: 1, class: corners})
	return blocks.Pack(stage{placed: Placements + 1}.index(), func(index int) (block []byte) {
		s, reached := stages[index]
		if !reached {
			return nil
		}
		p := board.Position{Tigers: s.class.Tigers(), InHand: uint8(engine.Goats - s.placed), Turn: engine.Bagh}
		for _, p.Goats = range board.Subsets(board.Whole&^p.Tigers, s.placed-s.captured) {
			block = append(block, byte(solved(p)))
		}
		return block
	})
}

// reach adds a stage and those that can follow it, wherever the goats stand.
func reach(stages map[int]stage, s stage) {
	if _, seen := stages[s.index()]; seen || s.placed > Placements || s.captured >= engine.CapturesToWin {
		return
	}
	stages[s.index()] = s
	tigers := s.class.Tigers()
	for from := range tigers.All() {
		moved := func(to engine.Set, captured int) {
			class, _ := board.Classify(tigers&^board.Only(from) | to)
			reach(stages, stage{s.placed + 1, s.captured + captured, class})
		}
		for next := range (board.Neighbours(from) &^ tigers).All() {
			moved(board.Only(next), 0)
			if to := board.Behind(from, next) &^ tigers; to != 0 {
				moved(to, 1)
			}
		}
	}
}
