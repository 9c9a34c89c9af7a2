package scene

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Key is a key of a TV's remote.
type Key string

// The keys.
const (
	KeyLeft  Key = "left"
	KeyRight Key = "right"
	KeyUp    Key = "up"
	KeyDown  Key = "down"
	KeyOK    Key = "ok"
	KeyBack  Key = "back"
)

// Keys lists them all.
func Keys() []Key { return []Key{KeyLeft, KeyRight, KeyUp, KeyDown, KeyOK, KeyBack} }

// Hint says what some keys would do now.
type Hint struct {
	Keys  []Key  `json:"keys"`
	Words Phrase `json:"words"`
}

const (
	// hintStays is for the live picture. Anywhere else the way back is always shown.
	hintStays = 8 * time.Second
	// replayPace is the time between the moves of a replay.
	replayPace = 1200 * time.Millisecond
)

// remote is where the keys have taken one TV. It changes nothing in the room.
type remote struct {
	at        stop
	pressedAt time.Time
	// A replay or the lesson has been running since it was at this ply, unless it is held there.
	since time.Time
	ply   int
	held  bool
}

// Wandering reports whether the remote has left the live picture.
func (d *Director) Wandering() bool { return d.remote.at != stop{} }

// SeeLastGame takes in the game for the remote to replay. With nil there is none.
func (d *Director) SeeLastGame(game *view.Replay) { d.lastGame = game }

// Press takes in a key of this TV's remote.
func (d *Director) Press(now time.Time, key Key) {
	t := &take{Director: d, Scene: &Scene{}, now: now}
	r, hinted := &d.remote, t.hinting()
	r.pressedAt, d.activeAt = now, now
	step := map[Key]int{KeyLeft: -1, KeyRight: 1}[key]
	switch {
	case key == KeyBack, key == KeyUp && r.at.sight == sightCode:
		d.goTo(now, stop{})
	case key == KeyUp:
		d.goTo(now, stop{sight: sightCode})
	case key == KeyDown && hinted: // A stray press must not leave the TV in words that nobody there can read.
		d.tongue.Own = d.nextLanguage()
	case key == KeyOK && r.at.sight == sightReplay:
		r.ply, r.since, r.held = t.replayPly(), now, !r.held
		if !r.held && r.ply == len(d.lastGame.Moves) {
			r.ply = 0
		}
	case step != 0 && r.held && r.ply+step >= 0 && r.ply+step <= len(d.lastGame.Moves):
		r.ply += step
	case step != 0:
		tour := t.tour()
		d.goTo(now, tour[(max(0, slices.Index(tour, r.at))+step+len(tour))%len(tour)])
	}
}

func (d *Director) goTo(now time.Time, to stop) {
	d.remote = remote{at: to, pressedAt: d.remote.pressedAt, since: now}
}

// summons is what nobody may miss for having wandered off with the remote.
type summons struct {
	room, called, picking, game string
	over, lesson, finale        bool
	shows, cupRound, cupCalled  int
	cup, teams                  view.Stage
}

func summonsOf(room *view.Room) summons {
	s := summons{room: room.Code, lesson: room.TV.Lesson != nil, finale: room.Finale != nil, shows: room.TV.Shows}
	if room.Call != nil {
		s.called = room.Call.Player
	}
	if room.Phase == view.Picking {
		s.picking = room.Challenger
	}
	if game := room.Game; game != nil {
		s.game, s.over = game.ID, game.Result != nil
	}
	if cup := room.Cup; cup != nil {
		s.cup, s.cupRound, s.cupCalled = cup.Stage, cup.Round, len(cup.Called)
	}
	if room.Teams != nil {
		s.teams = room.Teams.Stage
	}
	return s
}

// noteSummons brings the TV back to the live picture when that has news.
func (d *Director) noteSummons(now time.Time, old *view.Room) {
	// With the main board idle, a new side game is the picture.
	newSide := d.room.Game == nil && len(old.Boards) == 0 && len(d.room.Boards) > 0
	if d.Wandering() && (newSide || summonsOf(d.room) != summonsOf(old)) {
		d.goTo(now, stop{})
	}
}

func (t *take) replayPly() int {
	r, last := t.remote, len(t.lastGame.Moves)
	if r.held {
		return r.ply
	}
	return min(last, r.ply+int(t.periods(r.since, replayPace)))
}

func (t *take) hinting() bool { return t.Wandering() || t.within(t.remote.pressedAt, hintStays) }

func (t *take) hints() []Hint {
	if !t.hinting() {
		return nil
	}
	r, tour := t.remote, t.tour()
	across := Hint{[]Key{KeyLeft, KeyRight}, *say("show.key.more")}
	if place := slices.Index(tour, r.at); r.held {
		across.Words = *say("show.key.moves")
	} else if place > 0 {
		across.Words = *sayWith("show.key.page", with{"count": number(place), "of": number(len(tour) - 1)})
	}
	hints := []Hint{across}
	switch {
	case r.held:
		hints = append(hints, Hint{[]Key{KeyOK}, *say("show.key.play")})
	case r.at.sight == sightReplay:
		hints = append(hints, Hint{[]Key{KeyOK}, *say("show.key.hold")})
	case r.at.sight != sightCode:
		hints = append(hints, Hint{[]Key{KeyUp}, *say("show.key.code")})
	}
	// The next language goes by its own name, for someone who cannot read this one.
	hints = append(hints, Hint{[]Key{KeyDown}, Phrase{Text: view.LanguageNames()[t.nextLanguage()]}})
	if t.Wandering() {
		hints = append(hints, Hint{[]Key{KeyBack}, *say("show.key.back")})
	}
	return hints
}
