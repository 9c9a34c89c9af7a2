package scene

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// A cup of forty has two pages, and both must be seen in a break of twelve seconds.
	rowsOnPoster = 20
	tableTurns   = 5 * time.Second
	// mostCalled is as many names as one line can call.
	mostCalled = 3
)

func roundOf(code string, round int, cup *view.Cup) *Phrase {
	return sayWith(code, with{"count": number(round), "of": number(cup.Rounds)})
}

// cupStage says how far a cup has come. It is nil unless one of its rounds or its final is on.
func (t *take) cupStage() *Phrase {
	switch cup := t.room.Cup; {
	case cup != nil && cup.Stage == view.StagePlaying:
		return roundOf("tv.cup.round", cup.Round, cup)
	case cup != nil && cup.Stage == view.StageFinal:
		return say("tv.cup.final")
	}
	return nil
}

func (t *take) inFinal() bool { return t.room.Cup != nil && t.room.Cup.Stage == view.StageFinal }

// entrant is someone in the cup's table, who may have gone home.
func (t *take) entrant(cup *view.Cup, id string) Who {
	if i := slices.IndexFunc(cup.Table, func(line view.CupLine) bool { return line.Player == id }); i >= 0 && cup.Table[i].Left != nil {
		who := person(*cup.Table[i].Left)
		who.Away = true
		return who
	}
	return t.who(id)
}

// cupPoster is who is in the cup, and after that its table.
func (t *take) cupPoster(cup *view.Cup) {
	t.Poster = &Poster{Emblem: EmblemCup, Clock: t.clock(cup.Clock, t.roomAt)}
	t.Poster.Call = t.cupCall(cup.Called)
	if cup.Stage == view.StageGathering {
		var entrants []Who
		for _, line := range cup.Table {
			entrants = append(entrants, t.entrant(cup, line.Player))
		}
		t.Title, t.Detail = *say("tv.cup.title"), sayCount("tv.cup.how", cup.Rounds)
		t.Poster.Groups, t.Poster.Note = []Group{{People: t.someOf(entrants, mostFaces)}}, say("tv.cup.optOut")
		return
	}

	rows := t.cupRows(cup)
	page := Page{Of: pagesOf(len(rows), rowsOnPoster)}
	page.Number = t.turn(page.Of, tableTurns)
	for i, line := range cup.Table {
		if line.Out {
			rows[i].Note = say("tv.cup.out")
		} else if line.Player == cup.Bye {
			rows[i].Note = sayWith("tv.cup.rested", with{"points": number(view.DrawPoints)})
		}
	}
	t.Poster.Table, t.Poster.Page = onPage(rows, page), page
	t.Poster.Note = say("tv.cup.ties")
	t.Title = *say("tv.cup.table")
	switch {
	case cup.Stage != view.StageBreak:
		t.Detail = t.cupStage()
	case cup.Round < cup.Rounds:
		t.Detail = roundOf("tv.cup.nextRound", cup.Round+1, cup)
	default:
		t.Detail = say("tv.cup.nextFinal")
	}
}

func (t *take) cupRows(cup *view.Cup) []Row {
	var rows []Row
	for i, line := range cup.Table {
		rows = append(rows, Row{Place: i + 1, Who: t.entrant(cup, line.Player), Points: line.Points})
	}
	return rows
}

// cupCall names those whom the next round waits for, a few at a time.
func (t *take) cupCall(called []string) *Phrase {
	if len(called) == 0 {
		return nil
	}
	people := t.someOf(t.each(called), mostCalled)
	names := people[0].Name
	for _, who := range people[1:] {
		names = *sayWith("tv.list", with{"names": names, "name": who.Name})
	}
	return sayWith("tv.cup.called", with{"names": names})
}

func (t *take) champion(cup *view.Cup) {
	who := t.entrant(cup, cup.Champion)
	who.Crowned, who.Away = true, false
	t.Title, t.Detail = *sayOf("tv.cup.champion", who), say("tv.cup.applause")
	t.Poster = &Poster{Emblem: EmblemRangoli, Groups: []Group{{People: []Who{who}, Prize: EmblemCup}}, Festive: true}
}

// cupCountdown runs while games keep a cup from beginning, or a round from ending.
func (t *take) cupCountdown() *Phrase {
	switch cup := t.room.Cup; {
	case cup == nil || cup.Clock == nil || t.Poster != nil:
	case cup.Stage == view.StageGathering:
		return t.countdown("tv.cup.soon", cup.Clock)
	case t.cupStage() != nil:
		return t.countdown("tv.cup.drag", cup.Clock)
	}
	return nil
}

// cupNews accounts in turn for those of a round who are at no board.
func (t *take) cupNews(cup *view.Cup) *Phrase {
	if cup.Stage != view.StagePlaying {
		return nil
	}
	var news []*Phrase
	if cup.Bye != "" {
		news = append(news, sayWith("tv.cup.bye", with{"name": t.entrant(cup, cup.Bye).Name, "points": number(view.DrawPoints)}))
	}
	for _, game := range cup.Games {
		if !game.Done && game.Board == "" {
			news = append(news, sayWith("tv.cup.waits", with{"name": t.who(game.Bagh).Name, "other": t.who(game.Bakri).Name}))
		}
	}
	if len(news) == 0 {
		return nil
	}
	return news[t.turn(len(news), pageEvery)]
}
