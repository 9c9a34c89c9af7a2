package party_test

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// againstComputer has Asha as Bakri, with one move made on each side.
func againstComputer(t *testing.T) *rig {
	p := newRig(t, "Asha", "Bina", "Chetan")
	p.do("Asha", command{Type: "computer", Level: "gentle", Side: "bakri"})
	p.anyMove()
	p.must(p.computersAnswer())
	return p
}

func (p *rig) computersAnswer() party.Answer {
	p.Helper()
	questions := p.state.Questions()
	if len(questions) == 0 {
		p.Fatal("the computer is asked nothing")
	}
	question := questions[0]
	return party.Answer{To: question, Move: question.Game.Position().Moves()[0]}
}

func (p *rig) hint(phone string) party.Hint {
	game := p.gameOf(p.id(phone))
	return party.Hint{Phone: visitor(phone).Phone, Game: game.ID, Ply: &game.Ply, Given: new(engine.Game)}
}

func TestAComputerGameHasNoClockForfeitOrPoints(t *testing.T) {
	p := againstComputer(t)
	p.drop("Asha")
	p.wait(5 * time.Hour)
	p.restart()
	p.arrive("Asha")
	expect(p, "clock", p.view().Clock, nil)
	expect(p, "pause", p.game().Pause, nil)
	p.refuse("Asha", command{Type: "pause"}, refusal.PeopleOnly)
	p.say("Asha", "resign")
	p.result("bagh resigned 0-0")
	p.board("result Asha/ []")
	expect(p, "has points", p.state.HasPoints(), false)
	p.do("Asha", command{Type: "computer", Level: party.Ustaad, Side: "bagh"})
	expect(p, "mover", p.mover(), view.ComputerID)
}

func TestAtABusyBoardTheComputerPlaysOnTheSideAndCostsNoPlace(t *testing.T) {
	p := playing(t)
	p.refuse("Chetan", command{Type: "computer", Level: "god", Side: "bagh"}, refusal.BadRequest)
	p.refuse("Bina", command{Type: "computer", Level: "middle", Side: "bagh"}, refusal.AlreadySeated)
	p.refuse("Bina", command{Type: "takeBack"}, refusal.ComputerOnly)
	p.refuseInput(p.hint("Bina"), refusal.NoHints)

	p.queue("Chetan", "Dev")
	p.do("Chetan", command{Type: "computer", Level: "middle", Side: "bakri"})
	p.sideBoards("computer-Chetan")
	p.must(p.hint("Chetan"))
	p.say("Bina", "resign")
	p.wait(8 * second)
	p.board("picking Asha/Dev [Chetan]")
	p.say("Chetan", "resign")
	expect(p, "its record", p.state.PastGame(p.records[2]).Level, "middle")
	p.say("Dev", "stand")
	p.board("picking Asha/Chetan []")
}

func TestAResultStaysUpForAWinnerWhoTurnsToTheComputer(t *testing.T) {
	p := playing(t)
	p.say("Bina", "resign")
	p.do("Asha", command{Type: "computer", Level: "gentle", Side: "bakri"})
	p.say("Asha", "stand")
	p.queue("Bina")
	p.wait(7 * second)
	p.board("result / [Asha Bina]")
	p.wait(second)
	p.board("picking Asha/Bina []")
}

func TestAPlayerCanStartOver(t *testing.T) {
	p := againstComputer(t)
	p.refuse("Asha", command{Type: "computer", Level: party.Ustaad, Side: "bagh", Game: "an earlier one"}, refusal.Stale)
	p.do("Asha", command{Type: "computer", Level: party.Ustaad, Side: "bagh"})
	expect(p, "level", p.game().Level, party.Ustaad)
	expect(p, "ply", p.game().Ply, 0)
}

func TestTakingBackStartsANewGameID(t *testing.T) {
	p := againstComputer(t)
	id := p.game().ID
	p.anyMove()
	late := p.computersAnswer()
	p.say("Asha", "takeBack")
	expect(p, "ply", p.game().Ply, 2)
	expect(p, "same id", p.game().ID == id, false)
	p.anyMove()
	expect[error](p, "the answer for the old line", p.step(late), refusal.Stale)
	p.say("Asha", "takeBack")
	p.say("Asha", "takeBack")
	expect(p, "can take back", p.game().CanTakeBack, false)
	p.refuse("Asha", command{Type: "takeBack"}, refusal.NothingToTakeBack)
}

