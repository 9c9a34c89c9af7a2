package party_test

import (
	"testing"
	"time"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// againstComputer has Asha as Bakri, with one move made on each side.
func againstComputer(t *testing.T) *party {
	p := newParty(t, "Asha", "Bina", "Chetan")
	p.do("Asha", command{Type: "computer", Level: room.Gentle, Side: "bakri"})
	p.anyMove()
	p.must(p.computersAnswer())
	return p
}

func (p *party) computersAnswer() room.Answer {
	p.Helper()
	question, asked := p.state.Question()
	if !asked {
		p.Fatal("the computer is asked nothing")
	}
	return room.Answer{To: question, Move: question.Game.Position().Moves()[0]}
}

func TestAComputerGameHasNoClockForfeitOrPoints(t *testing.T) {
	p := againstComputer(t)
	p.drop("Asha")
	p.wait(48 * time.Hour)
	p.restart()
	p.arrive("Asha")
	expect(p, "clock", p.view().Clock, nil)
	expect(p, "pause", p.game().Pause, nil)
	p.refuse("Asha", command{Type: "pause"}, refusal.PeopleOnly)
	p.say("Asha", "resign")
	p.result("bagh resigned 0-0")
	p.board("result Asha/ []")
	expect(p, "has points", p.state.HasPoints(), false)
	p.do("Asha", command{Type: "computer", Level: room.Ustaad, Side: "bagh"})
	expect(p, "mover", p.mover(), view.ComputerID)
}

func TestTheComputerNeedsAFreeBoard(t *testing.T) {
	p := playing(t)
	p.refuse("Chetan", command{Type: "computer", Level: room.Middle, Side: "bagh"}, refusal.BoardBusy)
	p.refuse("Chetan", command{Type: "computer", Level: "god", Side: "bagh"}, refusal.BadRequest)
	p.refuse("Bina", command{Type: "takeBack"}, refusal.ComputerOnly)
	_, err := p.state.HintFor(visitor("Bina").Browser, p.game().ID, new(0))
	expect[error](p, "hint", err, refusal.NoHints)
	p.queue("Chetan")
	p.say("Bina", "resign")
	p.refuse("Asha", command{Type: "computer", Level: room.Middle, Side: "bagh"}, refusal.BoardBusy)
}

func TestAPlayerCanStartOverUnlessSomeoneIsWaiting(t *testing.T) {
	p := againstComputer(t)
	p.do("Asha", command{Type: "computer", Level: room.Ustaad, Side: "bagh"})
	expect(p, "level", p.game().Level, room.Ustaad)
	expect(p, "ply", p.game().Ply, 0)
	p.queue("Bina")
	p.refuse("Asha", command{Type: "computer", Level: room.Gentle, Side: "bakri"}, refusal.BoardBusy)
	expect(p, "level", p.game().Level, room.Ustaad)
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

func TestAComputerGameMovesToARoomOfItsOwn(t *testing.T) {
	for want, cause := range map[string]func(*party){
		"picking Bina/Chetan []":  func(p *party) { p.queue("Bina", "Chetan") },
		"waiting / [Bina Chetan]": func(p *party) { p.queue("Bina"); p.drop("Bina"); p.queue("Chetan") },
		"waiting / []":            func(p *party) { p.say("Asha", "stand") },
		"playing Bina/computer []": func(p *party) {
			p.drop("Asha")
			p.do("Bina", command{Type: "computer", Level: room.Middle, Side: "bagh"})
		},
	} {
		p := againstComputer(t)
		before := p.game()
		cause(p)
		p.board(want)
		expect(p, "own room", p.player("Asha").OwnRoom, "SIDE")

		p.state = *p.effects.MovedOut
		p.restart()
		p.arrive("Asha")
		p.board("playing Asha/computer []")
		expect(p, "the link on the TV", view.JoinURL("box", p.view()), "box/")
		expect(p, "game", p.game().ID+p.game().Position.String(), before.ID+before.Position.String())
		p.anyMove()
		p.say("Asha", "stand")
		p.told(view.NoticeGameKept, "Asha")
		p.board("playing Asha/computer []")
	}
}

func TestAPlayerSendsTheTurningPointToTheTV(t *testing.T) {
	p := playing(t)
	turn := &view.TurningPoint{Position: p.game().Position}
	p.say("Bina", "resign")
	p.refuse("Chetan", command{Type: "showReview", Number: 1, Turn: turn}, refusal.NotYourGame)
	p.refuse("Bina", command{Type: "showReview", Number: 1}, refusal.NoTurningPoint)
	p.do("Asha", command{Type: "showReview", Number: 1, Turn: turn})
	p.wait(19 * second)
	expect(p, "whose move it was", p.view().Review.Name, "Bina")
	p.wait(2 * second)
	expect(p, "review", p.view().Review, nil)
}
