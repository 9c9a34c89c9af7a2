// Package live keeps a scene up to date with a running box, for either kind of TV.
package live

import (
	"context"
	"time"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// recordsWait is the longest that a picture waits for its commentary, as when the card is slow.
const recordsWait = 200 * time.Millisecond

// Scenes makes one TV's scenes from a viewer's updates.
type Scenes struct {
	Box *box.Box
	// Room and Site are those of the latest frame. Room is nil before the first.
	Room *view.Room
	Site view.Site

	director scene.Director
	visited  bool
}

// Take takes in an update from a viewer that follows all of a room's boards.
func (s *Scenes) Take(ctx context.Context, now time.Time, update box.Update) {
	if update.Frame != nil {
		s.Room, s.Site = update.Frame.View, *s.Box.Site()
		s.director.See(now, s.Site, s.Room)
	}
	for _, board := range update.Boards {
		s.director.SeeBoard(now, board)
	}
	for _, event := range update.Events {
		s.director.Hear(now, event)
	}
	if s.director.WantsRecords() {
		s.director.SeeRecords(s.records(ctx))
	}
}

// records is nil if they are slow to come. A first count of many games then
// goes on unwatched, so that they are quick the next time.
func (s *Scenes) records(ctx context.Context) *view.Records {
	room, err := s.Box.Room(s.Room.Code)
	if err != nil {
		return nil
	}
	counted := make(chan *view.Records, 1)
	go func() {
		defer close(counted)
		if records, err := room.Records(ctx); err == nil {
			counted <- &records
		}
	}()
	select {
	case records := <-counted:
		return records
	case <-time.After(recordsWait):
		return nil
	}
}

// Press takes in a key of this TV's remote. One that comes before the first frame is lost.
func (s *Scenes) Press(_ context.Context, now time.Time, key scene.Key) {
	if s.Room != nil {
		s.director.Press(now, key)
	}
}

// At returns the scene at now and how long it stays. There must be a Room.
func (s *Scenes) At(now time.Time) (*scene.Scene, time.Duration) {
	visited := s.Box.Visitors() > 0
	if visited || s.visited { // The last of them may have left only now.
		s.director.Visited(now)
	}
	s.visited = visited
	return s.director.Scene(now)
}
