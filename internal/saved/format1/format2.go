package format1

import (
	"strings"
	"time"
)

// These are as much of format 2's shapes as an upgrade fills in. They are frozen too, so
// that a later format needs only one more step from here.

type person2 struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Face   int      `json:"face"`
	Was    []string `json:"was,omitempty"`
	Phones []phone2 `json:"phones,omitempty"`
	Seen   int      `json:"seen"`
	Played bool     `json:"played,omitempty"`
	Kept   []kept2  `json:"kept,omitempty"`
	Serial int      `json:"serial,omitempty"`
}

type phone2 struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
}

type kept2 struct {
	Game    game2     `json:"game"`
	PutAway time.Time `json:"putAway,omitzero"`
}

type table2 struct {
	settled
	Unlined bool    `json:"unlined,omitempty"`
	Main    *board2 `json:"main,omitempty"`
}

type board2 struct {
	ID     string `json:"id"`
	Game   game2  `json:"game"`
	Result result `json:"result,omitzero"`
}

type game2 struct {
	game
	Made   bySide[int] `json:"made,omitzero"`
	Ending ending      `json:"ending,omitzero"`
}

type member2 struct {
	ID               string `json:"id"`
	GuestOf          string `json:"guestOf,omitempty"`
	Points           int    `json:"points"`
	EveningPoints    int    `json:"eveningPoints"`
	Scored           bool   `json:"scored,omitempty"`
	Past             bool   `json:"past,omitempty"`
	Left             bool   `json:"left,omitempty"`
	Removed          bool   `json:"removed,omitempty"`
	PlaceWhenRemoved int    `json:"placeWhenRemoved,omitempty"`
	MissedCall       bool   `json:"missedCall,omitempty"`
	Muted            bool   `json:"muted,omitempty"`
}

// newGame2 takes every move as its player's own, since format 1 did not count those that the clock made.
func newGame2(g game, everyone *everyone) game2 {
	g.Players = bySide[string]{everyone.id(g.Players.Bagh), everyone.id(g.Players.Bakri)}
	plies := len(strings.Fields(g.Moves))
	return game2{game: g, Made: bySide[int]{Bagh: plies / 2, Bakri: (plies + 1) / 2}}
}
