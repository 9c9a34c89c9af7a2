package box

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// standingsCache reads a room's history once, and after that only the games that are new.
type standingsCache struct {
	// amendments counts the changes to games already finished. The room's goroutine must not wait for mu.
	amendments atomic.Int64

	// mu guards the fields below, and lets one reader at a time count.
	mu      sync.Mutex
	counted *party.Standings
	// through is the number of the last game counted, and basis what it was counted under.
	through int
	basis   standingsBasis
}

type standingsBasis struct {
	amendments int64
	merges     int
}

// withStandings brings the standings up to date, and has use read them.
func (r *Room) withStandings(ctx context.Context, use func(*party.Standings, archive, *party.State) error) error {
	c := &r.standings
	c.mu.Lock()
	defer c.mu.Unlock()
	amendments := c.amendments.Load()
	games, err := r.openArchive(ctx)
	if err != nil {
		return err
	}
	state := r.latest()
	if basis := (standingsBasis{amendments, state.People().Merges()}); c.counted == nil || basis != c.basis {
		c.basis, err = basis, c.recount(games, state)
	} else {
		err = c.catchUp(games, state)
	}
	if err != nil {
		c.counted = nil
		return err
	}
	return use(c.counted, games, state)
}

// Records gives the room's standings.
func (r *Room) Records(ctx context.Context) (records view.Records, err error) {
	err = r.withStandings(ctx, func(standings *party.Standings, _ archive, state *party.State) error {
		records = standings.Records(state, r.box.date())
		return nil
	})
	return records, err
}

// Evening adds up one of the room's evenings, which may be the present one.
func (r *Room) Evening(ctx context.Context, number int) (evening view.Evening, err error) {
	err = r.withStandings(ctx, func(standings *party.Standings, games archive, state *party.State) error {
		if number < 1 || number > state.Evening() {
			return refusal.NotFound
		}
		var own []party.Record
		err := games.each(0, func(record party.Record) bool {
			if record.Evening == number {
				own = append(own, state.Current(record))
			}
			return record.Evening >= number
		})
		evening = standings.Evening(state, number, own)
		return err
	})
	return evening, err
}

// fetchEvening adds up the evening that the room wants, away from its goroutine.
func (r *Room) fetchEvening() {
	number := r.state.WantsEvening()
	if number == 0 || r.fetchingEvening {
		return
	}
	r.fetchingEvening = true
	r.work.Go(func() {
		evening, err := r.Evening(r.ctx, number)
		if err != nil {
			// An evening that cannot be read has an empty podium, and is not asked for again.
			evening = view.Evening{EveningLine: view.EveningLine{Number: number}}
		}
		_ = r.do(r.ctx, func() { // A room that has stopped shows nothing.
			r.fetchingEvening = false
			_ = r.step(party.AddedUp{Evening: evening}) // Never refused.
		})
	})
}

// recount mends the points of a room that damage has left behind its games.
func (r *Room) recount() {
	records, err := r.Records(r.ctx)
	if err == nil {
		err = r.send(r.ctx, party.Recount{Records: records})
	}
	if err != nil {
		r.box.config.Log.Error("the points cannot be counted again", "room", r.code, "problem", err)
	}
}

func (c *standingsCache) recount(games archive, state *party.State) error {
	c.counted, c.through = party.NewStandings(), 0
	return games.each(0, func(record party.Record) bool {
		c.through = max(c.through, record.Result.Number)
		c.counted.AddEarlier(state.Current(record))
		return true
	})
}

func (c *standingsCache) catchUp(games archive, state *party.State) error {
	var fresh []party.Record
	err := games.each(0, func(record party.Record) bool {
		if record.Result.Number > c.through {
			fresh = append(fresh, record)
		}
		return record.Result.Number > c.through+1
	})
	for _, record := range slices.Backward(fresh) {
		c.through = record.Result.Number
		c.counted.AddLater(state.Current(record))
	}
	return err
}
