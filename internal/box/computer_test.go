package box_test

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestTheComputerMovesLegallyAndGoesOnAfterARestart(t *testing.T) {
	inBubble(t, func(f *fixture) {
		f.enter(home, "Asha").do(command{Type: "computer", Level: "ustaad", Side: "bagh"})
		f.reload()
		expect(f, "ply", f.view(home).Game.Ply, 0)
		time.Sleep(2 * time.Second)
		expect(f, "ply", f.view(home).Game.Ply, 1)

		f.enter(home, "Asha").do(command{Type: "offerDraw"})
		time.Sleep(time.Second)
		expect(f, "reason", f.view(home).Game.Result.Reason, view.ByAgreement)
	})
}

func TestAGameThatMovesOutIsSavedWithTheRoomThatItLeaves(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha := f.enter(home, "Asha")
		asha.do(command{Type: "computer", Level: "gentle", Side: "bakri"})
		asha.do(command{Type: "stand"})
		kept := f.view(home).Players[0].OwnRoom

		asha.do(command{Type: "computer", Level: "gentle", Side: "bagh"})
		f.enter(home, "Bina").do(command{Type: "queue"})
		f.enter(home, "Chetan").do(command{Type: "queue"})
		expect(f, "rooms in the transaction", len(*f.card.last.Load()), 2)
		time.Sleep(2 * time.Second)
		expect(f, "ply in the new room", f.view(f.view(home).Players[0].OwnRoom).Game.Ply, 1)
		expect(f, "the game kept earlier", f.view(kept).Phase, view.Playing)
	})
}

func TestNoHelpDuringAGameBetweenPeople(t *testing.T) {
	inBubble(t, func(f *fixture) {
		side := f.newRoom()
		ashaAside := f.enter(side, "Asha")
		ashaAside.do(command{Type: "computer", Level: "gentle", Side: "bakri"})
		hint := func(p *phone) error {
			_, err := f.room(side).Hint(f.Context(), p.visitor.Browser, f.view(side).Game.ID, new(0))
			return err
		}
		f.check(hint(ashaAside))
		expect[error](f, "a spectator's hint", hint(f.enter(side, "Dev")), refusal.NotSeated)

		asha, bina := f.startGame(home)
		expect[error](f, "a hint from another room", hint(ashaAside), refusal.NoHints)
		bina.do(command{Type: "resign"})
		f.enter(home, "Chetan").sitDown()
		_, err := f.room(home).Review(f.Context(), asha.visitor.Browser, 1)
		expect[error](f, "a seated player's review", err, refusal.NoHints)

		_, err = f.room(home).Review(f.Context(), bina.visitor.Browser, 1)
		f.check(err)
		bina.do(command{Type: "showReview", Number: 1})
		expect(f, "on the TV", f.view(home).Review.Number, 1)
		expect(f, "times that it thought", f.computer.reviews.Load(), 1)
	})
}
