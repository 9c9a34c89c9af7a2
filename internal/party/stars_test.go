package party_test

import (
	"fmt"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func baghWins() []engine.Move { return boxtest.GameEndingBy(engine.FiveCaptured, 1) }

func (p *rig) challenge(name, level, side string) {
	p.Helper()
	p.do(name, command{Type: "computer", Level: level, Side: side})
}

// script makes the moves of both sides, in someone's game against the computer.
func (p *rig) script(name string, moves ...engine.Move) {
	p.Helper()
	for _, move := range moves {
		if question, asked := p.questionIn(name); asked {
			p.must(party.Answer{To: question, Move: move})
		} else {
			p.do(name, command{Type: "move", Move: move.String()})
		}
	}
}

func (p *rig) questionIn(name string) (party.Question, bool) {
	for _, question := range p.state.Questions() {
		if question.GameID == p.gameOf(p.id(name)).ID {
			return question, true
		}
	}
	return party.Question{}, false
}

// stars is what a phone is told of its person's, after the rank that everyone sees: "3 {[gentle shy] []}".
func (p *rig) stars(phone string) string {
	own := p.state.Viewer(visitor(phone))
	player, _ := p.view().Player(own.You)
	return fmt.Sprint(player.Rank, " ", own.Stars[own.You])
}

const noStars = "0 {[] []}"

func TestWhichResultsWinAStar(t *testing.T) {
	for _, c := range []struct {
		level, side string
		ending      engine.Ending
		want        string
	}{
		{"gentle", "bagh", engine.FiveCaptured, "1 {[gentle] []}"},
		{"shy", "bakri", engine.TigersStuck, "3 {[] [shy]}"},
		{"gentle", "bakri", engine.FiveCaptured, noStars},
		{"ustaad", "bagh", engine.TigersStuck, noStars},
		{"sly", "bagh", engine.Repetition, noStars},
		{"ustaad", "bagh", engine.Repetition, "8 {[ustaad] []}"},
		{"ustaad", "bakri", engine.NoCapture, "8 {[] [ustaad]}"},
	} {
		p := newRig(t, "Asha")
		p.challenge("Asha", c.level, c.side)
		p.script("Asha", boxtest.GameEndingBy(c.ending, 1)...)
		expect(p, fmt.Sprint(c), p.stars("Asha"), c.want)
		expect(p, "celebrated", p.game().Result.Star, c.want != noStars)
		expect(p, "points", p.player("Asha").Points, 0)
	}
}

func TestHelpCostsTheStarForGood(t *testing.T) {
	moves := baghWins()
	for name, help := range map[string]func(*rig){
		"a hint": func(p *rig) { p.must(p.hint("Asha")) },
		"a hint on her other phone": func(p *rig) {
			p.env.People = p.env.People.Bind(visitor("tablet").Phone, p.id("Asha"), true)
			hint := p.hint("Asha")
			hint.Phone = visitor("tablet").Phone
			p.must(hint)
		},
		"a take-back": func(p *rig) {
			p.say("Asha", "takeBack")
			p.script("Asha", moves[1:3]...)
		},
	} {
		p := newRig(t, "Asha")
		p.challenge("Asha", "gentle", "bagh")
		p.script("Asha", moves[:3]...)
		expect(p, "for a star, before "+name, p.game().ForStar, true)
		help(p)
		expect(p, "sent to the phone", p.effects.Redraw, true)
		p.restart()
		p.arrive("Asha")
		p.say("Asha", "stand")
		p.do("Asha", command{Type: "pickUp", Game: p.kept("Asha")[0].ID})
		p.script("Asha", moves[3:]...)
		p.result("bagh captures 0-0")
		expect(p, "stars after "+name, p.stars("Asha"), noStars)
	}
}

func TestAStarOutlastsWhatIsNoHelp(t *testing.T) {
	p, moves := newRig(t, "Asha", "Bina"), baghWins()
	p.challenge("Asha", "gentle", "bakri")
	p.must(p.hint("Asha"))
	p.challenge("Asha", "gentle", "bagh")
	p.refuseInput(p.hint("Asha"), refusal.NotYourTurn)
	p.script("Asha", moves[:3]...)
	p.refuseInput(p.hint("Bina"), refusal.NotSeated)
	p.say("Asha", "stand")
	p.restart()
	p.arrive("Asha")
	expect(p, "kept for a star", p.kept("Asha")[0].ForStar, true)
	p.do("Asha", command{Type: "pickUp", Game: p.kept("Asha")[0].ID})
	p.script("Asha", moves[3:]...)
	expect(p, "stars", p.stars("Asha"), "1 {[gentle] []}")

	p.challenge("Asha", "gentle", "bagh")
	expect(p, "for a star that she has", p.game().ForStar, false)
}

func TestNoStarWithAHeadStartAnAgreedDrawOrAFailedSearch(t *testing.T) {
	p, moves := newRig(t, "Asha"), baghWins()
	p.do("Asha", command{Type: "computer", Level: "gentle", Side: "bagh", Steps: 1})
	expect(p, "for a star, with a head start", p.game().ForStar, false)

	p.challenge("Asha", party.Ustaad, "bakri")
	p.say("Asha", "offerDraw")
	p.must(party.Answer{To: p.computersAnswer().To, AcceptDraw: true})
	p.result("draw agreed 0-0")

	p.challenge("Asha", "gentle", "bagh")
	p.must(party.Answer{To: p.computersAnswer().To, Move: moves[0], Failed: true})
	p.script("Asha", moves[1:]...)
	p.result("bagh captures 0-0")
	expect(p, "stars", p.stars("Asha"), noStars)
}

func TestPlayingTheComputerAgainstItselfWinsNoStar(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	p.challenge("Asha", party.Ustaad, "bagh")
	p.challenge("Bina", party.Ustaad, "bakri")
	for ply, move := range boxtest.GameEndingBy(engine.Repetition, 1) {
		boards := [][]string{{"Asha", "Bina"}, {"Bina", "Asha"}}[ply%2]
		p.script(boards[0], move)
		p.script(boards[1], move)
	}
	p.result("draw repetition 0-0")
	expect(p, "stars", p.stars("Asha")+p.stars("Bina"), noStars+noStars)
}

func TestStarsBelongToThePerson(t *testing.T) {
	p := newRig(t, "Asha", "Bina", "Chetan")
	for name, level := range map[string]string{"Bina": "bold", "Chetan": "hasty"} {
		p.challenge(name, level, "bagh")
		p.script(name, baghWins()...)
		p.say("Asha", "newEvening")
		p.arrive("Bina", "Chetan")
	}
	bina := p.id("Bina")
	p.do("Asha", command{Type: "merge", Player: p.id("Chetan"), Into: bina})
	p.restart()
	p.state = party.New("ELSE", 2, p.env.People)
	p.claim("new", bina)
	expect(p, "in another room, on another phone", p.stars("new"), "5 {[hasty bold] []}")

	p.env.People = p.env.People.Delete(bina)
	p.arrive("Bina#2")
	expect(p, "a newcomer of her name", p.stars("Bina#2"), noStars)
}

func TestAGuestWinsHerOwnStar(t *testing.T) {
	p := newRig(t, "Asha")
	p.do("Asha", command{Type: "addGuest", Name: "Chintu"})
	chintu := p.id("Chintu")
	p.do("Asha", command{Type: "computer", As: chintu, Level: "gentle", Side: "bagh"})
	for _, move := range baghWins() {
		if question, asked := p.questionIn("Chintu"); asked {
			p.must(party.Answer{To: question, Move: move})
		} else {
			p.do("Asha", command{Type: "move", As: chintu, Move: move.String()})
		}
	}
	expect(p, "on the phone", fmt.Sprint(p.state.Viewer(visitor("Asha")).Stars), fmt.Sprint(map[string]view.Stars{chintu: {Bagh: []string{"gentle"}}}))
}
