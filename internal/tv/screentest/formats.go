package screentest

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// InTeams deals a room's people into two unnamed teams, and gives them its game.
func InTeams(room *view.Room) *view.Room {
	teams := &view.Teams{IDs: view.BySide[string]{Bagh: view.TeamOne, Bakri: view.TeamTwo}, Stage: view.StagePlaying, Voters: 3}
	for i, player := range room.Players {
		if i%2 == 0 {
			teams.Bagh = append(teams.Bagh, player.ID)
		} else {
			teams.Bakri = append(teams.Bakri, player.ID)
		}
	}
	room.Teams, room.Holder, room.Challenger, room.Streak = teams, view.TeamOne, view.TeamTwo, 0
	room.Game.Bagh, room.Game.Bakri = view.TeamOne, view.TeamTwo
	return room
}

// InCup puts a room's people in the first of a cup's two rounds. The third has the bye.
func InCup(room *view.Room, stage view.Stage) *view.Room {
	room.Cup = &view.Cup{Stage: stage, Round: 1, Rounds: 2, Bye: "p2", Games: []view.CupGame{{Bagh: "p0", Bakri: "p1", Board: "main"}}}
	for i, player := range room.Players {
		room.Cup.Table = append(room.Cup.Table, view.CupLine{Player: player.ID, Points: []int{20, 15, 8, 4, 2}[min(i, 4)]})
	}
	if stage == view.StageFinal {
		room.Holder, room.Challenger = "p1", "p0"
	}
	if stage != view.StagePlaying && stage != view.StageFinal {
		room.Cup.Clock = Clock(9*time.Second, 12*time.Second)
	}
	return room
}

// AwardKinds are all that an evening can give.
func AwardKinds() []view.AwardKind {
	return []view.AwardKind{
		view.AwardChampion, view.AwardLongestTrap, view.AwardFirstWin, view.AwardBestGuesser, view.AwardCup, view.AwardLongestRun,
		view.AwardQuickestHunt, view.AwardMostGoats, view.AwardMostGames, view.AwardMostDraws, view.AwardLongestGame, view.AwardGiantKiller,
		view.AwardBothSides, view.AwardWinner, view.AwardHunter, view.AwardSharpEye, view.AwardTeamPlayer, view.AwardGoodSport,
	}
}

// Finished ends a room's evening, with an award for everyone.
func Finished(room *view.Room) *view.Room {
	evening := &view.Evening{EveningLine: view.EveningLine{Number: 3}, GameOfTheNight: &view.PastGame{
		Bagh: room.Players[0].Person, Bakri: room.Players[1].Person, Plies: 61, Result: view.Result{Winner: "bakri", Reason: view.ByTrapping},
	}}
	evening.LastBoard = new(At("TGGGT/GG.GG/G.G.G/GGGGG/TGGGT t 0 2").Game.Diagram)
	kinds := AwardKinds()
	for i, player := range room.Players {
		evening.Standings = append(evening.Standings, view.Standing{Person: player.Person, Points: player.EveningPoints})
		evening.Awards = append(evening.Awards, view.Award{
			Player: player.ID, Name: player.Name, Face: player.Face, Kind: kinds[i%len(kinds)], Count: max(2, player.EveningPoints),
		})
		if i >= 3 {
			evening.Guesses = append(evening.Guesses, view.GuessLine{Person: player.Person, Sahi: max(1, 11-i)})
		}
		if i < 3 {
			room.Champions = append(room.Champions, view.EveningLine{Number: 3 - i, Champions: []view.Person{player.Person}, Points: 55 + 7*i})
		}
		room.Players[i].EveningPoints = 0
	}
	room.Finale, room.Holder, room.Streak, room.Queue = evening, "", 0, nil
	return room
}
