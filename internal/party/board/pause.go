package board

import (
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// together is a heartbeat: phones that are lost this close to each other have lost the network.
	together = 2 * time.Second
	// gap lets the one player who is left reload their page, without that pausing the game.
	gap = 5 * time.Second
)

// Paused reports whether the game stands still.
func (b *Board) Paused() bool { return b.pauseReason() != "" }

func (b *Board) pauseReason() view.PauseReason {
	if b.Game.PauseAgreed {
		return view.PauseAgreed
	}
	return b.awaitingBoth
}

// Restarted has a game that was saved wait for both of its players.
func (b *Board) Restarted() {
	if b.Game.Live() && !b.Game.Practice() && !b.Game.PauseAgreed {
		b.awaitingBoth = view.PauseRestart
	}
}

func (b *Board) settlePause(c Conditions) {
	bagh, bakri := c.Seats.Bagh.Present, c.Seats.Bakri.Present
	emptied := !bagh && !bakri && b.awaitingBoth == ""
	b.deserted.Keep(c.Now, gap, emptied, false)
	leftTogether := max(b.holds.Bagh.Spent(c.Now), b.holds.Bakri.Spent(c.Now)) < together
	switch {
	case bagh && bakri:
		b.awaitingBoth = ""
	case emptied && (leftTogether || b.deserted.Expired()):
		b.awaitingBoth = view.PauseAway
		b.deserted.Keep(c.Now, gap, false, false)
	}
	if b.Paused() && !b.paused.Set() {
		// The mover has a whole clock again when the game goes on.
		b.RestartClock()
		b.pauseRequest = ""
	}
	b.paused.Keep(c.Now, c.SetAside, b.Paused(), false)
}

// AskPause is a player's request for a pause, or their agreement to the other's.
func (b *Board) AskPause(side engine.Side) error {
	if b.pauseRequest == side.Other().String() || b.Game.Practice() || b.Paused() {
		return b.AgreePause()
	}
	b.pauseRequest = side.String()
	return nil
}

// AgreePause grants the pause that a player has asked for.
func (b *Board) AgreePause() error {
	switch {
	case b.Game.Practice():
		return refusal.PeopleOnly
	case b.Paused():
		return refusal.Paused
	case b.pauseRequest == "":
		return refusal.NoOffer
	}
	b.Game.PauseAgreed = true
	return nil
}

// DeclinePause declines the request for a pause, or withdraws it.
func (b *Board) DeclinePause() error {
	if b.pauseRequest == "" {
		return refusal.NoOffer
	}
	b.pauseRequest = ""
	return nil
}

// Resume ends an agreed pause.
func (b *Board) Resume() error {
	if !b.Game.PauseAgreed {
		return refusal.NotPaused
	}
	b.Game.PauseAgreed = false
	return nil
}

// CheckSetAside refuses unless the game has stood still for long enough to be given up on.
func (b *Board) CheckSetAside() error {
	switch {
	case !b.Paused():
		return refusal.NotPaused
	case !b.paused.Expired():
		return refusal.TooSoon
	}
	return nil
}
