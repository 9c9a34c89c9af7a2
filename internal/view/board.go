package view

import "time"

// Pairing says who is at a side board. It changes when a game begins or ends, and not with a move.
type Pairing struct {
	ID    string `json:"id"`
	Bagh  string `json:"bagh"`
	Bakri string `json:"bakri"`
	Level string `json:"level,omitempty"`
	Ended bool   `json:"ended,omitempty"`
}

// Board is a side board in full. It is sent apart from the snapshot, and only to those who follow it.
type Board struct {
	ID string `json:"id"`
	// Version grows with each change to any side board of the room, within one boot.
	Version uint64 `json:"version"`
	Game    *Game  `json:"game"`
	// Clock times the move or the result. It is nil when nothing is timed.
	Clock *Clock `json:"clock"`
}

// Ask is someone waiting for a side game: with anyone, or with the one whom they have invited.
type Ask struct {
	From string `json:"from"`
	To   string `json:"to,omitempty"`
	// Game names a game that was put away, if the invitation is to go on with it.
	Game string `json:"game,omitempty"`
	// Clock counts down to the end of an invitation.
	Clock *Clock `json:"clock,omitempty"`
}

// KeptGame is an unfinished game that has been put away.
type KeptGame struct {
	ID    string `json:"id"`
	Bagh  Person `json:"bagh"`
	Bakri Person `json:"bakri"`
	Level string `json:"level,omitempty"`
	Ply   int    `json:"ply"`
	// ForStar says that it can still win a star.
	ForStar bool `json:"forStar,omitempty"`
	// PutAway is left out if the box did not know the date.
	PutAway time.Time `json:"putAway,omitzero"`
	Diagram
}

// KeptGames are those of a phone's person and guests, newest first.
type KeptGames struct {
	Games []KeptGame `json:"games"`
}
