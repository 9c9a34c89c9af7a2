package scene

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// finaleStays is how long an evening's end keeps the picture from the large QR code.
	finaleStays = 15 * time.Minute
	// Each page of the finale stays long enough to be read aloud.
	finaleTurns = 10 * time.Second

	podiumSteps, awardsOnPage = 3, 4
)

// noteFinale takes one that is there at the start, in an empty room, to be from another day.
func (d *Director) noteFinale(now time.Time, old *view.Room) {
	switch finale := d.room.Finale; {
	case finale == nil || old.Code == "" && !anyonePresent(d.room):
		d.finaleAt = time.Time{}
	case old.Finale == nil || old.Finale.Number != finale.Number:
		d.finaleAt = now
	}
}

// finale goes round the evening's pages from the podium, where it also rests.
func (t *take) finale(evening *view.Evening) {
	pages := []func(){func() { t.podium(evening) }}
	if evening.GameOfTheNight != nil {
		pages = append(pages, func() { t.gameOfTheNight(evening.GameOfTheNight, evening.LastBoard) })
	}
	of := (len(evening.Awards) + awardsOnPage - 1) / awardsOnPage
	for number := range of {
		pages = append(pages, func() { t.awards(onPage(evening.Awards, Page{number, of})) })
	}
	if len(evening.Guesses) > 0 {
		pages = append(pages, func() { t.guessers(evening.Guesses) })
	}
	t.Poster = &Poster{Emblem: EmblemRangoli, Page: Page{Of: len(pages)}}
	if t.Rest == 0 {
		t.Poster.Page.Number = int(t.periods(t.finaleAt, finaleTurns) % int64(len(pages)))
	}
	pages[t.Poster.Page.Number]()
}

// person is someone of the records, who may have gone home.
func person(p view.Person) Who {
	return Who{ID: p.ID, Name: named(p.Name), Face: p.Face, Little: p.Little, Rank: p.Rank}
}

func finalRows(evening *view.Evening) []Row {
	var rows []Row
	for _, standing := range evening.Standings {
		rows = append(rows, Row{Who: person(standing.Person), Points: standing.Points})
	}
	return rows
}

func (t *take) podium(evening *view.Evening) {
	t.Title, t.Detail = *say("tv.finale.title"), say("tv.finale.thanks")
	t.Poster.Emblem, t.Poster.Festive = EmblemCrown, t.within(t.finaleAt, finaleTurns)
	rows := finalRows(evening)
	for i := range rows {
		rows[i].Who.Crowned = rows[i].Points == rows[0].Points
	}
	t.steps(rows, "tv.finale.points")
}

// steps puts those with the three best scores on the podium. The rows have the best first.
func (t *take) steps(rows []Row, code string) {
	for place := 1; place <= podiumSteps && len(rows) > 0 && rows[0].Points > 0; place++ {
		points := rows[0].Points
		step := Step{Place: place, Points: *sayCount(code, points)}
		for ; len(rows) > 0 && rows[0].Points == points; rows = rows[1:] {
			step.People = append(step.People, rows[0].Who)
		}
		step.People = t.someOf(step.People, mostOnStep)
		// The second stands to the left of the first, and the third to the right.
		t.Poster.Podium = slices.Insert(t.Poster.Podium, place/podiumSteps*len(t.Poster.Podium), step)
	}
}

func (t *take) gameOfTheNight(game *view.PastGame, last *view.Diagram) {
	if last != nil {
		t.Poster.Board = &Board{Game: game.ID, Position: last.Position, Trapped: last.Trapped, Over: true}
	}
	moves := number((game.Plies + 1) / 2)
	t.Title, t.Detail = *say("tv.finale.game"), sayWith("tv.finale.drawn", with{"count": moves})
	players := view.BySide[view.Person]{Bagh: game.Bagh, Bakri: game.Bakri}
	for _, side := range view.Sides() {
		player := players.Of(side)
		who, group := person(*player), Group{Side: side.String(), Lit: game.Result.Winner == side.String()}
		if game.Teams == nil {
			group.People = []Who{who}
		} else {
			who = t.team(player.ID, player.Name)
			for _, voter := range *game.Teams.Of(side) {
				group.People = append(group.People, person(voter))
			}
			group.Team, group.People = &who, t.someOf(group.People, mostFaces/2)
		}
		if group.Lit {
			t.Detail = sayWith("tv.finale.won", with{"name": who.Name, "count": moves})
		}
		t.Poster.Groups = append(t.Poster.Groups, group)
	}
	// The other endings are nothing to celebrate.
	if reason := game.Result.Reason; reason == view.ByCaptures || reason == view.ByTrapping {
		t.Poster.Note = say("tv.reason." + string(reason))
	}
}

func (t *take) awards(awards []view.Award) {
	t.Title = *say("tv.finale.awards")
	for _, award := range awards {
		code := "tv.award." + string(award.Kind)
		t.Poster.Awards = append(t.Poster.Awards, Award{
			Who:   person(view.Person{ID: award.Player, Name: award.Name, Face: award.Face}),
			Title: *say(code), Why: *sayCount(code+".why", award.Count),
		})
	}
}

func (t *take) guessers(guesses []view.GuessLine) {
	t.Title, t.Detail = *say("tv.finale.guessers"), say("tv.finale.guessed")
	var rows []Row
	for _, line := range guesses {
		rows = append(rows, Row{Who: person(line.Person), Points: line.Sahi})
	}
	t.steps(rows, "tv.finale.right")
}
