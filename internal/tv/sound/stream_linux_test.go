package sound

import (
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func testQueue(t *testing.T) *queue {
	t.Helper()
	q, err := newQueue()
	if err == nil {
		t.Cleanup(q.close)
		err = q.pad(ahead)
	}
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// take reads as the player does.
func take(t *testing.T, q *queue, size int) []int16 {
	t.Helper()
	frames := make([]byte, size)
	if _, err := io.ReadFull(q.player, frames); err != nil {
		t.Fatal(err)
	}
	return own(t, frames)
}

func TestACueJumpsTheQueueAndJoinsWhatIsPlaying(t *testing.T) {
	const gone = 1000 // samples
	q, podium, tick := testQueue(t), load(t, "podium"), load(t, "tick")
	take(t, q, second/10)
	if err := q.play(podium, 0.5); err != nil {
		t.Fatal(err)
	}
	if !holds(take(t, q, gone*2*frameSize), func(i int) float64 { return float64(podium[i]) / 2 }, gone) {
		t.Error("the sound is not next")
	}
	if err := q.play(tick, 1); err != nil {
		t.Fatal(err)
	}
	rest := podium[gone:]
	tick = append(tick, make([]int16, len(rest))...)
	if !holds(take(t, q, len(rest)*2*frameSize), func(i int) float64 { return float64(rest[i])/2 + float64(tick[i]) }, len(rest)) {
		t.Error("the second sound is not over the whole of the first")
	}
	if err := q.play(tick[:gone], 1); err != nil {
		t.Errorf("with nothing queued: %v", err)
	}
}

func TestAPlayerIsFedUntilItHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, ended, flowed := testQueue(t), make(chan error, 1), 0
		go func() { ended <- feed(t.Context(), q, nil, func() { flowed++ }) }()
		for range 20 {
			take(t, q, second)
			time.Sleep(time.Second)
			synctest.Wait()
			if waiting, err := q.waiting(); waiting != ahead || len(ended) > 0 {
				t.Fatalf("%d bytes wait (%v)", waiting, err)
			}
		}
		if err := <-ended; err == nil || flowed != 1 {
			t.Errorf("it flowed %d times, and ended with %v", flowed, err)
		}
	})
}

func TestAPlayerThatIsMissingOrFailsSaysWhy(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	_, checked := Check("default", true)
	if err := stream(t.Context(), "default", nil, slog.Default()); !errors.Is(err, errNoPlayer) || !errors.Is(checked, errNoPlayer) {
		t.Errorf("with no player: %v, and the check says %v", err, checked)
	}
	script := "#!/bin/sh\necho \"cannot open $2\" >&2\nexit 1\n"
	if err := os.WriteFile(filepath.Join(dir, player), []byte(script), 0o700); err != nil { //nolint:gosec // It is a program.
		t.Fatal(err)
	}
	if err := stream(t.Context(), "tv", nil, slog.Default()); err == nil || !strings.Contains(err.Error(), "cannot open --device=tv") {
		t.Errorf("with no device: %v", err)
	}
}
