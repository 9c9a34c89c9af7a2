// Package box is the running box: a goroutine for each room, the choice of
// what the TV shows, and the computer's turns. It reaches the disk, the voice
// relay and the computer player through small interfaces.
package box

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Store keeps rooms across restarts.
type Store interface {
	Rooms() ([]saved.Room, error)
	// Save makes all of the changes or none, and returns once they are on disk.
	Save(changes ...saved.Change) error
	// Games yields a room's games numbered below before (0 for all), newest first.
	Games(code string, before int, yield func(number int, game []byte) bool) error
}

// Config is what a box is made from. Only Store is required.
type Config struct {
	Store    Store
	Computer Computer
	// Date gives the wall clock, or zero while it cannot be trusted.
	Date func() time.Time
	Log  *slog.Logger
}

// Box runs the rooms. It is safe for concurrent use.
type Box struct {
	config  Config
	started time.Time
	tv      tv
	relay   atomic.Pointer[Relay]
	// lastUsed is when someone last spoke or had a command accepted, on the scale of now.
	lastUsed atomic.Int64

	// siteChange makes one UpdateSite finish before the next begins.
	siteChange sync.Mutex
	site       atomic.Pointer[view.Site]

	// lifecycle makes Reload and Close take turns.
	lifecycle sync.Mutex

	// mu guards the fields below. It is never held while waiting for a room.
	mu    sync.Mutex
	boot  string
	rooms map[string]*Room // nil while stopped
	// reserved has the codes of rooms that may be about to open.
	reserved map[string]bool
}

// Open brings back the saved rooms, and makes the home room if there is none.
func Open(config Config) (*Box, error) {
	if config.Date == nil {
		config.Date = trustedDate
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	b := &Box{config: config, started: time.Now()}
	b.site.Store(&view.Site{})
	if err := b.start(); err != nil {
		return nil, err
	}
	return b, nil
}

// Close stops every room, after a last try at anything unsaved, and ends every viewer.
func (b *Box) Close() {
	b.lifecycle.Lock()
	defer b.lifecycle.Unlock()
	b.stop()
	b.tv.audience.close()
}

// Reload stops the rooms, runs between, and starts again from the store as a
// restart would, whether between failed or not. The site and the TV's viewers stay.
func (b *Box) Reload(between func() error) error {
	b.lifecycle.Lock()
	defer b.lifecycle.Unlock()
	if !b.stop() {
		return errors.New("the box has stopped")
	}
	return errors.Join(between(), b.start())
}

func (b *Box) start() error {
	stored, err := b.config.Store.Rooms()
	if err != nil {
		return fmt.Errorf("reading the rooms: %w", err)
	}
	states := make([]room.State, len(stored))
	for i, s := range stored {
		if states[i], err = room.Decode(s.Table, s.Roster); err != nil {
			return fmt.Errorf("reading room %s: %w", s.Code, err)
		}
	}

	b.mu.Lock()
	b.boot, b.rooms, b.reserved = rand.Text()[:10], map[string]*Room{}, map[string]bool{}
	// The first rooms to open take spare codes, which must not be those of the later ones.
	for _, s := range stored {
		b.reserved[s.Code] = true
	}
	b.mu.Unlock()
	if !slices.ContainsFunc(stored, func(s saved.Room) bool { return s.Code == room.HomeCode }) {
		b.openRoom(room.New(room.HomeCode, randomSeed()), false)
	}
	for _, state := range states {
		b.openRoom(state, true)
	}
	return nil
}

// stop reports whether the box was running.
func (b *Box) stop() bool {
	b.mu.Lock()
	rooms := b.rooms
	b.rooms = nil
	b.mu.Unlock()
	for _, r := range rooms {
		r.stop()
	}
	b.tv.forgetRooms()
	return rooms != nil
}

func (b *Box) allRooms() []*Room {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Collect(maps.Values(b.rooms))
}

// Healthy returns nil if the box is running and every room answers before ctx ends.
func (b *Box) Healthy(ctx context.Context) error {
	rooms := b.allRooms()
	if len(rooms) == 0 {
		return errors.New("the box is not running")
	}
	for _, r := range rooms {
		if err := r.do(ctx, func() {}); err != nil && ctx.Err() != nil {
			return fmt.Errorf("room %s does not answer: %w", r.code, err)
		}
	}
	return nil
}

// Idle is how long it is since anyone did anything in any room, or since the start.
func (b *Box) Idle() time.Duration { return b.now() - time.Duration(b.lastUsed.Load()) }

func (b *Box) markUsed() { b.lastUsed.Store(int64(b.now())) }

// Visitors is the number of pages that are open on any room, the TV's choice aside.
func (b *Box) Visitors() int {
	count := 0
	for _, r := range b.allRooms() {
		count += r.audience.size()
	}
	return count
}

// now is monotonic, so a wall clock that jumps moves no deadline.
func (b *Box) now() time.Duration { return time.Since(b.started) }
