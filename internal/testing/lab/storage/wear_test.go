//go:build lab

package storage_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// written is how many bytes the file system has sent to the card, its own journal included.
func (c card) written() int {
	run(c.t, "sync", "--file-system", c.dir)
	device := filepath.Base(strings.TrimSpace(run(c.t, "findmnt", "--noheadings", "--output", "SOURCE", c.dir)))
	stat, err := os.ReadFile(filepath.Join("/sys/block", device, "stat"))
	must(c.t, err)
	sectors, err := strconv.Atoi(strings.Fields(string(stat))[6])
	must(c.t, err)
	return 512 * sectors
}

func TestWear(t *testing.T) {
	h := &household{T: t, card: newCard(t), program: boxtest.Build(t)}
	h.start()
	var moves []engine.Move
	for seed := uint64(0); len(moves) != 71; seed++ {
		moves = boxtest.GameEndingBy(engine.TigersStuck, seed)
	}
	before := h.card.written()
	boxtest.StartGame(h.asha, h.bimal)
	boxtest.Play(h.asha, h.bimal, moves)
	written := h.card.written() - before
	t.Logf("a game of %d moves wrote %d KiB, %d KiB a move", len(moves), written>>10, written/len(moves)>>10)
	if written < len(moves)*4<<10 || written > len(moves)*32<<10 {
		t.Error("a move should write between one page and eight")
	}
}
