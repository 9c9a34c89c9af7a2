package scene

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// resultStays is how long a result that nobody follows up keeps the picture
	// from the large QR code, and resultShares how long from a side game.
	resultStays  = 30 * time.Second
	resultShares = 10 * time.Second
	// resultBeforeTable leaves most of a cup's break to its table.
	resultBeforeTable = 3 * time.Second
)

// picture chooses what is shown large. What the main board's players must do
// against a clock comes first, then a look back or the host's lesson, then any game worth watching.
// A poster gives way only to the games that its format plays or waits for.
func (t *take) picture() {
	room, game := t.room, t.room.Game
	if room.Review != nil {
		t.Review = reviewOf(room.Review)
	}
	side := t.feature()
	switch {
	case room.Phase == view.Playing && t.teamsGetReady(game):
		t.teamsPoster(room.Teams)
		return
	case room.Phase == view.Playing && t.mainIsWatched(side != nil):
		t.featured = ""
		t.game(game, t.clock(room.Clock, t.roomAt))
	case room.Call != nil:
		t.call(room.Call)
	case room.Phase == view.Picking:
		t.pick()
	case t.Review != nil:
		t.Title = *say("tv.turn.title")
		t.Detail = sayWith("tv.turn.detail", with{"whose": t.Review.Whose, "certainty": t.Review.Certainty})
	case room.TV.Lesson != nil && !t.inFormat():
		t.exhibit(lesson(*room.TV.Lesson))
	case game != nil && game.Result != nil && t.within(t.endedAt, t.resultTime(side != nil)):
		t.game(game, nil)
	case (side == nil || !t.waitsForGames()) && t.poster():
		return
	case side != nil:
		t.featured = side.id
		t.game(side.Game, t.clock(side.Clock, side.at))
	default:
		t.lobby()
		return
	}
	t.smallBoards()
}

func (t *take) resultTime(sideGames bool) time.Duration {
	switch cup := t.room.Cup; {
	case t.room.Finale != nil && !t.endedAt.After(t.finaleAt):
		return 0
	case cup != nil && cup.Stage == view.StageBreak:
		return resultBeforeTable
	case sideGames || t.inFormat() || cup != nil && cup.Clock != nil:
		return resultShares
	}
	return resultStays
}

// waitsForGames reports whether a format stands still until the side games are over.
func (t *take) waitsForGames() bool {
	cup, teams := t.room.Cup, t.room.Teams
	gathering := cup != nil && cup.Stage == view.StageGathering || teams != nil && teams.Stage == view.StageGathering
	return gathering && len(t.room.Boards) > 0 || cup != nil && cup.Stage == view.StagePlaying
}

// mainIsWatched is false for a paused game when there is something better to
// show: a side game or, as after a power cut, the way back in. A computer game
// never pauses, but stands as still while its player is away.
func (t *take) mainIsWatched(sideGames bool) bool {
	game := t.room.Game
	if game.Level != "" {
		bagh, _ := t.room.Player(game.Bagh)
		bakri, _ := t.room.Player(game.Bakri)
		return bagh.Present || bakri.Present
	}
	return game.Pause == nil || !sideGames && anyonePresent(t.room)
}

// feature is the side board to show large if the main board is idle. One that
// has the picture keeps it to the end of its result, unless it pauses. Then the
// oldest follows, and a game between people before one against the computer.
func (t *take) feature() *sideBoard {
	moving := func(side *sideBoard) bool { return side != nil && side.Board != nil && side.Game.Pause == nil }
	present := t.side(t.featured)
	if moving(present) && present.Game.Level == "" {
		return present
	}
	for _, pairing := range t.room.Boards {
		if side := t.side(pairing.ID); moving(side) {
			return side
		}
	}
	if moving(present) {
		return present
	}
	for _, pairing := range t.room.OtherBoards {
		if side := t.side(pairing.ID); moving(side) && !pairing.Ended {
			return side
		}
	}
	return nil
}