func TestTheComputerAnswersDrawOffers(t *testing.T) {
	p := againstComputer(t)
	p.say("Asha", "offerDraw")
	p.must(p.computersAnswer())
	p.refuse("Asha", command{Type: "offerDraw"}, refusal.OfferBarred)
	p.anyMove()
	p.say("Asha", "offerDraw")
	answer := p.computersAnswer()
	answer.AcceptDraw = true
	p.must(answer)
	p.result("draw agreed 0-0")
}

func TestAComputerGameSlidesAsideForPeople(t *testing.T) {
	for want, cause := range map[string]func(*rig){
		"picking Bina/Chetan []":  func(p *rig) { p.queue("Bina", "Chetan") },
		"waiting / [Bina Chetan]": func(p *rig) { p.queue("Bina"); p.drop("Bina"); p.queue("Chetan") },
		"playing Bina/computer []": func(p *rig) {
			p.drop("Asha")
			p.do("Bina", command{Type: "computer", Level: "middle", Side: "bakri"})
		},
	} {
		p := againstComputer(t)
		before := p.game()
		cause(p)
		p.board(want)
		p.restart()
		p.arrive("Asha")
		game := p.gameOf(p.id("Asha"))
		expect(p, "game", game.ID+game.Position.String(), before.ID+before.Position.String())
		p.moveOn("Asha", 1)
	}
}

func TestAHolderWhoPlaysTheComputerMeanwhileStaysFirst(t *testing.T) {
	p := newRig(t, "Asha", "Bina", "Chetan")
	p.queue("Asha")
	p.do("Asha", command{Type: "computer", Level: "gentle", Side: "bakri"})
	p.queue("Bina", "Chetan")
	p.board("picking Bina/Chetan [Asha]")
}

func TestAHolderWhoseComputerGameIsPutAwayStaysFirst(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	p.queue("Asha")
	p.do("Asha", command{Type: "computer", Level: "gentle", Side: "bakri"})
	p.playNow("Asha", "Bina")
	p.board("waiting / [Asha]")
}

func (p *rig) kept(phone string) []view.KeptGame {
	return p.state.KeptGames(visitor(phone).Phone).Games
}

func TestKeptGamesFollowThePersonAndNoneIsDroppedUnasked(t *testing.T) {
	p := newRig(t, "Asha")
	begin := command{Type: "computer", Level: "gentle", Side: "bakri"}
	for range party.MaxKept {
		p.do("Asha", begin)
		p.anyMove()
		p.say("Asha", "stand")
		p.board("waiting / []")
	}
	p.refuse("Asha", begin, refusal.TooManyGames)

	// She comes to another room, on another phone.
	asha := p.id("Asha")
	p.state = party.New("ELSE", 2, p.env.People)
	p.claim("new", asha)
	kept := p.kept("new")
	expect(p, "kept games", len(kept), party.MaxKept)
	p.do("new", command{Type: "dropGame", Game: kept[0].ID})
	p.do("new", command{Type: "pickUp", Game: kept[1].ID})
	expect(p, "the game picked up", p.game().ID+p.game().Position.String(), kept[1].ID+kept[1].Position.String())
	p.refuse("new", command{Type: "pickUp", Game: kept[1].ID}, refusal.NoGame)
	p.do("new", command{Type: "pickUp", Game: kept[2].ID})
	expect(p, "kept games, with one exchanged", len(p.kept("new")), party.MaxKept-2)
}

func TestAPlayerSendsTheTurningPointToTheTV(t *testing.T) {
	p := playing(t)
	turn := &view.TurningPoint{Position: p.game().Position}
	p.say("Bina", "resign")
	show := func(phone string) party.Command {
		c := p.complete(phone, command{Type: "showReview", Number: 1})
		c.Turn = turn
		return c
	}
	p.refuseInput(show("Chetan"), refusal.NotYourGame)
	p.refuse("Bina", command{Type: "showReview", Number: 1}, refusal.NoTurningPoint)
	p.must(show("Asha"))
	p.wait(19 * second)
	expect(p, "whose move it was", p.view().Review.Name, "Bina")
	p.wait(2 * second)
	expect(p, "review", p.view().Review, nil)
}
