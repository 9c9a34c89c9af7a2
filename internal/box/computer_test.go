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

func TestTheComputerPlaysOnSeveralBoardsAtOnce(t *testing.T) {
	inBubble(t, func(f *fixture) {
		f.startGame(home)
		phones := []*phone{f.enter(home, "Chetan"), f.enter(home, "Dev")}
		for _, p := range phones {
			p.do(command{Type: "computer", Level: "gentle", Side: "bagh"})
		}
		time.Sleep(1500 * time.Millisecond)
		for _, p := range phones {
			expect(f, "ply", p.Take().Boards[0].Game.Ply, 1)
		}
		expect(f, "rooms", len(f.Rooms()), 1)
	})
}

func TestNoHelpDuringAGameBetweenPeople(t *testing.T) {
	inBubble(t, func(f *fixture) {
		side := f.newRoom()
		ashaAside := f.enter(side, "Asha")
		ashaAside.do(command{Type: "computer", Level: "gentle", Side: "bakri"})
		hint := func(p *phone) error {
			_, err := f.room(side).Hint(f.Context(), p.visitor.Phone, f.view(side).Game.ID, new(0))
			return err
		}
		f.check(hint(ashaAside))
		expect[error](f, "a spectator's hint", hint(f.enter(side, "Dev")), refusal.NotSeated)

		asha, bina := f.startGame(home)
		expect[error](f, "a hint from another room", hint(ashaAside), refusal.NoHints)
		bina.do(command{Type: "resign"})
		f.enter(home, "Chetan").sitDown()
		_, err := f.room(home).Review(f.Context(), asha.visitor.Phone, 1)
		expect[error](f, "a seated player's review", err, refusal.NoHints)

		_, err = f.room(home).Review(f.Context(), bina.visitor.Phone, 1)
		f.check(err)
		bina.do(command{Type: "showReview", Number: 1})
		expect(f, "on the TV", f.view(home).Review.Number, 1)
		expect(f, "times that it thought", f.computer.reviews.Load(), 1)
	})
}
