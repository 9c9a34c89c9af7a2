// Package endgame knows the exact value of every position once all goats are
// placed, and how far each win is from its next capture or its end.
package endgame

import (
	_ "embed"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/blocks"
	"github.com/mandlibox/mandlibox/internal/bot/board"
)

// Only Bagh's turns are stored; Bakri's are one move away.
//
//go:embed table.bin
var packed []byte

// BlockSize is the number of positions that share a tiger placement, a side to
// move and a count of captures. They differ in their one to five empty points.
func BlockSize(captured int) int { return board.Choose(board.FreePoints, captured+1) }

// Table looks positions up. It is for one goroutine.
type Table struct {
	blocks *blocks.Reader
	orders board.Orders
}

// Open returns the table that is built into the program.
func Open() *Table { return &Table{blocks: blocks.NewReader(packed)} }

// Entry looks up a position with no goat in hand.
func (t *Table) Entry(p board.Position) Entry {
	captured := p.Captured()
	switch {
	case captured >= engine.CapturesToWin:
		return Win(engine.Bagh, 0)
	case p.Turn == engine.Bakri:
		return t.bakriToMove(p)
	case takesFifth(p, captured):
		return Win(engine.Bagh, 1)
	}
	class, rank := t.orders.Locate(p.Tigers, p.Empty())
	return Entry(t.blocks.Block(captured*board.Classes+int(class), BlockSize(captured))[rank])
}

func (t *Table) bakriToMove(p board.Position) Entry {
	var buffer [engine.MaxMoves]board.Position
	best := Win(engine.Bagh, 0)
	for _, next := range p.AppendNext(buffer[:0]) {
		if entry := t.Entry(next); entry.Merit(engine.Bakri) > best.Merit(engine.Bakri) {
			best = entry
		}
	}
	return best.Before(false)
}

func takesFifth(p board.Position, captured int) bool {
	return captured == engine.CapturesToWin-1 && p.Landings() != 0
}

// Pack returns the file table.bin, given the entries of Bagh's turns.
func Pack(solved func(board.Position) Entry) ([]byte, error) {
	var orders board.Orders
	return blocks.Pack(engine.CapturesToWin*board.Classes, func(index int) (block []byte) {
		captured, class := index/board.Classes, board.Class(index%board.Classes)
		var entry Entry
		for empty := range orders.Subsets(class, captured+1) {
			p := board.Position{Tigers: class.Tigers(), Goats: board.Whole &^ (class.Tigers() | empty), Turn: engine.Bagh}
			// An entry that is never read repeats the one before, which packs best.
			if !takesFifth(p, captured) {
				entry = solved(p)
			}
			block = append(block, byte(entry))
		}
		return block
	})
}
