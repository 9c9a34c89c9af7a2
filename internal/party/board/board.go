// Package board plays one game between two seats: moves, clocks, offers and
// pauses. It reports how the game ended, and knows nothing of lines or points.
package board

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const timeoutsToLose = 3

// Board is a value, and two that are == show the same. A restart keeps only its exported fields.
type Board struct {
	ID   string `json:"id"`
	Game Game   `json:"game"`

	clock timer.Timer
	holds view.BySide[timer.Timer]
	// awaitingBoth is why the game waits for both players, if it does.
	awaitingBoth view.PauseReason
	pauseRequest string
	paused       timer.Timer
	deserted     timer.Timer
	incidents    view.BySide[Incident]
}

// New puts a game on a board.
func New(game Game) Board { return Board{ID: game.ID, Game: game} }

// Seat is all that a board is told of whoever fills one.
type Seat struct {
	Present bool
	// MoveTime is zero for no move clock.
	MoveTime time.Duration
	// ClockWaits and HoldWaits stop the move clock, and the countdown of an absent player's seat.
	ClockWaits, HoldWaits bool
}

// Conditions are a board's surroundings at one instant.
type Conditions struct {
	Now   time.Duration
	Seats view.BySide[Seat]
	// Hold is how long an absent player's seat is kept, and SetAside how long a pause must last to be ended by others.
	Hold, SetAside time.Duration
	Random         func() *rand.Rand
}

// Incident is a set of things that befell a side, which it may need to be told.
type Incident uint8

// The incidents.
const (
	TimedOut Incident = 1 << iota
	Passed
	DrawDeclined
	DrawLapsed
)

// TakeIncidents returns what has befallen each side since it was last called.
func (b *Board) TakeIncidents() view.BySide[Incident] {
	incidents := b.incidents
	b.incidents = view.BySide[Incident]{}
	return incidents
}

// Timers visits the board's timers. Holds come first, so that a seat lost at
// the same instant as a timeout has no move made for it.
func (b *Board) Timers(visit func(*timer.Timer)) {
	for _, t := range [...]*timer.Timer{&b.holds.Bagh, &b.holds.Bakri, &b.clock, &b.paused, &b.deserted} {
		visit(t)
	}
}

// Settle draws the consequences of expired timers and of who is present, and sets the timers going.
func (b *Board) Settle(c Conditions) {
	for _, side := range view.Sides() {
		if b.holds.Of(side).Expired() {
			b.Lose(side, view.ByAbsence)
		}
	}
	if b.clock.Expired() {
		b.timeOut(c)
	}
	if !b.Game.Live() || b.Game.Practice() {
		return
	}
	b.settlePause(c)
	for _, side := range view.Sides() {
		seat := c.Seats.Of(side)
		b.holds.Of(side).Keep(c.Now, c.Hold, !seat.Present && !b.Paused(), seat.HoldWaits)
	}
	mover := c.Seats.Of(b.Game.Turn())
	b.clock.Keep(c.Now, mover.MoveTime, mover.MoveTime > 0, b.Paused() || mover.ClockWaits)
}

// OutOfTime reports whether the next Settle will move for the mover.
func (b *Board) OutOfTime() bool { return b.clock.Expired() }

// RestartClock gives the mover a whole clock.
func (b *Board) RestartClock() { b.clock = timer.Timer{} }

// CheckPly refuses what was meant for the game at any other moment.
func (b *Board) CheckPly(ply int) error {
	if ply != b.Game.Moves.Ply() {
		return refusal.Stale
	}
	return nil
}

// LegalMove reads a move that is meant for the game as it stands at ply.
func (b *Board) LegalMove(ply int, text string) (engine.Move, error) {
	move, err := engine.ParseMove(text)
	if err != nil {
		return move, fmt.Errorf("%w: %w", refusal.BadMove, err)
	}
	if err := b.CheckPly(ply); err != nil {
		return move, err
	}
	return move, b.Game.Moves.Position().Check(move)
}

// CheckTurn refuses a side that cannot move at ply.
func (b *Board) CheckTurn(side engine.Side, ply int) error {
	switch err := b.CheckPly(ply); {
	case err != nil:
		return err
	case side != b.Game.Turn():
		return refusal.NotYourTurn
	case b.Paused():
		return refusal.Paused
	}
	return nil
}

// Move makes a side's own move.
func (b *Board) Move(side engine.Side, ply int, text string) error {
	if err := b.CheckTurn(side, ply); err != nil {
		return err
	}
	move, err := b.LegalMove(ply, text)
	if err != nil {
		return err
	}
	*b.Game.Timeouts.Of(side) = 0
	*b.Game.Made.Of(side)++
	b.Game.LastByBox = false
	b.play(move)
	return nil
}

func (b *Board) timeOut(c Conditions) {
	side := b.Game.Turn()
	if c.Seats.Of(side).Present {
		timeouts := b.Game.Timeouts.Of(side)
		if *timeouts++; *timeouts >= timeoutsToLose {
			b.Lose(side, view.ByTimeouts)
			return
		}
	}
	*b.incidents.Of(side) |= TimedOut
	moves := b.Game.Moves.Position().TimeoutMoves()
	b.Game.LastByBox = true
	b.play(moves[c.Random().IntN(len(moves))])
}

// play makes a legal move, and then whatever the rules make follow it.
func (b *Board) play(move engine.Move) {
	side := b.Game.Turn()
	next, err := b.Game.Moves.Play(move)
	if err != nil {
		panic(fmt.Sprintf("board: unchecked move %v: %v", move, err))
	}
	b.Game.Moves.Game = next
	b.RestartClock()
	b.offersAfterMove(side)

	reason := view.Reason(next.Ending())
	switch winner, won := next.Winner(); {
	case won:
		b.Lose(winner.Other(), reason)
	case next.Ending() != engine.Unfinished:
		b.Draw(reason)
	case next.Position().Check(engine.Pass()) == nil:
		b.incidents.Bakri |= Passed
		b.play(engine.Pass())
	}
}

// Lose ends the game against a side.
func (b *Board) Lose(side engine.Side, reason view.Reason) {
	b.end(Ending{side.Other().String(), reason})
}

// Draw ends the game with no winner.
func (b *Board) Draw(reason view.Reason) { b.end(Ending{view.Draw, reason}) }

func (b *Board) end(ending Ending) {
	b.Game.Ending, b.Game.DrawOffer, b.Game.PauseAgreed = ending, "", false
	*b = Board{ID: b.ID, Game: b.Game, incidents: b.incidents}
}
