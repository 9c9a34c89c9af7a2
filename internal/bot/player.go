// Package bot is the computer player. A [Player] chooses moves on one
// goroutine; a [Computer] shares a few of them among all the rooms of a box.
package bot

import (
	"context"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/book"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
	"github.com/mandlibox/mandlibox/internal/bot/search"
)

// Player chooses and judges moves. It takes about 10 MB.
type Player struct {
	// Limits bound each of the Ustaad's searches, as its context does.
	Limits search.Limits
	// Mild is the baseline in benchmarks: an Ustaad that does not press while
	// goats are being placed, and after that plays only for an immediate slip.
	Mild bool

	chooser
	table    *endgame.Table
	book     *book.Book
	searcher *search.Searcher
}

// NewPlayer returns a player whose variety comes from the seed.
func NewPlayer(seed uint64) *Player {
	table := endgame.Open()
	return &Player{chooser: newChooser(seed), table: table, book: book.Open(), searcher: search.New(table)}
}

// Move chooses a move in an unfinished game. An unknown level plays as the Ustaad.
func (pl *Player) Move(ctx context.Context, level Level, game engine.Game) engine.Move {
	bagh, bakri, styled := level.styles()
	switch {
	case !styled:
		return pl.ustaadMove(ctx, game, leeway{ustaadVariety, ustaadPressing})
	case game.Position().Turn() == engine.Bagh:
		return pl.styledMove(bagh, game)
	}
	return pl.styledMove(bakri, game)
}

// Best is the Ustaad's move when it gives up nothing to vary its play or to press.
func (pl *Player) Best(ctx context.Context, game engine.Game) engine.Move {
	return pl.ustaadMove(ctx, game, leeway{})
}
