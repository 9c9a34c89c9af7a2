package sound

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/internal/assets"
)

const (
	// A cue waits behind the card's buffer and the period that the player has in hand: 60 to 80 ms.
	// Shorter periods would wake the player more often, and leave it less time on a busy Pi.
	period, buffer = 20 * time.Millisecond, 60 * time.Millisecond

	topUpEvery = time.Second
	ahead      = 2 * second
	// patience is for a player that has stopped reading, as it may when a cable is pulled.
	patience = 5 * time.Second
)

// stream runs one player until ctx ends or the player fails.
func stream(ctx context.Context, device string, cues <-chan cue, log *slog.Logger) error {
	q, err := newQueue()
	if err != nil {
		return err
	}
	defer q.close()
	if err := q.pad(ahead); err != nil {
		return err
	}

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	micros := func(d time.Duration) string { return strconv.FormatInt(d.Microseconds(), 10) }
	cmd := exec.CommandContext(ctx, player, "--quiet", "--device="+device, "--file-type=raw", "--format=S16_LE", "--channels=2",
		"--rate="+strconv.Itoa(rate), "--period-time="+micros(period), "--buffer-time="+micros(buffer))
	var said lastWords
	cmd.Stdin, cmd.Stderr, cmd.WaitDelay = q.player, &said, time.Second
	if err := cmd.Start(); errors.Is(err, exec.ErrNotFound) {
		return errNoPlayer
	} else if err != nil {
		return err
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = cmd.Wait() // The state says how it ended.
		stop(fmt.Errorf("%s ended (%v): %s", player, cmd.ProcessState, strings.Join(strings.Fields(string(said)), " ")))
	}()
	stop(feed(ctx, q, cues, func() { log.Info("sound is ready", "device", device) }))
	<-ended
	return context.Cause(ctx)
}

// feed keeps the queue filled. It calls flowing once, when the player is seen to read.
func feed(ctx context.Context, q *queue, cues <-chan cue, flowing func()) error {
	topUps := time.NewTicker(topUpEvery)
	defer topUps.Stop()
	var stood time.Duration
	for left := ahead; ; {
		select {
		case <-ctx.Done():
			return nil
		case c := <-cues:
			samples, err := assets.Sound(string(c.sound))
			if err == nil {
				err = q.play(samples, c.gain)
			}
			if err != nil {
				return err
			}
		case <-topUps.C:
			waiting, err := q.waiting()
			if err != nil {
				return err
			}
			if stood += topUpEvery; waiting != left {
				stood = 0
				if flowing != nil {
					flowing()
					flowing = nil
				}
			} else if stood > patience {
				return errors.New(player + " has stopped playing")
			}
			if left = max(waiting, ahead); left > waiting {
				if err := q.pad(left - waiting); err != nil {
					return err
				}
			}
		}
	}
}

// lastWords keeps the end of what is written to it. A player may complain of underruns for days.
type lastWords []byte

func (l *lastWords) Write(text []byte) (int, error) {
	const most = 400
	*l = append(*l, text...)
	*l = (*l)[max(0, len(*l)-most):]
	return len(text), nil
}
