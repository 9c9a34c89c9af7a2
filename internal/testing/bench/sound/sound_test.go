//go:build bench && linux

// Package sound_test measures how soon a sound starts, and what it costs to keep it ready.
package sound_test

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// BenchmarkIdle leaves two boxes with a screen alone, one of them with the real player running.
func BenchmarkIdle(b *testing.B) {
	const settle, quiet = 10 * time.Second, 30 * time.Second
	program := boxtest.Build(b)
	start := func(sound string) *boxtest.Box {
		return boxtest.Start(b, program, "--screen", filepath.Join(b.TempDir(), "tv.png"), "--sound", sound)
	}
	silent, ready := start("off"), start(card(b, func([]byte) {}))
	time.Sleep(settle)

	processes := map[string]int{"silent": silent.PID(), "box": ready.PID(), "aplay": childOf(b, ready)}
	before := map[string]time.Duration{}
	for name, pid := range processes {
		before[name] = boxtest.ProcessTime(b, pid)
	}
	time.Sleep(quiet)
	for name, pid := range processes {
		b.ReportMetric(100*float64(boxtest.ProcessTime(b, pid)-before[name])/float64(quiet), name+"-%core")
	}
	b.ReportMetric(boxtest.Megabytes(b, silent, "VmRSS"), "silent-MB")
	b.ReportMetric(boxtest.Megabytes(b, ready, "VmRSS"), "box-MB")
	b.ReportMetric(0, "ns/op")
}

// card returns a device that takes IEC958 frames at the pace of a Pi's: a small pipe that is read every 20 ms.
// With what ALSA holds back before it writes to a file, that is two periods more than a card holds.
func card(b *testing.B, played func(frames []byte)) string {
	dir := b.TempDir()
	path := filepath.Join(dir, "card")
	check(b, unix.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	check(b, err)
	_, err = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, 8192)
	check(b, err)
	go func() {
		period := make([]byte, 960*8)
		for range time.Tick(20 * time.Millisecond) {
			if _, err := io.ReadFull(pipe, period); err != nil {
				return
			}
			played(period)
		}
	}()
	b.Cleanup(func() { _ = pipe.Close() })

	config := fmt.Sprintf(`pcm.tv { type iec958 slave { format IEC958_SUBFRAME_LE pcm { type file file %q slave.pcm.type null } } }`, path)
	check(b, os.WriteFile(filepath.Join(dir, "alsa.conf"), []byte(config), 0o600))
	b.Setenv("ALSA_CONFIG_PATH", filepath.Join(dir, "alsa.conf"))
	return "tv"
}

func childOf(b *testing.B, box *boxtest.Box) int {
	statuses, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range statuses {
		if status, _ := os.ReadFile(path); strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", box.PID())) {
			pid, err := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			check(b, err)
			return pid
		}
	}
	b.Fatalf("the player is not running:\n%s", box.Output())
	return 0
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkDelay times a move from the phone to the card. The picture cannot
// change before the box has answered, which is the baseline.
func BenchmarkDelay(b *testing.B) {
	heard := make(chan time.Time, 1)
	device := card(b, func(frames []byte) {
		for subframe := range slices.Chunk(frames, 4) {
			if x := int16(binary.LittleEndian.Uint32(subframe) >> 12); x > 2 || x < -2 {
				select {
				case heard <- time.Now():
				default:
				}
				return
			}
		}
	})
	box := boxtest.Start(b, boxtest.Build(b), "--screen", filepath.Join(b.TempDir(), "tv.png"), "--sound", device)
	bagh, bakri := boxtest.Join(b, box.URL, "Asha"), boxtest.Join(b, box.URL, "Ravi")
	game := boxtest.StartGame(bagh, bakri)
	time.Sleep(3 * time.Second)

	var answers, sounds []time.Duration
	for ply, move := range boxtest.GameEndingBy(engine.NoCapture, 1)[:30] {
		time.Sleep(1607 * time.Millisecond) // for the last sound to end
		for len(heard) > 0 {
			<-heard
		}
		sent := time.Now()
		[...]*boxtest.Phone{bakri, bagh}[ply%2].Do(boxtest.Move(game.ID, ply, move))
		answers = append(answers, time.Since(sent))
		select {
		case at := <-heard:
			sounds = append(sounds, at.Sub(sent))
		case <-time.After(boxtest.Patience):
			b.Fatalf("%v made no sound:\n%s", move, box.Output())
		}
	}
	for name, times := range map[string][]time.Duration{"answer": answers, "sound": sounds} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-median-ms")
		b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-max-ms")
	}
	b.ReportMetric(0, "ns/op")
}
