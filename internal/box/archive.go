package box

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const gamesPerPage = 30

// archive is a room's finished games: those in the store, overlaid with any not yet saved.
type archive struct {
	store   Store
	code    string
	unsaved map[int]party.Record
}

func (r *Room) archive(unsaved map[int]party.Record) archive {
	return archive{r.box.config.Store, r.code, unsaved}
}

// openArchive is for goroutines other than the room's, which then read at their leisure.
func (r *Room) openArchive(ctx context.Context) (archive, error) {
	var unsaved map[int]party.Record
	err := r.do(ctx, func() { unsaved = maps.Clone(r.disk.games) })
	return r.archive(unsaved), err
}

// each yields the games numbered below before (0 for all), newest first.
func (a archive) each(before int, yield func(party.Record) bool) error {
	waiting := slices.DeleteFunc(slices.Sorted(maps.Keys(a.unsaved)), func(n int) bool { return before > 0 && n >= before })
	more := true
	yieldUnsavedDownTo := func(number int) {
		for ; more && len(waiting) > 0 && waiting[len(waiting)-1] >= number; waiting = waiting[:len(waiting)-1] {
			more = yield(a.unsaved[waiting[len(waiting)-1]])
		}
	}
	var unreadable error
	err := a.store.Games(a.code, before, func(number int, game []byte) bool {
		yieldUnsavedDownTo(number)
		if _, overlaid := a.unsaved[number]; overlaid || !more {
			return more
		}
		var record party.Record
		unreadable = json.Unmarshal(game, &record)
		more = unreadable == nil && yield(record)
		return more
	})
	if err = errors.Join(err, unreadable); err != nil {
		return fmt.Errorf("reading the games of room %s: %w", a.code, err)
	}
	yieldUnsavedDownTo(0)
	return nil
}

func (a archive) record(number int) (found party.Record, err error) {
	if number > 0 && number+1 > 0 {
		err = a.each(number+1, func(newest party.Record) bool { found = newest; return false })
	}
	if err == nil && (number <= 0 || found.Result.Number != number) {
		err = refusal.NoGame
	}
	return found, err
}

// PastGames gives one page of the games numbered below before, or of the newest if that is 0.
func (r *Room) PastGames(ctx context.Context, before int) (view.PastGames, error) {
	page := view.PastGames{Games: []view.PastGame{}}
	games, err := r.openArchive(ctx)
	if err != nil {
		return page, err
	}
	state := r.latest()
	err = games.each(before, func(record party.Record) bool {
		if page.More = len(page.Games) == gamesPerPage; !page.More {
			page.Games = append(page.Games, state.PastGame(record))
		}
		return !page.More
	})
	return page, err
}

// PastGame gives a finished game and its moves.
func (r *Room) PastGame(ctx context.Context, number int) (view.PastGame, engine.Game, error) {
	games, err := r.openArchive(ctx)
	if err != nil {
		return view.PastGame{}, engine.Game{}, err
	}
	record, err := games.record(number)
	if err != nil {
		return view.PastGame{}, engine.Game{}, err
	}
	game, err := record.Game()
	return r.latest().PastGame(record), game, err
}
