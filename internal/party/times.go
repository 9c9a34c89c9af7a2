package party

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Times are the lengths of a room's waits.
type Times struct {
	// Move is the move clock that every evening starts with.
	Pick, Move, Result time.Duration
	// Hold keeps an absent player's seat, and Call waits for an absent head of the line.
	Hold, Call time.Duration
	// SetAside is the pause after which anyone may end a game.
	SetAside time.Duration
	// Mic is each player's budget, in a game, for setting up a microphone.
	Mic time.Duration
	// Invite and Claim wait for an answer. Rematch waits for someone other than the last opponent.
	Invite, Claim, Rematch time.Duration
	// Break comes before each round of a cup. Drag is what is left to the games that a round, or a new format, is waiting for.
	Break, Drag time.Duration
	// Offer is how long a return game is offered, and a cup's champion shown.
	Offer time.Duration
	// HostAway is the absence after which the role can be taken, and Evening the idleness that ends one.
	HostAway, Evening time.Duration
}

// RuleTimes are the times that the rules give.
func RuleTimes() Times {
	const s = time.Second
	return Times{
		Pick: 10 * s, Move: 25 * s, Result: 8 * s, Hold: 60 * s, Call: 30 * s, SetAside: 120 * s, Mic: 120 * s,
		Invite: 60 * s, Claim: 60 * s, Rematch: 20 * s, Break: 12 * s, Drag: 5 * time.Minute, Offer: 120 * s,
		HostAway: 10 * time.Minute, Evening: 6 * time.Hour,
	}
}

// ParseTimes reads changes to the rules' times, such as "pick=2s,hold=5s".
func ParseTimes(changes string) (Times, error) {
	t := RuleTimes()
	named := map[string]*time.Duration{
		"pick": &t.Pick, "move": &t.Move, "result": &t.Result, "hold": &t.Hold, "call": &t.Call, "setAside": &t.SetAside,
		"mic": &t.Mic, "invite": &t.Invite, "claim": &t.Claim, "rematch": &t.Rematch, "break": &t.Break, "drag": &t.Drag, "offer": &t.Offer,
		"hostAway": &t.HostAway, "evening": &t.Evening,
	}
	for change := range strings.FieldsFuncSeq(changes, func(r rune) bool { return r == ',' }) {
		name, text, _ := strings.Cut(change, "=")
		length, err := time.ParseDuration(text)
		if named[name] == nil || err != nil || length <= 0 {
			return t, fmt.Errorf("%q is not like hold=5s, for one of %s", change, strings.Join(slices.Sorted(maps.Keys(named)), ", "))
		}
		*named[name] = length
	}
	return t, nil
}
