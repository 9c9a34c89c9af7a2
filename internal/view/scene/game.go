package scene

import (
	"cmp"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// drawWarning is how many moves before the no-capture draw its count appears.
const drawWarning = 30

// game makes a game the picture.
func (t *take) game(game *view.Game, clock *view.Clock) {
	t.Game = &Game{
		Board: boardOf(game),
		Seats: view.BySide[Seat]{Bagh: t.seat(game, engine.Bagh), Bakri: t.seat(game, engine.Bakri)},
	}
	t.follow(game)
	switch {
	case game.Result != nil:
		t.Title, t.Detail = t.resultWords(game)
		t.News = t.onResult(game)
	case game.Pause != nil:
		t.Game.Paused = true
		t.Title, t.Detail = *say("tv.paused"), say("tv.pause."+string(game.Pause.Reason))
	default:
		t.Game.Clock, t.Game.Arrows = clock, t.arrows(game)
		t.Title, t.Detail = *sayOf("tv.whoseTurn", t.player(game, game.Position.Turn())), cmp.Or(warning(game), t.remark(game), t.occasion(game))
	}
}

// occasion is what sets a game apart, for whenever there is nothing else to say.
func (t *take) occasion(game *view.Game) *Phrase {
	main := t.room.Game != nil && t.room.Game.ID == game.ID
	inCup := func(g view.CupGame) bool { return g.Bagh == game.Bagh && g.Bakri == game.Bakri }
	switch start := game.HeadStart; {
	case main && t.inFinal():
		return sayOf("tv.cup.finalRule", t.who(t.room.Challenger))
	case start != nil && start.Side == engine.Bagh.String():
		return sayWith("tv.headStart.bagh", with{"name": t.player(game, engine.Bagh).Name, "count": number(start.Position.Captured())})
	case start != nil:
		return sayWith("tv.headStart.bakri", with{"name": t.player(game, engine.Bakri).Name, "count": number(start.Position.Goats().Len())})
	case t.cupStage() != nil && slices.ContainsFunc(t.room.Cup.Games, inCup):
		return t.cupStage()
	case t.room.LastGame:
		return say("tv.lastGame")
	}
	return nil
}

func boardOf(game *view.Game) Board {
	board := Board{Game: game.ID, Position: game.Position, Last: game.Last, Trapped: game.Trapped, Over: game.Result != nil}
	if winner, won := winnerOf(game); won {
		board.Won = &winner
	}
	return board
}

func winnerOf(game *view.Game) (engine.Side, bool) {
	if game.Result == nil || game.Result.Void {
		return 0, false
	}
	winner, err := engine.ParseSide(game.Result.Winner)
	return winner, err == nil
}

func warning(game *view.Game) *Phrase {
	switch left := engine.QuietMoveLimit - game.QuietMoves; {
	case game.Passed:
		return say("tv.passed")
	case game.Repetitions == engine.RepetitionLimit-1:
		return say("tv.repeated")
	case game.LastByBox:
		return say("tv.byBox")
	case left <= drawWarning:
		return sayCount("tv.quiet", left)
	}
	return nil
}

func (t *take) resultWords(game *view.Game) (title Phrase, detail *Phrase) {
	if game.Result.Void {
		return *say("tv.void"), say("tv.voidWhy")
	}
	title, detail = *say("tv.drawn"), say("tv.reason."+string(game.Result.Reason))
	if winner, won := winnerOf(game); won {
		title, detail = *sayOf("tv.wins", t.player(game, winner)), sayOf(detail.Code, t.player(game, winner.Other()))
	}
	if game.Result.Struck {
		detail = say("tv.struck")
	} else if game.Result.Star {
		detail = say("tv.star")
	}
	return title, detail
}

// lit is true for the player to move, and for the winner.
func lit(game *view.Game, side engine.Side) bool {
	if game.Result != nil {
		winner, won := winnerOf(game)
		return won && winner == side
	}
	return game.Pause == nil && game.Position.Turn() == side
}

func earned(game *view.Game, side engine.Side) int {
	if game.Result == nil || game.Result.Struck {
		return 0
	}
	return *game.Result.Points.Of(side)
}

func (t *take) seat(game *view.Game, side engine.Side) Seat {
	seat := Seat{Who: t.player(game, side), Lit: lit(game, side), Count: countOf(game.Position, side), Earned: earned(game, side)}
	switch teams := t.teamsIn(game); {
	case teams != nil:
		seat.Members = t.someOf(t.each(membersOf(teams, side)), mostInSeat)
	case seat.Who.Little:
		seat.Badge = say("tv.little")
	case game.HeadStart != nil && game.HeadStart.Side == side.String():
		seat.Badge = say("tv.headStart")
	default:
		seat.Badge = t.streak(seat.Who.ID)
	}
	if game.Result == nil {
		seat.Note, seat.Urgent = t.note(game, side, seat.Who)
	}
	return seat
}

// countOf has the goats that Bagh has caught or that Bakri has yet to place,
// and after that the tigers that Bakri has trapped.
func countOf(position engine.Position, side engine.Side) Count {
	switch {
	case side == engine.Bagh:
		return Count{*say("tv.caught"), engine.Bakri.String(), position.Captured(), engine.CapturesToWin}
	case position.InHand() > 0:
		return Count{*say("tv.inHand"), engine.Bakri.String(), position.InHand(), 0}
	}
	return Count{*say("tv.trapped"), engine.Bagh.String(), position.Trapped().Len(), engine.Tigers}
}

func (t *take) note(game *view.Game, side engine.Side, who Who) (note *Phrase, urgent bool) {
	player, _ := t.room.Player(who.ID)
	teams, held := t.teamsIn(game), t.held(who.ID)
	switch {
	case player.MicSetup != nil:
		return say("tv.micSetup"), false
	case held != nil && game.Pause == nil:
		return held, true
	case who.Away:
		return say("tv.away"), true
	case game.DrawOffer == side.String():
		return say("tv.offersDraw"), true
	case game.PauseRequest == side.String():
		return say("tv.asksPause"), true
	case teams != nil && lit(game, side) && teams.Voted > 0: // A vote will end their run of timeouts.
		return teamNote(teams, game, side), false
	case *game.Timeouts.Of(side) > 0:
		return sayCount("tv.timeouts", *game.Timeouts.Of(side)), true
	case teams != nil:
		return teamNote(teams, game, side), false
	case !lit(game, side):
		return nil, false
	case who.ID == view.ComputerID:
		return say("tv.thinking"), false
	case side == engine.Bakri && game.Position.InHand() > 0:
		return say("tv.toPlace"), false
	}
	return say("tv.toMove"), false
}

// arrows has one arrow for each move advised in this turn, and one name for each point.
func (t *take) arrows(game *view.Game) []Arrow {
	if teams := t.teamsIn(game); teams != nil {
		return t.lastVote(teams)
	}
	var arrows []Arrow
	for _, advice := range t.advice {
		if !t.room.Advice || advice.Game != game.ID || advice.Ply != game.Ply {
			continue
		}
		first := slices.IndexFunc(arrows, func(arrow Arrow) bool { return arrow.Move.To() == advice.Move.To() })
		if first < 0 {
			arrows = append(arrows, Arrow{Move: advice.Move, Name: advice.Name})
			continue
		}
		arrows[first].Others++
		if !slices.ContainsFunc(arrows, func(arrow Arrow) bool { return arrow.Move == advice.Move }) {
			arrows = append(arrows, Arrow{Move: advice.Move})
		}
	}
	return arrows
}
