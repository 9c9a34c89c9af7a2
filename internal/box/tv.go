package box

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// tv chooses the room that the attached screen and /tv show.
type tv struct {
	audience audience

	// mu guards the fields below. It is taken before the audience's.
	mu      sync.Mutex
	rooms   map[string]candidate
	showing string
	wakes   int
}

type candidate struct {
	frame *Frame
	life  party.Liveliness
	// wished says that its host has put it on the TV.
	wished bool
}

// WatchTV follows whichever room the TV shows, with all its boards.
func (b *Box) WatchTV() *Viewer {
	v := newViewer("", AllBoards)
	v.leave = func() { b.tv.audience.remove(v) }
	b.tv.audience.add(v)
	return v
}

// TVWakes counts the taps on "Show on the TV" since the box started. Nothing
// else raises it, and a viewer from WatchTV is sent a frame whenever it rises.
func (b *Box) TVWakes() int {
	b.tv.mu.Lock()
	defer b.tv.mu.Unlock()
	return b.tv.wakes
}

// claim is how strong a room's call on the TV is. The strongest is shown.
func (t *tv) claim(code string, c candidate) []bool {
	home, showing, partying := code == party.HomeCode, code == t.showing, c.life == party.Partying
	return []bool{
		// A party that has the TV by right keeps it.
		partying && showing && (home || c.wished),
		partying && c.wished,
		partying && home,
		c.wished && c.life > party.Empty && t.rooms[party.HomeCode].life != party.Partying,
		partying,
		// The code on the TV stays the party's while someone practises elsewhere.
		home && c.life > party.Empty,
		c.life == party.Practising,
		// It does not flit between equals.
		showing && c.life >= party.Practising,
		home,
	}
}

func (t *tv) choose() (choice string) {
	var strongest []bool
	for code, c := range t.rooms {
		if c.life == party.Empty && code != party.HomeCode {
			continue
		}
		claim := t.claim(code, c)
		if order := cmp.Or(slices.CompareFunc(claim, strongest, compareBools), cmp.Compare(choice, code)); order > 0 {
			choice, strongest = code, claim
		}
	}
	return choice
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func (t *tv) show(frame *Frame, onlyBoards []string) {
	code, c := frame.View.Code, candidate{frame, frame.state.Liveliness(), frame.state.OnTV()}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.rooms == nil {
		t.rooms = map[string]candidate{}
	}
	was, known := t.rooms[code]
	if t.rooms[code] = c; !known || c.life != was.life || c.wished != was.wished {
		t.follow()
	}
	// A room that is wished for may have to wait an instant for another to leave.
	if known && frame.View.TV.Shows > was.frame.View.TV.Shows && (code == t.showing || c.wished) {
		t.wakes++
	}
	if code == t.showing && frame != t.audience.latest() {
		t.audience.show(frame, onlyBoards)
	}
}

// follow shows the chosen room, if that has changed.
func (t *tv) follow() {
	t.showing = t.choose()
	if frame, last := t.rooms[t.showing].frame, t.audience.latest(); frame != nil && (last == nil || last.room != frame.room) {
		t.audience.show(frame, nil)
	}
}

func (t *tv) announce(code string, event view.Event) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if code == t.showing {
		t.audience.announce(event)
	}
}

func (t *tv) forgetRoom(code string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.rooms, code)
	t.follow()
}

func (t *tv) forgetRooms() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.rooms = nil
}

// heldAgainst reports whether the TV is showing a live party other than this room's.
func (t *tv) heldAgainst(code string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.showing != code && t.rooms[t.showing].life == party.Partying
}

// wouldShow reports whether the TV would be on a room that had a review to show.
func (t *tv) wouldShow(code string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	was, known := t.rooms[code]
	if !known {
		return false
	}
	defer func() { t.rooms[code] = was }()
	t.rooms[code] = candidate{life: max(was.life, party.Practising), wished: was.wished}
	return t.choose() == code
}

func (b *Box) takeOthersOffTV(ctx context.Context, wished *Room) {
	for _, r := range b.allRooms() {
		if r != wished && r.latest().OnTV() {
			_ = r.send(context.WithoutCancel(ctx), party.LeaveTV{}) // A room that has stopped is not on the TV.
		}
	}
}

// OverruleTVLanguages has the TV speak the site's language again, whatever hosts and remotes have chosen.
func (b *Box) OverruleTVLanguages(ctx context.Context) {
	for _, r := range b.allRooms() {
		_ = r.send(ctx, party.OwnersLanguage{}) // A room that has stopped is not on the TV.
	}
}
