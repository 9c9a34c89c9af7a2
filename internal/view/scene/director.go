package scene

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Director holds the latest views, and what it must remember of earlier ones.
// Its zero value is ready. It is not safe for concurrent use.
type Director struct {
	site view.Site
	room *view.Room
	// When the first view came, when the room's was made, and when anything last happened.
	startedAt, roomAt, activeAt time.Time
	// endedAt is when the main board's game ended. It is zero if that was long ago.
	endedAt time.Time
	// finaleAt is likewise when the evening ended.
	finaleAt time.Time

	// sides keep their order for as long as they last, so that a result shows where its game was.
	sides []sideBoard
	// featured is the side board that has the picture while the main board is idle.
	featured string

	address addressHistory
	// lonelySince is the last time that the address was new or a phone was there.
	lonelySince time.Time

	cheers   []cheer
	cheered  int
	advice   []view.Advice
	speaking []string

	story        story
	records      *view.Records
	wantsRecords bool

	// hushed is how far the home room's host has turned the TV down, which holds for other rooms too.
	hushed int
	// volumeChosen waits to be sounded.
	volumeChosen bool

	// idleSince is when the lobby came up, or last had a new face.
	idleSince time.Time
	stills    bool
	tongue    Tongue
	remote    remote
	lastGame  *view.Replay
	// liveGame is the id of the game that the live picture last had.
	liveGame string

	// lastLive is the last that was not one of the remote's pages.
	last, lastLive *Scene
}

// sideBoard has no Board between the snapshot that lists it and its first view.
type sideBoard struct {
	id string
	*view.Board
	at time.Time
}

// See takes in the room as it stands at now. It must come before any Scene.
func (d *Director) See(now time.Time, site view.Site, room *view.Room) {
	if d.room == nil {
		d.room, d.startedAt, d.lonelySince = &view.Room{}, now, now
	}
	old := d.room
	if site.URL != d.site.URL || anyonePresent(old) {
		d.lonelySince = now
	}
	if site.URL != d.site.URL || site.Code != d.site.Code || room.Code != old.Code || room.Version != old.Version {
		d.activeAt = now
	}
	d.address.note(now, site.URL)
	if room.Code != old.Code {
		old = &view.Room{}
		d.sides, d.cheers, d.advice, d.speaking = nil, nil, nil, nil
		d.records, d.wantsRecords = nil, true
	}
	if room != old {
		d.roomAt = now
	}
	d.site, d.room = site, room
	d.noteResult(now, old.Game)
	d.noteFinale(now, old)
	d.noteLanguage(old)
	d.noteSummons(now, old)
	d.noteVolume(old)
	if len(room.Players) > len(old.Players) || presentIn(room) > presentIn(old) || room.Code != old.Code {
		d.idleSince = now
	}
	d.listSides()
}

func (d *Director) noteResult(now time.Time, old *view.Game) {
	game, clock := d.room.Game, d.room.Clock
	seen := game != nil && old != nil && old.ID == game.ID
	if game == nil || game.Result == nil || seen && old.Result != nil {
		return
	}
	d.wantsRecords = true
	switch {
	case seen:
		d.endedAt = now
	case clock != nil && clock.LeftMS > 0: // A TV that comes late can tell from the result's clock.
		d.endedAt = now.Add(-time.Duration(clock.TotalMS-clock.LeftMS) * time.Millisecond)
	default:
		d.endedAt = time.Time{}
	}
}

func (d *Director) listSides() {
	listed := slices.Concat(d.room.Boards, d.room.OtherBoards)
	d.sides = slices.DeleteFunc(d.sides, func(side sideBoard) bool {
		return !slices.ContainsFunc(listed, func(pairing view.Pairing) bool { return pairing.ID == side.id })
	})
	for _, pairing := range listed {
		if d.side(pairing.ID) == nil {
			d.sides = append(d.sides, sideBoard{id: pairing.ID})
		}
	}
}

func (d *Director) side(id string) *sideBoard {
	if i := slices.IndexFunc(d.sides, func(side sideBoard) bool { return side.id == id }); i >= 0 {
		return &d.sides[i]
	}
	return nil
}

// SeeBoard takes in a side board that the room lists.
func (d *Director) SeeBoard(now time.Time, board *view.Board) {
	if side := d.side(board.ID); side != nil {
		side.Board, side.at, d.activeAt = board, now, now
		d.wantsRecords = d.wantsRecords || board.Game.Result != nil
	}
}

// Hear takes in an event of the room.
func (d *Director) Hear(now time.Time, event view.Event) {
	d.activeAt = now
	switch event := event.(type) {
	case view.Reaction:
		d.cheer(now, event)
	case view.Sahi:
		d.cheerGuesses(now, event)
	case view.Advice:
		d.advice = append(slices.DeleteFunc(d.advice, func(earlier view.Advice) bool { return earlier.Player == event.Player }), event)
	case view.Speaking:
		d.speaking = event.Players
	}
}

// Visited notes that a phone has a page open, if only in another room.
func (d *Director) Visited(now time.Time) { d.lonelySince = now }

// Scene returns what to show at now. But for its clocks it stays so for at
// least the duration returned, unless the director is told something.
func (d *Director) Scene(now time.Time) (*Scene, time.Duration) {
	t := &take{Director: d, Scene: &Scene{}, now: now, stays: time.Hour}
	t.Rest = t.rest()
	if !t.browse() {
		t.picture()
		if d.liveGame = ""; t.Game != nil {
			d.liveGame = t.Game.Board.Game
		}
	}
	t.Hints = t.hints()
	t.Language, t.OwnLanguage = d.language(), d.tongue.Own != ""
	t.people()
	t.passing()
	t.Trouble = t.trouble()
	t.Volume = min(d.room.TV.Volume, view.FullVolume-d.hushed)
	t.Cue = t.cue()
	if d.last = t.Scene; !t.Browsing {
		d.lastLive = t.Scene
	}
	return t.Scene, t.stays
}

func anyonePresent(room *view.Room) bool { return presentIn(room) > 0 }

func presentIn(room *view.Room) (count int) {
	for _, player := range room.Players {
		if player.Present {
			count++
		}
	}
	return count
}
