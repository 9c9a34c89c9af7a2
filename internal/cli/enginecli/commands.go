// Package enginecli is what the "mandlibox engine" commands do.
package enginecli

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
)

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Moves answers each position with its sorted legal moves.
func (s Streams) Moves() error {
	return s.answer(func(p engine.Position) string {
		var moves []string
		for _, move := range p.Moves() {
			moves = append(moves, move.String())
		}
		return strings.Join(moves, " ")
	})
}

// Perft answers each position with the leaves of its move tree.
func (s Streams) Perft(depth int) error {
	// Far deeper than could ever finish, and far from the end of the stack.
	const deepest = 64
	if depth < 0 || depth > deepest {
		return fmt.Errorf("the depth must be from 0 to %d, not %d", deepest, depth)
	}
	return s.answer(func(p engine.Position) string { return strconv.FormatUint(p.Perft(depth), 10) })
}

// Best answers each position with the Ustaad's move, found on one core within
// the limit, and a finished game with an empty line.
func (s Streams) Best(limit time.Duration) error {
	if limit <= 0 {
		return fmt.Errorf("the time must be more than zero, such as 200ms, not %v", limit)
	}
	player := bot.NewPlayer(1)
	return s.answer(func(p engine.Position) string {
		if _, over := p.Winner(); over {
			return ""
		}
		// Leave time to notice the deadline and to answer.
		ctx, cancel := context.WithTimeout(context.Background(), limit-limit/20)
		defer cancel()
		return player.Best(ctx, engine.GameFrom(p)).String()
	})
}