func (t *take) call(call *view.Call) {
	t.Moment = &Moment{Who: t.who(call.Player)}
	t.Title, t.Detail = *sayOf("tv.called", t.Moment.Who), say("tv.calledHint")
	if left := time.Duration(call.Clock.LeftMS) * time.Millisecond; t.within(t.roomAt, left) || left > 0 && !call.Clock.Running {
		t.Moment.Clock = t.clock(&call.Clock, t.roomAt)
	}
}

func (t *take) pick() {
	room := t.room
	holder, challenger := t.who(room.Holder), t.who(room.Challenger)
	t.Moment = &Moment{Who: challenger, Choices: []Choice{
		{engine.Bagh.String(), *sayWith("tv.worth", with{"points": number(view.BaghWinPoints)})},
		{engine.Bakri.String(), *sayWith("tv.worth", with{"points": number(view.BakriWinPoints)})},
	}}
	if room.Picked == "" {
		t.Title, t.Detail = *sayOf("tv.picking", challenger), sayOf("tv.against", holder)
		t.Moment.Clock = t.clock(room.Clock, t.roomAt)
	} else {
		t.Title = *sayWith("tv.picked", with{"name": challenger.Name, "side": *say("tv.side." + room.Picked)})
		t.Detail = sayOf("tv.waitingFor", holder)
		t.Moment.Choices = slices.DeleteFunc(t.Moment.Choices, func(choice Choice) bool { return choice.Side != room.Picked })
	}
	for _, who := range []Who{challenger, holder} {
		if player, _ := room.Player(who.ID); player.Gives > 0 {
			t.Moment.Warning = sayOf("tv.headStart.gives", who)
		}
	}
	if t.inFinal() {
		t.Moment.Warning = sayOf("tv.cup.finalRule", challenger)
	}
	for _, who := range []Who{challenger, holder} {
		if held := t.held(who.ID); held != nil {
			t.Moment.Warning = sayWith("tv.about", with{"name": who.Name, "what": *held})
		}
	}
}

func (t *take) lobby() {
	room, game := t.room, t.room.Game
	t.Lobby = &Lobby{}
	holder := t.who(room.Holder)
	if room.Holder != "" && !t.inFormat() && room.Phase != view.Playing {
		t.Lobby.Holder, t.Lobby.Streak = &holder, t.streak(room.Holder)
	}
	switch held := t.held(room.Holder); {
	case game != nil && game.Result != nil:
		t.Title, t.Detail = t.resultWords(game)
	case game != nil && game.Pause != nil:
		t.Title, t.News = *say("tv.paused"), say("tv.pause."+string(game.Pause.Reason))
		t.Detail = sayWith("tv.waitingForBoth", with{"bagh": t.player(game, engine.Bagh).Name, "bakri": t.player(game, engine.Bakri).Name})
	case t.inFormat():
		t.Title, t.Detail = *say("tv.paused"), say("tv.comeBack")
	case t.Lobby.Holder != nil && held != nil:
		t.Title, t.Detail = *sayOf("tv.holds", holder), held
	case t.Lobby.Holder != nil:
		t.Title, t.Detail = *sayOf("tv.holds", holder), say("tv.whoPlays")
	case anyonePresent(room):
		t.Title, t.Detail = *say("tv.title"), say("tv.whoPlays")
	case t.site.URL != "" && t.site.Hotspot == nil:
		t.Title, t.Detail = *say("tv.title"), say("tv.nobody")
	default:
		t.Title, t.Detail = *say("tv.title"), say("tv.tagline")
	}
}

func reviewOf(shown *view.ShownReview) *Review {
	name := Phrase{Text: shown.Name}
	if shown.Name == "" {
		name = *say("tv.computer")
	}
	review := &Review{
		TurningPoint: shown.TurningPoint,
		Whose:        *sayWith("tv.turn.move", with{"number": number(shown.Ply/2 + 1), "name": name}),
		Certainty:    *say("tv.turn.likely"),
	}
	if shown.Certain {
		review.Certainty = *say("tv.turn.certain")
	}
	return review
}
