// Package box is the running box: a goroutine for each room, the choice of
// what the TV shows, and the computer's turns. It reaches the disk, the voice
// relay and the computer player through small interfaces.
package box

import (
	"cmp"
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

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Store keeps rooms and people across restarts.
type Store interface {
	Rooms() ([]saved.Room, error)
	People() (map[string][]byte, error)
	// Save makes all of the changes or none, and returns once they are on disk.
	Save(changes ...saved.Change) error
	// Games yields a room's games numbered below before (0 for all), newest first.
	Games(code string, before int, yield func(number int, game []byte) bool) error
}

// Config is what a box is made from. Only Store is required.
type Config struct {
	Store    Store
	Computer Computer
	// Times are the rules' if left zero.
	Times party.Times
	// Date gives the wall clock, or zero while it cannot be trusted.
	Date func() time.Time
	Log  *slog.Logger
}

// Box runs the rooms. It is safe for concurrent use.
type Box struct {
	config  Config
	started time.Time
	tv      tv
	saver   saver
	almanac almanac
	// puzzleTurn is held for a search in a puzzle.
	puzzleTurn chan struct{}
	// phoneDate stands in for a clock that cannot be trusted.
	phoneDate atomic.Pointer[dateReading]
	relay     atomic.Pointer[Relay]
	// lastUsed is when someone last spoke, tried a puzzle, restored a backup or had a command accepted, on the scale of now.
	lastUsed atomic.Int64

	// siteChange makes one UpdateSite finish before the next begins.
	siteChange sync.Mutex
	site       atomic.Pointer[view.Site]

	// lifecycle makes Reload, Close and the making and deleting of rooms take turns.
	lifecycle sync.Mutex

	// stepping is held by a room from its steps until it has handed them to the saver, so that a
	// change to people is never saved apart from the room's change that made it. It is taken before mu.
	stepping sync.Mutex
	people   atomic.Pointer[people.Directory]

	// mu guards the fields below. It is never held while waiting for a room.
	mu    sync.Mutex
	boot  string
	rooms map[string]*Room
	// open is false until every saved room is ready, and while the box is stopped.
	open bool
}

// Open brings back the saved rooms, and makes the home room if there is none.
func Open(config Config) (*Box, error) {
	if config.Date == nil {
		config.Date = trustedDate
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	config.Times = cmp.Or(config.Times, party.RuleTimes())
	b := &Box{config: config, started: time.Now(), saver: saver{store: config.Store, turn: make(chan struct{}, 1)}}
	b.puzzleTurn = make(chan struct{}, 1)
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
	b.markUsed()
	return errors.Join(between(), b.start())
}

func (b *Box) start() error {
	everyone, states, err := b.read()
	if err != nil {
		return err
	}
	b.people.Store(everyone)
	b.saver.start(everyone)
	b.openCalendar(states)
	b.mu.Lock()
	b.boot, b.rooms = rand.Text()[:10], map[string]*Room{}
	b.mu.Unlock()

	if !slices.ContainsFunc(states, func(s party.State) bool { return s.Code() == party.HomeCode }) {
		b.openRoom(party.New(party.HomeCode, randomSeed(), everyone), false)
	}
	for _, state := range states {
		b.openRoom(state, true)
	}
	for _, r := range b.allRooms() {
		<-r.ready
		if r.latest().Behind() {
			r.recount()
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.open = true
	return nil
}

func (b *Box) read() (*people.Directory, []party.State, error) {
	savedPeople, badPeople := b.config.Store.People()
	savedRooms, badRooms := b.config.Store.Rooms()
	if err := errors.Join(badPeople, badRooms); err != nil {
		return nil, nil, fmt.Errorf("reading the rooms: %w", err)
	}
	return decode(savedPeople, savedRooms)
}

// Check reports whether a box could start from these people and rooms.
func Check(savedPeople map[string][]byte, savedRooms []saved.Room) error {
	_, _, err := decode(savedPeople, savedRooms)
	return err
}

func decode(savedPeople map[string][]byte, savedRooms []saved.Room) (*people.Directory, []party.State, error) {
	everyone, err := people.Decode(savedPeople)
	states := make([]party.State, len(savedRooms))
	for i := 0; err == nil && i < len(states); i++ {
		states[i], err = party.Decode(savedRooms[i], randomSeed(), everyone)
	}
	return everyone, states, err
}

// stop reports whether the box was running.
func (b *Box) stop() bool {
	b.mu.Lock()
	rooms := b.rooms
	b.rooms, b.open = nil, false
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
	if _, err := b.Room(party.HomeCode); err != nil {
		return errors.New("the box is not running")
	}
	for _, r := range b.allRooms() {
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
