package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/search"
)

const (
	// A move ends at whichever comes first: the nodes on a PC, the time on a Pi.
	moveTime  = 2 * time.Second
	moveNodes = 3_000_000
	// patience is when a move that has not come is given up for lost.
	patience = 5 * moveTime
	// maxThinkers keeps a thinking box well under 100 MB.
	maxThinkers = 2
	// idleAfter outlasts most pauses between one person's moves.
	idleAfter = 30 * time.Second
)

var errStuck = errors.New("the computer player did not answer in time")

// Computer thinks for every room of a box, within bounds on time, cores and
// memory. It is safe for concurrent use, and holds no memory while idle.
type Computer struct {
	// thinkers has a place for each core that may think, nil until it is needed.
	// Whoever takes one out owns it, and puts it back.
	thinkers chan *Player
	waiting  atomic.Int32
	idle     *time.Timer
	log      *slog.Logger
}

// NewComputer returns a Computer that leaves one core to people and voice.
func NewComputer(log *slog.Logger) *Computer { return newComputer(runtime.GOMAXPROCS(0), log) }

func newComputer(cores int, log *slog.Logger) *Computer {
	c := &Computer{thinkers: make(chan *Player, min(max(cores-1, 1), maxThinkers)), log: log}
	for range cap(c.thinkers) {
		c.thinkers <- nil
	}
	c.idle = time.AfterFunc(idleAfter, c.release)
	c.idle.Stop()
	return c
}

// Move chooses a move in an unfinished game. If thinking fails, or has not
// finished when ctx ends, it returns a pass, for the caller to replace.
// Only the levels that need the tables wait for other rooms.
func (c *Computer) Move(ctx context.Context, level Level, game engine.Game) engine.Move {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errStuck)
	defer cancel()
	chosen := make(chan engine.Move, 1)
	go func() { chosen <- c.choose(ctx, level, game) }()
	var move engine.Move
	select {
	case move = <-chosen:
	case <-ctx.Done():
	}
	if err := context.Cause(ctx); errors.Is(err, errStuck) {
		c.log.Error("thinking failed", "error", err)
	}
	return move
}

// choose has no error to return: a panic is logged where it is caught, and ctx tells of the rest.
func (c *Computer) choose(ctx context.Context, level Level, game engine.Game) (move engine.Move) {
	work := func(ctx context.Context, pl *Player) { move = pl.Move(ctx, level, game) }
	if level.needsTables() {
		_ = c.think(ctx, moveTime, moveNodes, work)
	} else {
		_ = c.survive(func() { work(ctx, &Player{chooser: newChooser(rand.Uint64())}) })
	}
	return move
}

// AcceptsDraw answers an offer made to the computer, which plays the side. If it cannot think, it declines.
func (c *Computer) AcceptsDraw(ctx context.Context, level Level, game engine.Game, side engine.Side) (accepts bool) {
	_ = c.think(ctx, moveTime/4, moveNodes/4, func(ctx context.Context, pl *Player) {
		accepts = pl.AcceptsDraw(ctx, level, game, side)
	})
	return accepts
}

// think waits for a free thinker and lends it to work. The wait counts against
// the limit, and what is left is shared with those who wait or come meanwhile,
// so a crowd gets weaker moves and not later ones.
func (c *Computer) think(ctx context.Context, limit time.Duration, nodes int, work func(context.Context, *Player)) error {
	due := time.Now().Add(limit)
	pl, err := c.borrow(ctx)
	if err != nil {
		return err
	}
	start := time.Now()
	// However long the line, each gets enough to see the next few moves.
	share := func() time.Duration { return max(due.Sub(start)/time.Duration(1+c.waiting.Load()), limit/200) }
	ctx, cancel := context.WithTimeout(ctx, share())
	defer cancel()

	err = c.survive(func() {
		if pl == nil {
			pl = NewPlayer(rand.Uint64())
		}
		pl.Limits = search.Limits{Nodes: nodes, Rest: func() {
			if time.Since(start) >= share() {
				cancel()
			}
		}}
		work(ctx, pl)
	})
	if err != nil {
		pl = nil // what it remembers may be half written
	}
	c.thinkers <- pl
	c.idle.Reset(idleAfter)
	return err
}

// survive turns a panic into an error, so that a bug in thinking stops no game.
func (c *Computer) survive(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the computer player failed: %v", cause)
			c.log.Error("thinking failed", "error", err, "stack", string(debug.Stack()))
		}
	}()
	work()
	return nil
}

func (c *Computer) borrow(ctx context.Context) (*Player, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c.waiting.Add(1)
	defer c.waiting.Add(-1)
	select {
	case pl := <-c.thinkers:
		return pl, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// release gives the thinkers' memory back to the system.
func (c *Computer) release() {
	for range cap(c.thinkers) {
		select {
		case <-c.thinkers:
			c.thinkers <- nil
		default:
		}
	}
	debug.FreeOSMemory()
}
