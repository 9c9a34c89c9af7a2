package party

import (
	"cmp"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Tally adds finished games up into a room's tables. It is made afresh from the
// records, so striking a game out mends streaks and rivalries too.
type Tally struct {
	evening          int
	tonight, allTime standings
	wins             view.BySide[int]
	draws            int
	rivalries        map[[2]string]*view.Rivalry
}

type standings map[string]*standing

type standing struct {
	view.Standing
	// run is the run of wins being counted, and broken says that it is not the latest.
	run    int
	broken bool
}

// NewTally starts the tables, for the evening given and for all time.
func NewTally(evening int) *Tally {
	return &Tally{evening: evening, tonight: standings{}, allTime: standings{}, rivalries: map[[2]string]*view.Rivalry{}}
}

// Evening is the one that the tally was started for.
func (t *Tally) Evening() int { return t.evening }

// AddEarlier counts a game. Games must come newest first.
func (t *Tally) AddEarlier(r Record) {
	if r.Level != "" || r.Result.Struck {
		return
	}
	t.allTime.add(r)
	if r.Evening == t.evening {
		t.tonight.add(r)
	}
	pair := [2]string{min(r.Players.Bagh, r.Players.Bakri), max(r.Players.Bagh, r.Players.Bakri)}
	if t.rivalries[pair] == nil {
		t.rivalries[pair] = &view.Rivalry{}
	}
	if winner, err := engine.ParseSide(r.Result.Winner); err == nil {
		*t.wins.Of(winner)++
		t.rivalries[pair].Wins[slices.Index(pair[:], r.Winner())]++
	} else {
		t.draws++
		t.rivalries[pair].Draws++
	}
}

func (all standings) add(r Record) {
	for _, side := range [...]engine.Side{engine.Bagh, engine.Bakri} {
		id := *r.Players.Of(side)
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
			s.run++
			s.BestStreak = max(s.BestStreak, s.run)
			if !s.broken {
				s.Streak = s.run
			}
		default:
			s.Losses++
			s.run, s.broken = 0, true
		}
	}
}

// Records are the tables, with the names that people have in the room now.
// Someone whose data was deleted has no line.
func (t *Tally) Records(room *State) view.Records {
	records := view.Records{
		Evening:    t.evening,
		Tonight:    t.tonight.ranked(room),
		AllTime:    t.allTime.ranked(room),
		Wins:       t.wins,
		Draws:      t.draws,
		HeadToHead: []view.Rivalry{},
	}
	for pair, score := range t.rivalries {
		rivalry := *score
		rivalry.Players = [2]view.Person{room.Person(pair[0]), room.Person(pair[1])}
		if rivalry.Players[0].Name != "" && rivalry.Players[1].Name != "" {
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

func (all standings) ranked(room *State) []view.Standing {
	lines := []view.Standing{}
	for id, s := range all {
		line := s.Standing
		if line.Person = room.Person(id); line.Name != "" {
			lines = append(lines, line)
		}
	}
	slices.SortFunc(lines, func(a, b view.Standing) int { return cmp.Or(b.Points-a.Points, cmp.Compare(a.Name, b.Name)) })
	return lines
}
