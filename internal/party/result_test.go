package party_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestEachEndingOnTheBoard(t *testing.T) {
	for ending, want := range map[engine.Ending][2]string{
		engine.FiveCaptured: {"bagh captures 15-2", "result Asha/ []"},
		engine.TigersStuck:  {"bakri trapped 2-20", "result Bina/ []"},
		engine.Repetition:   {"draw repetition 8-8", "result Asha/ []"},
	} {
		p := playing(t)
		moves := boxtest.GameEndingBy(ending, 1)
		p.play(moves[:len(moves)-1]...)
		p.result("none")
		p.play(moves[len(moves)-1])
		p.result(want[0])
		p.board(want[1])
		expect(p, "Asha's points", p.player("Asha").Points, p.game().Result.Points.Bagh)
		expect(p, "Bina's points", p.player("Bina").EveningPoints, p.game().Result.Points.Bakri)
		expect(p, "legal moves", len(p.game().Legal), 0)
		recorded, err := p.records[1].Game()
		if err != nil || !slices.Equal(recorded.History(), moves) {
			t.Errorf("the record has %v, %v", recorded.History(), err)
		}
	}
}

// findGame plays seeded games until one is as wanted. Bagh captures now and then while goats are placed.
func findGame(wanted func(engine.Game) bool) engine.Game {
	random := rand.New(rand.NewPCG(1, 1))
	var buffer [engine.MaxMoves]engine.Move
	for {
		for game := (engine.Game{}); game.Ending() == engine.Unfinished; {
			moves := game.Position().AppendMoves(buffer[:0])
			move := moves[random.IntN(len(moves))]
			for tries := 0; tries < game.Ply()/8 && move.Kind() == engine.KindJump; tries++ {
				move = moves[random.IntN(len(moves))]
			}
			if game, _ = game.Play(move); wanted(game) {
				return game
			}
			if move == engine.Pass() {
				break
			}
		}
	}
}

func TestMove120WithNoCaptureDraws(t *testing.T) {
	moves := findGame(func(g engine.Game) bool { return g.Ending() == engine.NoCapture }).History()
	p := playing(t)
	p.play(moves[:len(moves)-1]...)
	expect(p, "quiet moves", p.game().QuietMoves, 119)
	p.result("none")
	p.play(moves[len(moves)-1])
	p.result("draw no_capture 8-8")
}

func TestAStuckBakriPassesByItself(t *testing.T) {
	moves := findGame(func(g engine.Game) bool {
		last, _ := g.LastMove()
		return last == engine.Pass() && g.Ending() == engine.Unfinished
	}).History()
	p := playing(t)
	p.play(moves[:len(moves)-1]...)
	p.told(view.NoticePassed, "Bina")
	game := p.game()
	expect(p, "ply", game.Ply, len(moves))
	expect(p, "turn", game.Turn, "bagh")
	expect(p, "passed", game.Passed, true)
	expect(p, "last move shown", *game.Last, moves[len(moves)-2])
	expect(p, "Bagh's clock", p.view().Clock.LeftMS, 25000)
}

func TestALosingBaghGetsAPointForEachGoat(t *testing.T) {
	for captured, want := range []string{"2-20", "3-20", "4-20", "5-20", "6-20"} {
		p := playing(t)
		for _, move := range boxtest.GameEndingBy(engine.FiveCaptured, 1) {
			if p.game().Position.Captured() == captured {
				break
			}
			p.play(move)
		}
		p.say("Asha", "resign")
		p.result("bakri resigned " + want)
	}
}

func TestLeavingInMidGameLoses(t *testing.T) {
	for _, commandType := range []string{"stand", "leave"} {
		p := playing(t)
		p.say("Bina", commandType)
		p.result("bagh left 15-2")
		expect(p, "the name on the result", p.game().BakriName, "Bina")
	}
}

func TestBadMovesChangeNothing(t *testing.T) {
	p := playing(t)
	p.refuse("Asha", command{Type: "move", Move: "a1-a2"}, refusal.NotYourTurn)
	p.refuse("Chetan", command{Type: "move", Move: "c3"}, refusal.NotSeated)
	p.refuse("Chetan", command{Type: "move", Move: "c3", As: p.id("Bina")}, refusal.NotYourGuest)
	p.refuse("Stranger", command{Type: "move", Move: "c3"}, refusal.NotMember)
	p.refuse("Bina", command{Type: "move", Move: "a1"}, engine.ErrOccupied)
	p.refuse("Bina", command{Type: "move", Move: "z9"}, refusal.BadMove)
	p.refuse("Bina", command{Type: "move", Move: "c3", Ply: new(2)}, refusal.Stale)
	p.refuse("Bina", command{Type: "move", Move: "c3", Game: "another", Ply: new(0)}, refusal.Stale)
	p.refuse("Bina", command{Type: "move", Move: "c3", Game: p.game().ID}, refusal.BadRequest)
	p.refuse("Bina", command{Type: "castle"}, refusal.UnknownCommand)
	p.say("Bina", "resign")
	p.refuse("Asha", command{Type: "resign"}, refusal.WrongPhase)
}

func TestDrawOffers(t *testing.T) {
	t.Run("survives the offerer's move", func(t *testing.T) {
		p := playing(t)
		p.say("Bina", "offerDraw")
		p.refuse("Bina", command{Type: "acceptDraw"}, refusal.NoOffer)
		p.anyMove()
		p.say("Asha", "acceptDraw")
		p.result("draw agreed 8-8")
		p.board("result Asha/ []")
	})
	t.Run("ends when the opponent moves", func(t *testing.T) {
		p := playing(t)
		p.say("Asha", "offerDraw")
		p.anyMove()
		p.refuse("Bina", command{Type: "acceptDraw"}, refusal.NoOffer)
	})
	t.Run("two that cross are a draw", func(t *testing.T) {
		p := playing(t)
		p.say("Asha", "offerDraw")
		p.say("Bina", "offerDraw")
		p.result("draw agreed 8-8")
	})
	t.Run("needs a move after a refusal", func(t *testing.T) {
		p := playing(t)
		p.say("Asha", "offerDraw")
		p.say("Bina", "declineDraw")
		p.told(view.NoticeDrawDeclined, "Bina")
		p.anyMove()
		expect(p, "may offer", p.game().MayOfferDraw, view.BySide[bool]{Bakri: true})
		p.refuse("Asha", command{Type: "offerDraw"}, refusal.OfferBarred)
		p.anyMove()
		p.say("Asha", "offerDraw")
	})
}

func TestARepeatedCommandIsNotDoneAgainHoweverLate(t *testing.T) {
	p := picking(t)
	stand := p.complete("Bina", command{Type: "stand"})
	stand.Receipt = "first"
	p.must(stand)
	for i := range 2000 {
		other := p.complete("Bina", command{Type: "unqueue"})
		other.Receipt = strconv.Itoa(i)
		p.must(other)
	}
	p.queue("Bina")
	p.wait(10 * second)
	p.restart()
	p.must(stand)
	p.board("playing Asha/Bina []")
	p.refuse("Bina", command{Type: "stand", Game: "an earlier one"}, refusal.Stale)
	p.refuse("Bina", command{Type: "leave", Game: "an earlier one"}, refusal.Stale)
}
