package party_test

import (
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func retry(number, ply int) command {
	return command{Type: "retry", Number: number, Ply: &ply, Level: "gentle"}
}

func TestARetryIsAnOrdinaryComputerGameFromAPastPosition(t *testing.T) {
	p, moves := playing(t), baghWins()
	p.play(moves...)
	before, _ := engine.Replay(moves[:5])

	p.do("Chetan", retry(1, 5))
	game := p.gameOf(p.id("Chetan"))
	expect(p, "position", game.Position, before.Position())
	expect(p, "the side that was to move", game.Bagh, p.id("Chetan"))
	expect(p, "a retry, for no star", game.Retry && !game.ForStar, true)
	p.refuse("Chetan", command{Type: "takeBack"}, refusal.NothingToTakeBack)
	p.script("Chetan", moves[5:7]...)
	p.say("Chetan", "takeBack")
	expect(p, "position, taken back", p.gameOf(p.id("Chetan")).Position, before.Position())

	p.script("Chetan", moves[5:7]...)
	p.say("Chetan", "stand")
	p.restart()
	p.arrive("Chetan")
	p.do("Chetan", command{Type: "pickUp", Game: p.kept("Chetan")[0].ID})
	p.script("Chetan", moves[7:]...)
	played, err := p.records[2].Game()
	expect(p, "reading it", err, nil)
	expect(p, "its start", played.Start(), before.Position())
	past := p.state.PastGame(p.records[2])
	expect(p, "its record", past.Retry && past.Plies == len(moves)-5 && past.Result.Winner == "bagh", true)
	expect(p, "stars", p.stars("Chetan"), noStars)
}

func TestARetryKeepsTheGameInHandAndCanFollowAHeadStart(t *testing.T) {
	p := newRig(t, "Asha")
	p.do("Asha", command{Type: "computer", Level: "gentle", Side: "bakri", Steps: 2})
	start := p.game().Position
	p.anyMove()
	p.say("Asha", "resign")
	p.challenge("Asha", "gentle", "bakri")
	p.anyMove()

	p.refuse("Asha", retry(2, 0), refusal.NoGame)
	p.refuse("Asha", retry(1, 1), refusal.BadRequest)
	p.refuse("Asha", retry(1, -1), refusal.BadRequest)
	p.refuse("Asha", command{Type: "retry", Number: 1, Level: "gentle"}, refusal.BadRequest)
	p.refuse("Asha", command{Type: "retry", Number: 1, Ply: new(0)}, refusal.BadRequest)
	p.do("Asha", retry(1, 0))
	expect(p, "position", p.game().Position, start)
	expect(p, "kept", len(p.kept("Asha")), 1)
}

func TestNoRetryForSomeoneWhoIsPlayingAPerson(t *testing.T) {
	p := playing(t)
	p.play(baghWins()...)
	p.playNow("Chetan", "Dev")
	p.refuse("Chetan", retry(1, 2), refusal.NoHints)
}

// turned is the same moves on a board that has had a quarter turn.
func turned(moves []engine.Move) (images []engine.Move) {
	var pairs []string
	for p := range engine.Point(engine.Points) {
		pairs = append(pairs, p.String(), engine.Point(p.Column()*engine.Width+engine.Width-1-p.Row()).String())
	}
	for _, move := range moves {
		image, _ := engine.ParseMove(strings.NewReplacer(pairs...).Replace(move.String()))
		images = append(images, image)
	}
	return images
}

func TestACopyOfAnUnfinishedGameGetsNoHelp(t *testing.T) {
	moves := baghWins()[:9]
	forStar := func(t *testing.T) *rig {
		p := newRig(t, "Asha", "Chetan")
		p.challenge("Asha", "gentle", "bagh")
		p.script("Asha", moves...)
		return p
	}
	for name, original := range map[string]func(*testing.T) *rig{
		"between people":       func(t *testing.T) *rig { p := playing(t); p.play(moves...); return p },
		"for a star":           forStar,
		"for a star, put away": func(t *testing.T) *rig { p := forStar(t); p.say("Asha", "stand"); return p },
	} {
		t.Run(name, func(t *testing.T) {
			p, copied := original(t), turned(moves)
			p.challenge("Chetan", party.Ustaad, "bagh")
			p.script("Chetan", copied[:7]...)
			p.must(p.hint("Chetan"))
			p.script("Chetan", copied[7:]...)
			p.refuseInput(p.hint("Chetan"), refusal.InPlay)
			p.moveOn("Chetan", 1)
			p.say("Chetan", "resign")
			p.refuse("Chetan", retry(1, 9), refusal.InPlay)
			p.refuse("Chetan", retry(1, 3), refusal.InPlay)

			if kept := p.kept("Asha"); len(kept) > 0 {
				p.do("Asha", command{Type: "dropGame", Game: kept[0].ID})
			} else {
				p.say("Asha", "resign")
			}
			p.do("Chetan", retry(1, 9))
			expect(p, "opponent", p.gameOf(p.id("Chetan")).Bakri, view.ComputerID)
		})
	}
}

func TestACopyOfAHeadStartGameGetsNoHelpAfterAMoveEach(t *testing.T) {
	p := newRig(t, "Asha", "Bina", "Chetan")
	p.playNow("Asha", "Bina")
	game := p.gameOf(p.id("Asha"))
	p.do(p.name(game.Bagh), command{Type: "headStart", Steps: 1, Game: game.ID})
	p.do("Chetan", command{Type: "computer", Level: party.Ustaad, Side: "bakri", Steps: 1})
	p.must(p.hint("Chetan"))
	for range 2 {
		p.moveOn("Asha", 1)
		p.script("Chetan", *p.gameOf(p.id("Asha")).Last)
	}
	p.refuseInput(p.hint("Chetan"), refusal.InPlay)
}
