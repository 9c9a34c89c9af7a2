package engine

import "fmt"

// The limits at which a game is drawn.
const (
	RepetitionLimit = 3   // see [Game.Repetitions]
	QuietMoveLimit  = 120 // see [Game.QuietMoves]
)

// Ending is how the rules ended a game, as a stable code.
type Ending string

// The endings that the moves alone decide.
const (
	Unfinished   Ending = ""
	FiveCaptured Ending = "captures"   // Bagh wins
	TigersStuck  Ending = "trapped"    // Bakri wins
	Repetition   Ending = "repetition" // a draw, at [RepetitionLimit]
	NoCapture    Ending = "no_capture" // a draw, at [QuietMoveLimit]
)

// Game is a position and the moves that led to it. Play returns a new Game that
// shares the old one's history. The zero Game stands at [Start]. Comparing two
// with == tells whether one is a copy of the other, not whether their moves match.
type Game struct {
	last *turn
}

// turn is one link of a game's history. The first has no move and no previous.
type turn struct {
	previous *turn
	move     Move
	position Position
	ply      int
	quiet    int
}

// GameFrom starts a game at any position, with no history.
func GameFrom(p Position) Game { return Game{&turn{position: p}} }

// Replay plays moves from the start. At an illegal move it returns the game so
// far, and an error that wraps the [Refusal] and gives the move's place in the
// list, from 1.
func Replay(moves []Move) (Game, error) {
	var game Game
	for i, m := range moves {
		next, err := game.Play(m)
		if err != nil {
			return game, fmt.Errorf("move %d (%v): %w", i+1, m, err)
		}
		game = next
	}
	return game, nil
}

func (g Game) head() *turn {
	if g.last == nil {
		return &turn{position: Start()}
	}
	return g.last
}

// Position is where the game stands.
func (g Game) Position() Position { return g.head().position }

// Start is the position that the game began from.
func (g Game) Start() Position {
	for g.Ply() > 0 {
		g = g.Previous()
	}
	return g.Position()
}

// Ply is the number of moves made, passes included.
func (g Game) Ply() int { return g.head().ply }

// QuietMoves counts toward [QuietMoveLimit]: the moves since the last capture,
// starting with the one after the twentieth placement.
func (g Game) QuietMoves() int { return g.head().quiet }

// LastMove is the move that led to the position, if there was one.
func (g Game) LastMove() (Move, bool) { return g.head().move, g.Ply() > 0 }

// Previous is the game before its last move, or the game itself if it has none.
func (g Game) Previous() Game {
	if g.Ply() == 0 {
		return g
	}
	return Game{g.last.previous}
}

// History returns the moves made, first to last.
func (g Game) History() []Move {
	moves := make([]Move, g.Ply())
	for t := g.head(); t.ply > 0; t = t.previous {
		moves[t.ply-1] = t.move
	}
	return moves
}

// Repetitions is how many times the position has stood, this time included.
func (g Game) Repetitions() int {
	head := g.head()
	count := 1
	// A placement or capture cannot be undone, so only quiet moves can lead back.
	for t := head; t.quiet > 0; t = t.previous {
		if t.previous.position == head.position {
			count++
		}
	}
	return count
}

// Ending is how the game ended, or [Unfinished]. A win comes before a draw that
// the same move reaches.
func (g Game) Ending() Ending {
	winner, won := g.Winner()
	switch {
	case won && winner == Bagh:
		return FiveCaptured
	case won:
		return TigersStuck
	case g.Repetitions() >= RepetitionLimit:
		return Repetition
	case g.QuietMoves() >= QuietMoveLimit:
		return NoCapture
	}
	return Unfinished
}

// Winner reports the side that has won, if one has.
func (g Game) Winner() (Side, bool) { return g.Position().Winner() }

// Play returns the game after m, or a [Refusal] and the game unchanged. It does
// not pass for a stuck Bakri: that is a move of its own.
func (g Game) Play(m Move) (Game, error) {
	if g.Ending() != Unfinished {
		return g, ErrGameOver
	}
	head := g.head()
	position, err := head.position.Play(m)
	if err != nil {
		return g, err
	}
	next := &turn{previous: head, move: m, position: position, ply: head.ply + 1}
	if head.position.inHand == 0 && m.kind != KindJump {
		next.quiet = head.quiet + 1
	}
	return Game{next}, nil
}
