//go:build bench

package storage_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	syncTime = 20 * time.Millisecond
	boards   = 15
)

// onSlowDisk is the program with each of its syncs held up by strace, which touches no other system call.
func onSlowDisk(b *testing.B, program string) string {
	if _, err := exec.LookPath("strace"); err != nil {
		b.Fatal("this needs strace")
	}
	path := filepath.Join(b.TempDir(), "slow")
	script := fmt.Sprintf("#!/bin/sh\nexec strace -D -f --seccomp-bpf -o /dev/null -e trace=fsync,fdatasync "+
		"-e inject=fsync,fdatasync:delay_exit=%d '%s' \"$@\"\n", syncTime.Microseconds(), program)
	must(b, os.WriteFile(path, []byte(script), 0o700)) //nolint:gosec // It is to be run.
	return path
}

type table struct {
	game   string
	movers [2]*boxtest.Phone // Bakri, then Bagh
	ply    int
}

// seat starts a game between two new people: on the main board if that is free, or else on a side board.
func seat(b *testing.B, box *boxtest.Box, code string, number int) *table {
	first := boxtest.NewPhone(b, box.URL, nil).Join(code, fmt.Sprint("Asha ", number))
	second := boxtest.NewPhone(b, box.URL, nil).Join(code, fmt.Sprint("Bimal ", number))
	if first.Snapshot().Phase == view.Waiting {
		first.Do(boxtest.Command{"type": "clock", "seconds": 0})
		return &table{game: boxtest.StartGame(first, second).ID, movers: [2]*boxtest.Phone{second, first}}
	}
	first.Do(boxtest.Command{"type": "invite", "player": second.ID})
	second.Do(boxtest.Command{"type": "answerInvite", "player": first.ID, "accept": true})
	live := first.Snapshot().Boards
	board := live[slices.IndexFunc(live, func(p view.Pairing) bool { return p.Bagh == first.ID || p.Bakri == first.ID })]
	if board.Bagh == first.ID {
		first, second = second, first
	}
	return &table{game: board.ID, movers: [2]*boxtest.Phone{first, second}}
}

// moveAtOnce has each table make its next move, and returns how long the last answer took.
func moveAtOnce(b *testing.B, tables []*table, moves []engine.Move) time.Duration {
	var moving sync.WaitGroup
	began := time.Now()
	for _, t := range tables {
		moving.Go(func() {
			if ack, err := t.movers[t.ply%2].Try(boxtest.Move(t.game, t.ply, moves[t.ply])); err != nil || !ack.Saved {
				b.Errorf("saved: %v; %v", ack.Saved, err)
			}
			t.ply++
		})
	}
	moving.Wait()
	return time.Since(began)
}

// BenchmarkBoardsOnASlowDisk times 15 boards that move at once until the last has its answer, and a lone move, in turns.
// The target is three times the lone move.
func BenchmarkBoardsOnASlowDisk(b *testing.B) {
	program, moves := onSlowDisk(b, boxtest.Build(b)), boxtest.GameEndingBy(engine.NoCapture, 1)
	for _, rooms := range []int{1, boards} {
		b.Run(fmt.Sprint("rooms=", rooms), func(b *testing.B) {
			var lone, together []time.Duration
			for b.Loop() {
				box := boxtest.Start(b, program)
				var tables []*table
				for i := range boards {
					code := "HOME"
					if i%rooms > 0 {
						code = tables[0].movers[0].NewRoom()
					}
					tables = append(tables, seat(b, box, code, i))
				}
				for round := range 45 {
					lone = append(lone, moveAtOnce(b, tables[round%boards:][:1], moves))
					together = append(together, moveAtOnce(b, tables, moves))
				}
				box.Kill()
			}
			if median(lone) < syncTime.Seconds()*1000 {
				b.Fatal("the disk was not slow")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(lone), "ms-lone-move")
			b.ReportMetric(median(together), "ms-last-of-15")
			b.ReportMetric(median(together)/median(lone), "x-median")
			b.ReportMetric(slices.Max(together).Seconds()*1000/median(lone), "x-worst")
		})
	}
}
