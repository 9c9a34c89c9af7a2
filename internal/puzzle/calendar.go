package puzzle

import (
	"slices"
	"time"
)

const (
	// anEvening of showing uses up a puzzle, where the date cannot tell the next day from a power cut.
	anEvening = 2 * time.Hour
	// shownStep is how often that time is saved, so it costs the card at most twelve writes a day.
	shownStep = 10 * time.Minute
	// shortestDay keeps phones that disagree about the date from running through the days.
	shortestDay = time.Hour
	fullDay     = 24 * time.Hour
	// longestDay leaves a date that seems to work the time to reach midnight, even when the clocks change.
	longestDay = 26 * time.Hour
)

// OfDay is the puzzle of a day. It is of a middle grade, for a whole family, and none comes twice in a year.
func OfDay(day int) Puzzle {
	gradeStart := func(grade int) int { return slices.IndexFunc(All(), func(p Puzzle) bool { return p.Grade == grade }) }
	middle := All()[gradeStart(3):gradeStart(7)]
	// A prime stride meets them all, easy and hard by turns.
	const stride = 211
	return middle[uint(day)*stride%uint(len(middle))]
}

// Calendar counts the box's own days, as it is saved. They are not dates: however long the
// box was switched off, the next day is one more. So a week in the cupboard breaks no streak.
type Calendar struct {
	Day int `json:"day,omitempty"`
	// Date is the first that was known in this day, in Unix seconds, or 0.
	Date int64 `json:"date,omitempty"`
	// Shown is how long this day has run with the date in doubt, up to an evening.
	Shown time.Duration `json:"shown,omitempty"`
}

// Almanac keeps a calendar while the box runs.
type Almanac struct {
	Calendar
	// woken says that it has been decided whether this start of the box begins a day.
	woken bool
	// doubting says that the date was then no guide. Only such a box counts, and saves, its running time.
	doubting bool
	// began is when the box started or the day turned, and counted how far Shown has been brought.
	began, counted time.Duration
	// earliestTurn is the first moment at which the date may end this day.
	earliestTurn time.Duration
}

// OpenAlmanac goes on from a saved calendar. Now is monotonic.
func OpenAlmanac(saved Calendar, now time.Duration) Almanac {
	return Almanac{Calendar: saved, began: now}
}

// At is the almanac at a later time. The date is zero if it is not known, and may be wrong. Visited says
// that a phone has just come: until one does, a box with no clock may yet be told the date.
func (a Almanac) At(now time.Duration, date time.Time, visited bool) Almanac {
	dated := !date.IsZero()
	// A clock that has not gone forward is wrong now, or was then. One that starts
	// at the same moment every time is read a little earlier or later each time.
	advanced := dated && a.Date != 0 && date.Sub(time.Unix(a.Date, 0)) > shownStep
	waking := !a.woken && (dated || visited)
	if waking {
		a.woken, a.doubting = true, !dated || a.Date != 0 && !advanced
	}
	switch age := now - a.began; {
	case advanced && now >= a.earliestTurn && civilDay(date) != civilDay(time.Unix(a.Date, 0)),
		waking && a.doubting && a.Shown >= anEvening,
		age >= longestDay, age >= fullDay && !dated:
		a.Calendar = Calendar{Day: a.Day + 1}
		a.began, a.counted, a.earliestTurn = now, now, now+shortestDay
	// A start counts as a step, or a box that is only ever on for minutes would never get there.
	case a.doubting && a.Shown < anEvening && (waking || now-a.counted >= shownStep):
		a.Shown, a.counted = a.Shown+shownStep, now
	}
	if dated && a.Date == 0 {
		a.Date = date.Unix()
	}
	return a
}

func civilDay(date time.Time) string { return date.Local().Format(time.DateOnly) }
