package cec

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// pollEvery is how often a TV that was told to wake is asked whether it has.
const pollEvery = time.Second

// serve is the box on one adapter, until ctx ends or the adapter goes.
func serve(ctx context.Context, device string, shows <-chan struct{}, keys chan<- scene.Key, log *slog.Logger) error {
	a, err := open(device)
	if err != nil {
		return err
	}
	defer a.Close()
	physical, ours, err := a.inspect()
	if err != nil {
		return err
	}
	if physical == 0 { // It is an HDMI input, as on a capture card.
		<-ctx.Done()
		return nil
	}
	if err = a.follow(); err == nil && !ours {
		err = a.claim()
	}
	if err != nil {
		return err
	}
	log.Info("listening for the remote", "device", device)

	group, ctx := errgroup.WithContext(ctx)
	heard := make(chan message)
	group.Go(func() error {
		for {
			m, err := a.next()
			if err != nil {
				return err
			}
			select {
			case heard <- m:
			case <-ctx.Done():
			}
		}
	})
	group.Go(func() error {
		converse(ctx, a, heard, shows, keys, log)
		return a.Close()
	})
	return group.Wait()
}

func converse(ctx context.Context, a *adapter, heard <-chan message, shows <-chan struct{}, keys chan<- scene.Key, log *slog.Logger) {
	s := newSource()
	send := func(messages []message) {
		for _, m := range messages {
			if err := a.send(m); err != nil { // as when the plug is out
				log.Debug("a CEC message was not sent", "device", a.Name(), "error", err)
			}
		}
	}
	// Go cannot wait for the kernel's events. They keep, and matter only when there is something to do.
	catchUp := func() time.Time {
		for _, p := range a.moves() {
			send(s.moved(time.Now(), p))
		}
		return time.Now()
	}
	for polls := (<-chan time.Time)(nil); ; {
		select {
		case <-ctx.Done():
			return
		case <-shows:
			send(s.show(catchUp()))
			polls = time.Tick(pollEvery)
		case <-polls:
			if send(s.poll(catchUp())); !s.wishing(time.Now()) {
				polls = nil
			}
		case m := <-heard:
			answer, key := s.hear(catchUp(), m)
			if send(answer); key != "" {
				select {
				case keys <- key:
				default: // The screen is far behind.
				}
			}
		}
	}
}

func describe(device string) (string, error) {
	a, err := open(device)
	if err != nil {
		return "", err
	}
	defer a.Close()
	switch physical, _, err := a.inspect(); {
	case err != nil:
		return "", err
	case physical == 0:
		return "is an input, and is left alone", nil
	case physical == unplugged:
		return "sees no TV with HDMI-CEC", nil
	default:
		return fmt.Sprintf("is on the TV's HDMI %d", physical>>12), nil
	}
}
