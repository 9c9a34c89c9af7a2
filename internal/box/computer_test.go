package box_test

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestTheComputerMovesLegallyAndGoesOnAfterARestart(t *testing.T) {
	inBubble(t, func(f *fixture) {
		f.enter(home, "Asha").do(command{Type: "computer", Level: "ustaad", Side: "bagh"})
		time.Sleep(700 * time.Millisecond)
		f.reload()
		expect(f, "ply", f.view(home).Game.Ply, 0)
		expect(f, "for a star, after a search that the restart cut short", f.view(home).Game.ForStar, true)
		time.Sleep(2 * time.Second)
		expect(f, "ply", f.view(home).Game.Ply, 1)
		expect(f, "for a star, after a search that failed", f.view(home).Game.ForStar, false)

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
		expect[error](f, "a hint that is allowed, but that this computer fails to find", hint(ashaAside), refusal.Unavailable)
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

func TestNoReviewOrRetryOfACopyMadeInAnotherRoom(t *testing.T) {
	inBubble(t, func(f *fixture) {
		play := func(bakri, bagh *phone, plies int) {
			for ply, move := range boxtest.GameEndingBy(engine.FiveCaptured, 1)[:plies] {
				[...]*phone{bakri, bagh}[ply%2].do(command{Type: "move", Move: move.String()})
			}
		}
		asha, bina := f.startGame(home)
		play(bina, asha, 8)
		side := f.newRoom()
		chetan, dev := f.enter(side, "Chetan"), f.enter(side, "Dev")
		chetan.do(command{Type: "queue"})
		dev.sitDown()
		play(dev, chetan, 9)
		dev.do(command{Type: "resign"})

		retry := party.Command{Command: command{Type: "retry", Number: 1, Ply: new(8), Level: "ustaad"}, By: dev.visitor}
		_, err := f.room(side).Review(f.Context(), dev.visitor.Phone, 1)
		expect[error](f, "its review", err, refusal.InPlay)
		_, err = f.room(side).Do(f.Context(), "", retry)
		expect[error](f, "its retry", err, refusal.InPlay)

		bina.do(command{Type: "resign"})
		_, err = f.room(side).Do(f.Context(), "", retry)
		f.check(err)
	})
}
