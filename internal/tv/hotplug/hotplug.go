// Package hotplug keeps a goroutine at work on each of a set of devices that come, go and fail.
package hotplug

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"
)

// A device that fails is tried again after firstRest, and then ever more seldom.
const firstRest, longestRest = time.Second, 30 * time.Second

// Crew never keeps its caller waiting for a device, until Close. It is not safe for concurrent use.
type Crew[Order any] struct {
	// Work serves one device until its context ends or the device fails.
	Work func(ctx context.Context, device string, orders <-chan Order) error
	Log  *slog.Logger

	workers map[string]worker[Order]
	running sync.WaitGroup
}

type worker[Order any] struct {
	orders chan Order
	stop   context.CancelFunc
}

// Keep starts work on those of the devices that are new, and stops it on all others.
func (c *Crew[Order]) Keep(ctx context.Context, devices []string) {
	for device, w := range c.workers {
		if !slices.Contains(devices, device) {
			w.stop()
			delete(c.workers, device)
		}
	}
	for _, device := range devices {
		if _, known := c.workers[device]; known {
			continue
		}
		if c.workers == nil {
			c.workers = map[string]worker[Order]{}
		}
		ctx, stop := context.WithCancel(ctx)
		orders := make(chan Order, 4)
		c.workers[device] = worker[Order]{orders, stop}
		c.running.Go(func() { c.persist(ctx, device, orders) })
	}
}

// Send gives an order to each device that is working. The others never get it: late is worse than never.
func (c *Crew[Order]) Send(order Order) {
	for _, w := range c.workers {
		select {
		case w.orders <- order:
		default:
		}
	}
}

// Close stops all work, and waits for it to end.
func (c *Crew[Order]) Close() {
	c.Keep(context.Background(), nil)
	c.running.Wait()
}

func (c *Crew[Order]) persist(ctx context.Context, device string, orders <-chan Order) {
	for rest := firstRest; ; rest = min(2*rest, longestRest) {
		began := time.Now()
		err := c.try(ctx, device, orders)
		if ctx.Err() != nil {
			return
		}
		if time.Since(began) > longestRest {
			rest = firstRest
		}
		// One failure is usual while a plug goes in or out, and after two there is nothing new to say.
		switch rest {
		case firstRest:
			c.Log.Info("trying again", "device", device, "reason", err)
		case 2 * firstRest:
			c.Log.Warn("cannot use the device", "device", device, "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
		for len(orders) > 0 {
			<-orders
		}
	}
}

func (c *Crew[Order]) try(ctx context.Context, device string, orders <-chan Order) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("panic: %v", problem)
		}
	}()
	return c.Work(ctx, device, orders)
}
