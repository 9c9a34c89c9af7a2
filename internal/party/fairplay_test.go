package party_test

import (
	"fmt"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestAChhotaKhiladiGetsBaghAClockAndThreeHints(t *testing.T) {
	p := picking(t)
	little := command{Type: "little", Player: p.id("Bina"), On: new(true)}
	p.refuse("Dev", little, refusal.NotHost)
	p.do("Asha", little)
	p.wait(10 * second)
	expect(p, "Bagh", p.name(p.game().Bagh), "Bina")
	p.refuse("Asha", command{Type: "little", On: new(true)}, refusal.PlayerBusy)
	p.refuseInput(p.hint("Asha"), refusal.NoHints)
	p.refuseInput(p.hint("Bina"), refusal.NotYourTurn)
	for range 3 {
		expect(p, "her opponent's clock", p.view().Clock.TotalMS, 25000)
		p.anyMove()
		expect(p, "her own", p.view().Clock.TotalMS, 90000)
		p.must(p.hint("Bina"))
		p.must(p.hint("Bina"))
		p.anyMove()
	}
	p.restart()
	p.arrive("Asha", "Bina")
	p.anyMove()
	p.refuseInput(p.hint("Bina"), refusal.AlreadyUsed)
}

func TestAHeadStartIsKeptAndEarnsNoBonus(t *testing.T) {
	p := picking(t)
	p.refuse("Asha", command{Type: "headStart", Steps: 4}, refusal.BadRequest)
	p.do("Asha", command{Type: "headStart", Steps: 2})
	p.do("Bina", command{Type: "pick", Side: "bagh"})
	start := board.HeadStartPosition(engine.Bagh, 2)
	expect(p, "head start", *p.game().HeadStart, view.HeadStart{Side: "bagh", Steps: 2, Position: start})
	p.do("Asha", command{Type: "move", Move: "b1"})
	p.restart()
	p.arrive("Asha", "Bina")
	p.do("Bina", command{Type: "move", Move: "a1xc1"})
	p.say("Bina", "resign")
	p.result("bakri resigned 3-20")
	game, err := p.records[1].Game()
	past := p.state.PastGame(p.records[1])
	expect(p, "the record", fmt.Sprint(game.Start(), past.Plies, past.Captured, past.HeadStart.Position, err), fmt.Sprint(start, 2, 1, start, nil))
	expect(p, "the next game's", p.player("Asha").Gives, 0)
}

func TestASideGameBeginsAgainWithAHeadStartUntilItsGiverMoves(t *testing.T) {
	p := onTheSide(t)
	p.moveOn("Dev", 1)
	game := p.gameOf(p.id("Dev"))
	p.refuse(p.name(game.Bakri), command{Type: "headStart", Steps: 1, Game: game.ID}, refusal.WrongPhase)
	p.do(p.name(game.Bagh), command{Type: "headStart", Steps: 1, Game: game.ID})
	expect(p, "position", p.gameOf(p.id("Dev")).Position, board.HeadStartPosition(engine.Bakri, 1))
	p.refuse(p.name(game.Bagh), command{Type: "headStart", Steps: 2, Game: p.gameOf(p.id("Dev")).ID}, refusal.WrongPhase)
	p.do("Esha", command{Type: "computer", Level: "gentle", Side: "bakri", Steps: 3})
	expect(p, "against the computer", p.gameOf(p.id("Esha")).Position, board.HeadStartPosition(engine.Bakri, 3))
}

func TestAdviceIsAGuessThatNeverTouchesThePoints(t *testing.T) {
	p := playing(t)
	p.do("Chetan", command{Type: "advise", Move: "a3"})
	p.do("Chetan", command{Type: "advise", Move: "c1"})
	p.do("Dev", command{Type: "advise", Move: "e3"})
	p.do("Bina", command{Type: "move", Move: "c1"})
	expect(p, "event", fmt.Sprint(p.effects.Events), fmt.Sprint([]view.Event{view.Sahi{Game: p.game().ID, Players: []string{p.id("Chetan")}}}))
	p.restart()
	p.say("Bina", "resign")
	expect(p, "guesses", fmt.Sprint(p.standings(1).Guesses), fmt.Sprint([]view.GuessLine{{Person: p.player("Chetan").Person, Sahi: 1}}))
	expect(p, "points", p.player("Chetan").Points, 0)
}
