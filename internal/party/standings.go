package party

import (
	"cmp"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Standings add finished games up. Striking a game out or merging two people
// takes new ones, so that streaks and rivalries are mended too.
type Standings struct {
	// evening is the latest with a game, and tonight has its lines.
	evening          int
	tonight, allTime lines
	wins             view.BySide[int]
	draws            int
	// guesses are tonight's right ones. months are by year and month.
	guesses   map[string]int
	months    map[string]lines
	evenings  map[int]*eveningSum
	rivalries map[[2]string]*view.Rivalry
}

type lines map[string]*standing

type standing struct {
	view.Standing
	// run is the run of wins being counted, and broken says that it is not the latest.
	run    int
	broken bool
	// firstWin is the evening of their first.
	firstWin int
}

// NewStandings has counted no game.
func NewStandings() *Standings {
	return &Standings{
		allTime: lines{}, months: map[string]lines{}, evenings: map[int]*eveningSum{}, rivalries: map[[2]string]*view.Rivalry{},
	}
}

// AddEarlier counts a game that came before all those counted. It is how a history is read, newest first.
func (t *Standings) AddEarlier(r Record) { t.add(r, (*standing).runEarlier) }

// AddLater counts a game that came after all those counted. No earlier one can follow it.
func (t *Standings) AddLater(r Record) { t.add(r, (*standing).runLater) }

func (t *Standings) add(r Record, run func(s *standing, won bool)) {
	if !r.counts() {
		return
	}
	if r.Evening > t.evening || t.tonight == nil {
		t.evening, t.tonight, t.guesses = r.Evening, lines{}, map[string]int{}
	}
	t.allTime.add(r, run)
	if r.Evening == t.evening {
		t.tonight.add(r, run)
		for _, id := range r.Sahi {
			t.guesses[id]++
		}
	}
	if month := monthOf(r.Ended); month != "" {
		if t.months[month] == nil {
			t.months[month] = lines{}
		}
		t.months[month].add(r, run)
	}
	if t.evenings[r.Evening] == nil {
		t.evenings[r.Evening] = &eveningSum{points: map[string]int{}}
	}
	t.evenings[r.Evening].add(r)
	t.addRivalry(r)
}

// counts reports whether a game is in the standings.
func (r Record) counts() bool { return r.Level == "" && !r.Result.Struck }

// monthOf is empty for a date that was not known.
func monthOf(date time.Time) string {
	if date.IsZero() {
		return ""
	}
	return date.Local().Format("2006-01")
}

func (t *Standings) addRivalry(r Record) {
	pair := [2]string{min(r.Players.Bagh, r.Players.Bakri), max(r.Players.Bagh, r.Players.Bakri)}
	score := cmp.Or(t.rivalries[pair], &view.Rivalry{})
	t.rivalries[pair] = score
	if winner, err := engine.ParseSide(r.Result.Winner); err == nil {
		*t.wins.Of(winner)++
		score.Wins[slices.Index(pair[:], r.Winner())]++
	} else {
		t.draws++
		score.Draws++
	}
}

func (all lines) add(r Record, run func(s *standing, won bool)) {
	for side, id := range r.scorers() {
		if all[id] == nil {
			all[id] = &standing{}
		}
		s := all[id]
		s.Games++
		s.Points += *r.Result.Points.Of(side)
		switch r.Result.Winner {
		case view.Draw:
			// As at the board, a draw neither adds to a streak nor ends it.
			s.Draws++
		case side.String():
			*s.Wins.Of(side)++
			s.firstWin = min(cmp.Or(s.firstWin, r.Evening), r.Evening)
			run(s, true)
		default:
			s.Losses++
			run(s, false)
		}
	}
}

func (s *standing) runEarlier(won bool) {
	if !won {
		s.run, s.broken = 0, true
		return
	}
	s.run++
	s.BestStreak = max(s.BestStreak, s.run)
	if !s.broken {
		s.Streak = s.run
	}
}

func (s *standing) runLater(won bool) {
	if s.Streak++; !won {
		s.Streak = 0
	}
	s.BestStreak = max(s.BestStreak, s.Streak)
}

// Records are the standings under the names that people have now.
// Someone whose data was deleted has no line.
func (t *Standings) Records(room *State, date time.Time) view.Records {
	records := view.Records{
		Evening:    room.Evening(),
		Tonight:    []view.Standing{},
		AllTime:    t.allTime.ranked(room),
		Month:      t.months[monthOf(date)].ranked(room),
		NoDate:     date.IsZero(),
		Guesses:    []view.GuessLine{},
		Evenings:   t.eveningLines(room),
		Wins:       t.wins,
		Draws:      t.draws,
		HeadToHead: []view.Rivalry{},
	}
	if t.evening == room.Evening() {
		records.Tonight, records.Guesses = t.tonight.ranked(room), t.guessLines(room)
	}
	for pair, score := range t.rivalries {
		rivalry := *score
		rivalry.Players = [2]view.Person{room.people.View(pair[0]), room.people.View(pair[1])}
		if rivalry.Players[0].Name != "" && rivalry.Players[1].Name != "" && pair[0] != pair[1] {
			records.HeadToHead = append(records.HeadToHead, rivalry)
		}
	}
	games := func(r view.Rivalry) int { return r.Wins[0] + r.Wins[1] + r.Draws }
	slices.SortFunc(records.HeadToHead, func(a, b view.Rivalry) int {
		return cmp.Or(games(b)-games(a),
			cmp.Compare(a.Players[0].Name, b.Players[0].Name), cmp.Compare(a.Players[1].Name, b.Players[1].Name))
	})
	return records
}

func (all lines) ranked(room *State) []view.Standing {
	ranked := []view.Standing{}
	for id, s := range all {
		line := s.Standing
		if line.Person = room.people.View(id); line.Name != "" {
			ranked = append(ranked, line)
		}
	}
	slices.SortFunc(ranked, func(a, b view.Standing) int { return cmp.Or(b.Points-a.Points, cmp.Compare(a.Name, b.Name)) })
	return ranked
}
