package party

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// feats are what each person did in an evening, by the award that it could earn. A larger number is a better claim.
type feats map[string]map[view.AwardKind]int

func (f feats) of(id string) map[view.AwardKind]int {
	if f[id] == nil {
		f[id] = map[view.AwardKind]int{}
	}
	return f[id]
}

// Evening adds up one evening from its games, which are newest first and under their players' present ids.
func (t *Standings) Evening(room *State, number int, games []Record) view.Evening {
	games = slices.DeleteFunc(games, func(r Record) bool { return !r.counts() })
	own := NewStandings()
	for _, r := range games {
		own.AddEarlier(r)
	}
	evening := view.Evening{
		EveningLine: view.EveningLine{Number: number, Champions: []view.Person{}},
		Standings:   own.allTime.ranked(room), Guesses: own.guessLines(room),
	}
	if sum := own.evenings[number]; sum != nil {
		evening.EveningLine = sum.line(room, number)
	}
	if len(games) > 0 {
		if best := slices.MaxFunc(games, func(a, b Record) int { return a.drama() - b.drama() }); best.drama() > 0 {
			evening.GameOfTheNight = new(room.PastGame(best))
			if game, err := best.Game(); err == nil {
				evening.LastBoard = new(view.DiagramOf(game.Position()))
			}
		}
	}
	evening.Awards = t.feats(evening, games).awards(room)
	return evening
}

// drama favours a long game, a close one, and one that was played to its end.
func (r Record) drama() int {
	const perGoat, playedOut, shortest = 15, 40, 6
	if r.plies() < shortest {
		return 0
	}
	drama := r.plies()
	if r.Result.Winner != engine.Bagh.String() {
		drama += perGoat * r.Captured
	}
	if r.Result.Reason == view.ByCaptures || r.Result.Reason == view.ByTrapping {
		drama += playedOut
	}
	return drama
}

func (t *Standings) feats(evening view.Evening, games []Record) feats {
	f := feats{}
	for _, line := range evening.Standings {
		did, wins := f.of(line.ID), line.Wins.Bagh+line.Wins.Bakri
		did[view.AwardChampion], did[view.AwardWinner], did[view.AwardMostDraws] = line.Points, wins, line.Draws
		did[view.AwardGoodSport], did[view.AwardBothSides] = line.Games, min(line.Wins.Bagh, line.Wins.Bakri)
		// One game is no run, and not the most of anything.
		if line.BestStreak > 1 {
			did[view.AwardLongestRun] = line.BestStreak
		}
		if line.Games > 1 {
			did[view.AwardMostGames] = line.Games
		}
		if all := t.allTime[line.ID]; all != nil && all.firstWin == evening.Number {
			did[view.AwardFirstWin] = 1
		}
	}
	for _, line := range evening.Guesses {
		f.of(line.ID)[view.AwardBestGuesser], f.of(line.ID)[view.AwardSharpEye] = line.Sahi, line.Sahi
	}
	for _, winner := range evening.CupWinners {
		f.of(winner.ID)[view.AwardCup]++
	}
	for _, r := range games {
		for side, id := range r.scorers() {
			r.addFeats(f.of(id), side, evening.Champions)
		}
	}
	return f
}

func (r Record) addFeats(did map[view.AwardKind]int, side engine.Side, champions []view.Person) {
	if r.Voters != nil {
		did[view.AwardTeamPlayer]++
		return
	}
	moves, won := r.plies()/2, r.Result.Winner == side.String()
	if side == engine.Bakri {
		moves = (r.plies() + 1) / 2
	} else {
		did[view.AwardMostGoats] += r.Captured
		did[view.AwardHunter] += r.Captured
	}
	did[view.AwardLongestGame] = max(did[view.AwardLongestGame], r.plies()/2)
	switch {
	case won && r.Result.Reason == view.ByTrapping:
		did[view.AwardLongestTrap] = max(did[view.AwardLongestTrap], moves)
	case won && r.Result.Reason == view.ByCaptures:
		did[view.AwardQuickestHunt] = min(cmp.Or(did[view.AwardQuickestHunt], moves), moves)
	}
	if won && slices.ContainsFunc(champions, func(p view.Person) bool { return p.ID == *r.Players.Of(side.Other()) }) {
		did[view.AwardGiantKiller]++
	}
}

// awards gives everyone the first that is true of them. One for doing best goes only to those who did.
func (f feats) awards(room *State) []view.Award {
	const anyone, most, fewest = 0, 1, -1
	awards := []view.Award{}
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(id string) bool { return room.people.Person(id) == nil })
	for _, a := range []struct {
		kind   view.AwardKind
		goesTo int
	}{
		{view.AwardChampion, most}, {view.AwardCup, anyone}, {view.AwardBestGuesser, most}, {view.AwardLongestTrap, most},
		{view.AwardLongestRun, most}, {view.AwardQuickestHunt, fewest}, {view.AwardGiantKiller, anyone}, {view.AwardFirstWin, anyone},
		{view.AwardMostGoats, most}, {view.AwardBothSides, anyone}, {view.AwardMostDraws, most}, {view.AwardLongestGame, most},
		{view.AwardMostGames, most}, {view.AwardWinner, anyone}, {view.AwardHunter, anyone}, {view.AwardSharpEye, anyone},
		{view.AwardTeamPlayer, anyone}, {view.AwardGoodSport, anyone},
	} {
		for _, id := range ids {
			count := f[id][a.kind]
			bettered := slices.ContainsFunc(ids, func(other string) bool { return f[other][a.kind] > 0 && (f[other][a.kind]-count)*a.goesTo > 0 })
			if count > 0 && !bettered && !slices.ContainsFunc(awards, func(given view.Award) bool { return given.Player == id }) {
				who := room.people.View(id)
				awards = append(awards, view.Award{Player: id, Name: who.Name, Face: who.Face, Kind: a.kind, Count: count})
			}
		}
	}
	return awards
}
