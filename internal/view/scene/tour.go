package scene

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// With no key pressed, the live picture comes back after stopStays, or after boardStays from a game that someone chose to watch.
	stopStays  = 45 * time.Second
	boardStays = 3 * time.Minute
	// endStays is the least that a replay's last position has.
	endStays = 10 * time.Second

	rowsOnTour = 14
)

// stop is a picture that the remote can ask for. Its zero value is the live one.
type stop struct {
	sight sight
	// board is a side board's id, and page that of a table.
	board string
	page  int
}

type sight int

const (
	sightLive sight = iota
	sightBoard
	sightCup
	sightTonight
	sightAllTime
	sightChampions
	sightReplay
	sightPuzzle
	sightLesson
	// sightCode has a key of its own, and is not on the tour.
	sightCode
)

// tour is the ring of stops that left and right go round. It leaves out whatever has nothing to show.
func (t *take) tour() []stop {
	tour := []stop{{}}
	for _, side := range t.sides {
		if side.Board != nil && side.Game.ID != t.liveGame {
			tour = append(tour, stop{sight: sightBoard, board: side.id})
		}
	}
	for sight := sightCup; sight <= sightChampions; sight++ {
		if _, rows := t.tableAt(sight); len(rows) > 1 {
			for page := range pagesOf(len(rows), rowsOnTour) {
				tour = append(tour, stop{sight: sight, page: page})
			}
		}
	}
	if t.lastGame != nil {
		tour = append(tour, stop{sight: sightReplay})
	}
	if t.room.Puzzle != nil {
		tour = append(tour, stop{sight: sightPuzzle})
	}
	return append(tour, stop{sight: sightLesson})
}

func (t *take) tableAt(sight sight) (title string, rows []Row) {
	switch records, cup := t.records, t.room.Cup; {
	case sight == sightCup && cup != nil && cup.Stage != view.StageGathering:
		return "tv.cup.table", t.cupRows(cup)
	case sight == sightTonight && records != nil:
		return "tv.pointsTonight", ranked(records.Tonight)
	case sight == sightAllTime && records != nil && len(records.Evenings) > min(1, len(records.Tonight)): // Else it is tonight's again.
		return "show.allTime", ranked(records.AllTime)
	case sight == sightChampions:
		return "tv.pastChampions", t.pastChampions()
	}
	return "", nil
}

// ranked gives those with equal points the same place.
func ranked(standings []view.Standing) []Row {
	var rows []Row
	for _, standing := range standings {
		equal := func(other view.Standing) bool { return other.Points == standing.Points }
		rows = append(rows, Row{Who: person(standing.Person), Points: standing.Points, Place: 1 + slices.IndexFunc(standings, equal)})
	}
	return rows
}

// browse shows the remote's stop, and reports whether there is one still.
func (t *take) browse() bool {
	at := t.remote.at
	if !t.Wandering() {
		return false
	}
	if gone := at.sight != sightCode && !slices.Contains(t.tour(), at); gone || !t.lingers() {
		t.goTo(t.now, stop{})
		return false
	}
	t.Browsing = true
	switch at.sight {
	case sightCode:
		t.Lobby, t.Title, t.Detail = &Lobby{}, *say("tv.title"), say("tv.nobody")
	case sightBoard:
		side := t.side(at.board)
		t.game(side.Game, t.clock(side.Clock, side.at))
		t.smallBoards()
	case sightReplay:
		t.exhibit(t.replay(t.lastGame, t.replayPly()))
	case sightPuzzle:
		t.exhibit(t.puzzle(t.room.Puzzle))
	case sightLesson:
		t.exhibit(t.lessonSince(t.remote.since))
	default:
		title, rows := t.tableAt(at.sight)
		page := Page{at.page, pagesOf(len(rows), rowsOnTour)}
		t.Title, t.Poster = *say(title), &Poster{Emblem: EmblemCrown, Table: onPage(rows, page), Page: page}
	}
	return true
}

// lingers reports whether the stop has any time left.
func (t *take) lingers() bool {
	switch r := t.remote; {
	case r.at.sight == sightBoard:
		return t.within(r.pressedAt, boardStays)
	case r.at.sight == sightReplay && !r.held:
		return t.within(r.since, time.Duration(len(t.lastGame.Moves)-r.ply)*replayPace+endStays)
	case r.at.sight == sightLesson:
		return t.within(r.since, t.lessonTime())
	}
	return t.within(t.remote.pressedAt, stopStays)
}
