package scene

import (
	"strconv"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Exhibit is a board that nobody is playing at, with a few words beside it: the lesson, the puzzle of the day or a replay.
type Exhibit struct {
	Board Board `json:"board"`
	// Next is drawn as an arrow.
	Next *engine.Move `json:"next,omitempty"`

	Heading Phrase `json:"heading"`
	// Side, if set, is the figure that stands over the Caption.
	Side    string `json:"side,omitempty"`
	Caption Phrase `json:"caption"`
	// People stand under their Credit.
	Credit *Phrase `json:"credit,omitempty"`
	People []Who   `json:"people,omitempty"`
	Note   *Phrase `json:"note,omitempty"`
	Page   Page    `json:"page"`
}

// Board is the one whose moves are animated, or nil.
func (s *Scene) Board() *Board {
	switch {
	case s.Game != nil:
		return &s.Game.Board
	case s.Exhibit != nil:
		return &s.Exhibit.Board
	}
	return nil
}

// exhibit makes one the picture.
func (t *take) exhibit(exhibit *Exhibit) { t.Exhibit, t.Title = exhibit, exhibit.Heading }

func diagram(id string, of view.Diagram, last *engine.Move) Board {
	board := Board{Game: id, Position: of.Position, Last: last, Trapped: of.Trapped}
	if winner, won := of.Position.Winner(); won {
		board.Won = &winner
	}
	return board
}

func lesson(slide view.Slide) *Exhibit {
	return &Exhibit{
		Board:   diagram("lesson/"+slide.Rule, slide.Board, slide.Last),
		Next:    slide.Next,
		Heading: *say("lesson.title"),
		Side:    slide.Side,
		Caption: *say("lesson.rule." + slide.Rule),
		Page:    Page{slide.Number, slide.Of},
	}
}

// mostSolvers is as many faces as fit beside the lobby's board.
const mostSolvers = 3

// puzzle cannot give the answer away: the view does not have it.
func (t *take) puzzle(daily *view.DailyPuzzle) *Exhibit {
	goal := "show.puzzle." + string(daily.Goal)
	if daily.Moves == 1 && daily.Goal != view.GoalHold {
		goal += ".one"
	}
	exhibit := &Exhibit{
		Board:   diagram("puzzle/"+strconv.Itoa(daily.Number), view.DiagramOf(daily.Position), nil),
		Heading: *say("show.puzzle"),
		Caption: *sayWith("show.puzzle.task", with{"side": *say("tv.side." + daily.Side), "goal": *sayCount(goal, daily.Moves)}),
		Note:    say("show.puzzle.where"),
	}
	if len(daily.Solvers) > 0 {
		var solvers []Who
		for _, solver := range daily.Solvers {
			solvers = append(solvers, person(solver.Person))
		}
		exhibit.Credit, exhibit.People = sayCount("show.puzzle.solved", len(solvers)), t.someOf(solvers, mostSolvers)
	}
	return exhibit
}

// replay is a finished game after so many of its moves.
func (t *take) replay(past *view.Replay, ply int) *Exhibit {
	game := &view.Game{
		Bagh: past.Bagh.ID, BaghName: past.Bagh.Name, Bakri: past.Bakri.ID, BakriName: past.Bakri.Name,
		Level: past.Level, Result: &past.Result,
	}
	bagh, bakri := t.player(game, engine.Bagh), t.player(game, engine.Bakri)
	// They may have gone home, which is no news here.
	bagh.Face, bagh.Away, bakri.Face, bakri.Away = past.Bagh.Face, false, past.Bakri.Face, false
	exhibit := &Exhibit{
		Board:   diagram("replay/"+past.ID, past.Boards[ply], nil),
		Heading: *say("show.replay"),
		Caption: *sayWith("show.replay.move", with{"count": number((ply + 1) / 2), "of": number((len(past.Moves) + 1) / 2)}),
		Credit:  say("show.replay.sides"),
		People:  []Who{bagh, bakri},
		Note:    sayCount("show.replay.caught", past.Boards[ply].Position.Captured()),
	}
	if ply == 0 {
		exhibit.Caption = *say("show.replay.start")
		return exhibit
	}
	exhibit.Board.Last = &past.Moves[ply-1]
	if ply == len(past.Moves) {
		exhibit.Caption, exhibit.Note = t.resultWords(game)
	}
	return exhibit
}
