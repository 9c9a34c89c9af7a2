package box

import (
	"context"
	"sync"
	"sync/atomic"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// tablesCache spares a room full of phones from each reading every game.
type tablesCache struct {
	// current is cleared by the room's goroutine, which must not wait for mu.
	current atomic.Bool
	// mu guards tally, and lets one reader at a time make it.
	mu    sync.Mutex
	tally *room.Tally
}

func (c *tablesCache) outdate() { c.current.Store(false) }

// Records gives the room's tables.
func (r *Room) Records(ctx context.Context) (view.Records, error) {
	c := &r.tables
	c.mu.Lock()
	defer c.mu.Unlock()
	state := &r.audience.latest().state
	if !c.current.Swap(true) || c.tally.Evening() != state.Evening() {
		tally, err := r.tallyGames(ctx, state.Evening())
		if err != nil {
			c.outdate()
			return view.Records{}, err
		}
		c.tally = tally
	}
	return c.tally.Records(state), nil
}

func (r *Room) tallyGames(ctx context.Context, evening int) (*room.Tally, error) {
	games, err := r.openArchive(ctx)
	if err != nil {
		return nil, err
	}
	tally := room.NewTally(evening)
	return tally, games.each(0, func(record room.Record) bool { tally.AddEarlier(record); return true })
}
