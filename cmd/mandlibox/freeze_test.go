//go:build unix

package main

import (
	"syscall"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// The freeze is longer than the move clock, and nothing else here takes as long.
func TestAFrozenBoxCostsNobodyTime(t *testing.T) {
	t.Parallel()
	const moveClock = 6 * time.Second
	box := boxtest.Start(t, boxtest.Build(t), "--times", "move="+moveClock.String())
	asha, bina := boxtest.Join(t, box.URL, "Asha"), boxtest.Join(t, box.URL, "Bina")
	asha.Do(boxtest.Command{"type": "queue"})
	bina.Do(boxtest.Command{"type": "queue"})
	bina.Do(boxtest.Command{"type": "pick", "side": "bakri"})
	game := bina.Snapshot().Game

	pid := box.PID()
	if err := syscall.Kill(pid, syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(moveClock+time.Second, func() { _ = syscall.Kill(pid, syscall.SIGCONT) })
	bina.Do(boxtest.Move(game.ID, 0, game.Legal[0]))
	if after := asha.Snapshot().Game; after.Ply != 1 || after.LastByBox || after.Timeouts.Bakri != 0 {
		t.Errorf("after the freeze the game is %+v", after)
	}
}
