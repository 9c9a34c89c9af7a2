package screentest

import (
	"strings"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Puzzle is a puzzle of the day that so many of the Party have solved.
func Puzzle(solvers int) *view.DailyPuzzle {
	daily := &view.DailyPuzzle{Puzzle: view.Puzzle{
		Number: 7, Position: must(engine.ParsePosition("GG..T/G.T../..G../.T..G/T.GGG t 12 0")), Side: "bagh", Goal: view.GoalCapture, Moves: 2,
	}}
	for _, player := range Party().Players[:solvers] {
		daily.Solvers = append(daily.Solvers, view.Solver{Person: player.Person, Streak: 1})
	}
	return daily
}

// Records are the tables of a room on its second evening.
func Records(room *view.Room) *view.Records {
	records := &view.Records{Evening: 2, Evenings: make([]view.EveningLine, 2)}
	for i, player := range room.Players {
		records.Tonight = append(records.Tonight, view.Standing{Person: player.Person, Points: 2 * (len(room.Players) - i)})
		records.AllTime = append(records.AllTime, view.Standing{Person: player.Person, Points: 35 * (len(room.Players) - i)})
	}
	return records
}

// Replay is the Opening, after which Bakri resigned.
func Replay() *view.Replay {
	var game engine.Game
	for text := range strings.FieldsSeq(Opening) {
		game = must(game.Play(Move(text)))
	}
	players := Party().Players
	past := view.PastGame{ID: "g0", Bagh: players[0].Person, Bakri: players[1].Person, Result: view.Result{Winner: "bagh", Reason: view.ByResigning}}
	return new(view.ReplayOf(past, game))
}
