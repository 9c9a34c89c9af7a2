package party

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// listedEvenings is two years of weekly parties. Each earlier one can still be asked for by its number.
const listedEvenings = 100

// eveningSum is what the standings keep of every evening.
type eveningSum struct {
	// date is that of its first game.
	date   time.Time
	points map[string]int
}

func (e *eveningSum) add(r Record) {
	if e.date.IsZero() || !r.Ended.IsZero() && r.Ended.Before(e.date) {
		e.date = r.Ended
	}
	for side, id := range r.scorers() {
		e.points[id] += *r.Result.Points.Of(side)
	}
}

func (e *eveningSum) line(room *State, number int) view.EveningLine {
	line := view.EveningLine{Number: number, Date: e.date}
	for _, points := range e.points {
		line.Points = max(line.Points, points)
	}
	ids := slices.Sorted(maps.Keys(e.points))
	line.Champions = room.viewAll(slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return e.points[id] < line.Points }))
	for i := range room.roster {
		if m := &room.roster[i]; m.Cups != "" && slices.Contains(m.Cups.all(), strconv.Itoa(number)) {
			line.CupWinners = append(line.CupWinners, room.people.View(m.ID))
		}
	}
	return line
}

func (t *Standings) eveningLines(room *State) []view.EveningLine {
	lines := []view.EveningLine{}
	for number := t.evening; number > 0 && len(lines) < listedEvenings; number-- {
		if sum := t.evenings[number]; sum != nil {
			lines = append(lines, sum.line(room, number))
		}
	}
	return lines
}

func (t *Standings) guessLines(room *State) []view.GuessLine {
	lines := []view.GuessLine{}
	for _, guesser := range room.viewAll(slices.Collect(maps.Keys(t.guesses))) {
		lines = append(lines, view.GuessLine{Person: guesser, Sahi: t.guesses[guesser.ID]})
	}
	slices.SortFunc(lines, func(a, b view.GuessLine) int { return cmp.Or(b.Sahi-a.Sahi, cmp.Compare(a.Name, b.Name)) })
	return lines
}
