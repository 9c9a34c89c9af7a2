package view

import "github.com/mandlibox/mandlibox/engine"

// Event is something that passes: it is in no snapshot, and a slow viewer may miss it.
type Event interface {
	// EventName is its name on the event stream.
	EventName() string
}

// Reaction is a cheer or a groan from someone in the room.
type Reaction struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Kind   string `json:"kind"`
}

// ReactionKinds lists the reactions, in the order that a phone offers them.
func ReactionKinds() []string { return []string{"wah", "arre", "shabash", "oho", "haha", "jaldi"} }

// Advice is a spectator pointing at a move. It replaces their earlier advice,
// and lasts until the game moves on from Ply. Seated players are not sent it.
type Advice struct {
	Player string      `json:"player"`
	Name   string      `json:"name"`
	Game   string      `json:"game"`
	Ply    int         `json:"ply"`
	Move   engine.Move `json:"move"`
}

// Speaking lists everyone who is being heard now.
type Speaking struct {
	Players []string `json:"players"`
}

// EventName implements Event.
func (Reaction) EventName() string { return "reaction" }

// EventName implements Event.
func (Advice) EventName() string { return "advice" }

// EventName implements Event.
func (Speaking) EventName() string { return "speaking" }

// Sahi tells those who follow a game whose advice was the move that was then made.
type Sahi struct {
	Game    string   `json:"game"`
	Players []string `json:"players"`
}

// EventName implements Event.
func (Sahi) EventName() string { return "sahi" }
