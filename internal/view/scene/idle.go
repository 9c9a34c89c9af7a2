package scene

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// welcomeStays keeps the faces up for as long as people go on arriving.
	welcomeStays = 30 * time.Second
	tableStays   = 2 * pageEvery
	puzzleStays  = 3 * pageEvery
	stillStays   = 20 * time.Second
)

// act is something that has a turn beside the lobby's QR code. It is told when its turn began.
type act struct {
	lasts time.Duration
	show  func(began time.Time)
}

// idle fills the lobby's place for people. They take turns with the lesson, the
// puzzle of the day and past champions. That goes on while the screen rests, as
// a picture that changes does not burn in.
func (t *take) idle() {
	if t.last == nil || t.last.Lobby == nil {
		t.idleSince = t.now
	}
	acts := t.acts()
	var round time.Duration
	for _, act := range acts {
		round += act.lasts
	}
	began := t.idleSince.Add(time.Duration(t.periods(t.idleSince, round)) * round)
	for _, act := range acts {
		if t.within(began, act.lasts) {
			act.show(began)
			return
		}
		began = began.Add(act.lasts)
	}
}

func (t *take) acts() []act {
	people := func(time.Time) { t.evening(rowsInLobby) }
	var acts []act
	if len(t.room.Players) > 0 {
		acts = append(acts, act{welcomeStays, people})
	}
	acts = append(acts, act{t.lessonTime(), func(began time.Time) { t.Exhibit = t.lessonSince(began) }})
	if daily := t.room.Puzzle; daily != nil {
		if anyonePresent(t.room) {
			acts = append(acts, act{tableStays, people})
		}
		acts = append(acts, act{puzzleStays, func(time.Time) { t.Exhibit = t.puzzle(daily) }})
	}
	if champions := t.pastChampions(); len(champions) > 0 {
		acts = append(acts, act{tableStays, func(time.Time) {
			t.table("tv.pastChampions", champions, rowsBeside)
			t.Standings.Gallery = len(champions) == 1 // One name makes a portrait, and no table.
		}})
	}
	return acts
}

// UseStills is for a screen on which every frame is dear, as a picture file is.
// The lesson that plays by itself then has one slow slide for each rule.
func (d *Director) UseStills() { d.stills = true }

// lessonPace is how many slides the lesson moves on by, and how often.
func (d *Director) lessonPace() (slides int, every time.Duration) {
	if d.stills {
		return 2, stillStays
	}
	return 1, view.SlideTime
}

func (d *Director) lessonTime() time.Duration {
	slides, every := d.lessonPace()
	return time.Duration(view.LessonSlides()/slides) * every
}

func (t *take) lessonSince(began time.Time) *Exhibit {
	slides, every := t.lessonPace()
	return lesson(view.LessonSlide(slides * int(t.periods(began, every)) % view.LessonSlides()))
}

// pastChampions has those of the last few evenings, latest first.
func (t *take) pastChampions() []Row {
	var rows []Row
	for _, evening := range t.room.Champions {
		for _, champion := range evening.Champions {
			who := person(champion)
			who.Crowned = true
			rows = append(rows, Row{Who: who, Points: evening.Points, Note: sayCount("tv.evening", evening.Number)})
		}
	}
	return rows
}
