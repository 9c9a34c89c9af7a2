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

// keyWait is longer, as someone has asked for the tables or the replay. The picture stands still meanwhile.
const keyWait = 1500 * time.Millisecond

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
		s.director.SeeRecords(s.records(ctx, recordsWait))
	}
}

// records is nil if they are slow to come. A first count of many games then
// goes on unwatched, so that they are quick the next time.
func (s *Scenes) records(ctx context.Context, wait time.Duration) *view.Records {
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
	case <-time.After(wait):
		return nil
	}
}

// UseStills is for a screen on which every frame is dear.
func (s *Scenes) UseStills() { s.director.UseStills() }

// Speak says what this TV brings to the choice of its language.
func (s *Scenes) Speak(tongue scene.Tongue) { s.director.Speak(tongue) }

// Press takes in a key of this TV's remote. One that comes before the first frame is lost.
func (s *Scenes) Press(ctx context.Context, now time.Time, key scene.Key) {
	if s.Room == nil {
		return
	}
	if !s.director.Wandering() && key != scene.KeyDown && key != scene.KeyOK && key != scene.KeyBack {
		s.director.SeeRecords(s.records(ctx, keyWait))
		s.director.SeeLastGame(s.lastGame(ctx))
	}
	s.director.Press(now, key)
}

// lastGame is the room's latest that had any moves, or nil.
func (s *Scenes) lastGame(ctx context.Context) *view.Replay {
	ctx, cancel := context.WithTimeout(ctx, keyWait)
	defer cancel()
	room, err := s.Box.Room(s.Room.Code)
	if err != nil {
		return nil
	}
	page, _ := room.PastGames(ctx, 0) // Games that cannot be read cannot be replayed.
	for _, listed := range page.Games {
		if past, game, err := room.PastGame(ctx, listed.Result.Number); err == nil && game.Ply() > 0 {
			return new(view.ReplayOf(past, game))
		}
	}
	return nil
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
