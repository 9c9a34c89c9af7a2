package board

import (
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// View is the game as it is shown, less what a board does not know: names and the result's points.
func (b *Board) View() *view.Game {
	g := &b.Game
	v := &view.Game{
		ID:           g.ID,
		Bagh:         g.Players.Bagh,
		Bakri:        g.Players.Bakri,
		Level:        g.Level,
		Ply:          g.Moves.Ply(),
		Diagram:      view.DiagramOf(g.Moves.Position()),
		HeadStart:    g.HeadStart.View(g.Moves),
		Retry:        g.Retried(),
		ForStar:      g.ForStar && g.Live(),
		Hints:        g.Hints,
		LastByBox:    g.LastByBox,
		QuietMoves:   g.Moves.QuietMoves(),
		Repetitions:  g.Moves.Repetitions(),
		Timeouts:     g.Timeouts,
		DrawOffer:    g.DrawOffer,
		PauseRequest: b.pauseRequest,
	}
	if last, moved := g.Moves.LastMove(); moved {
		if v.Passed = last == engine.Pass(); v.Passed {
			last, _ = g.Moves.Previous().LastMove()
		}
		v.Last = &last
	}
	if !g.Live() {
		v.Legal = []engine.Move{}
		return v
	}
	for _, side := range view.Sides() {
		*v.MayOfferDraw.Of(side) = !*g.Refused.Of(side) && g.DrawOffer != side.String()
	}
	if b.Paused() {
		v.Pause = &view.Pause{Reason: b.pauseReason(), CanSetAside: b.paused.Expired()}
	}
	if computer, plays := g.SideOf(view.ComputerID); plays {
		v.CanTakeBack = g.HasMoved(computer.Other())
	}
	return v
}

// Clock is the move clock, or nil.
func (b *Board) Clock(now time.Duration) *view.Clock { return b.clock.View(now) }

// Hold is the countdown of a side's seat while its player is away, or nil.
func (b *Board) Hold(side engine.Side, now time.Duration) *view.Clock {
	return b.holds.Of(side).View(now)
}
