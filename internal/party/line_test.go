package party_test

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestTheWinnerStaysAndTheQueueMovesUp(t *testing.T) {
	p := playing(t)
	p.queue("Chetan", "Dev", "Chetan")
	p.refuse("Bina", command{Type: "queue"}, refusal.AlreadySeated)
	p.say("Asha", "resign")
	p.queue("Asha")
	p.wait(7 * second)
	p.board("result Bina/ [Chetan Dev Asha]")
	p.wait(2 * second)
	p.board("picking Bina/Chetan [Dev Asha]")
	expect(p, "game", p.game(), nil)
}

func TestWithNobodyQueuedTheResultStays(t *testing.T) {
	p := playing(t)
	p.say("Bina", "resign")
	p.wait(time.Hour)
	p.queue("Asha")
	p.board("result Asha/ []")
	p.queue("Bina")
	p.board("picking Asha/Bina []")
}

func TestAfterTheWinnerStandsUpTheBoardIsFree(t *testing.T) {
	p := playing(t)
	p.say("Bina", "resign")
	p.say("Asha", "stand")
	p.wait(7 * second)
	p.board("result / []")
	p.wait(second)
	p.board("waiting / []")
}

func TestStandingUpOutsideAGame(t *testing.T) {
	p := picking(t)
	p.refuse("Chetan", command{Type: "stand"}, refusal.NotSeated)
	p.say("Asha", "stand")
	p.board("waiting Bina/ []")
	p.say("Bina", "stand")
	p.board("waiting / []")
	expect(p, "records", len(p.records), 0)
}

func TestOutsideAGameAHeldSeatIsEmptiedWithNoLoss(t *testing.T) {
	p := picking(t)
	p.queue("Chetan")
	p.drop("Asha")
	p.wait(59 * second)
	p.board("picking Asha/Bina [Chetan]")
	p.wait(2 * second)
	p.board("picking Bina/Chetan []")
	p.told(view.NoticeSeatEmptied, "Asha")
	expect(p, "points", p.player("Asha").Points, 0)
}

func TestNoGameStartsAgainstAnAbsentHolder(t *testing.T) {
	p := picking(t)
	p.drop("Asha")
	p.do("Bina", command{Type: "pick", Side: "bagh"})
	p.wait(59 * second)
	expect(p, "picked", p.view().Picked, "bagh")
	away := *p
	away.wait(2 * second)
	away.board("waiting Bina/ []")
	p.arrive("Asha")
	expect(p, "Bagh", p.name(p.game().Bagh), "Bina")
}

// calling has Asha holding the board and Chetan, absent, just called.
func calling(t *testing.T) *rig {
	p := playing(t)
	p.queue("Chetan")
	p.drop("Chetan")
	p.say("Bina", "resign")
	p.wait(8 * second)
	expect(p, "called", p.name(p.view().Call.Player), "Chetan")
	return p
}

func TestACalledPlayerWhoComesSits(t *testing.T) {
	p := calling(t)
	p.queue("Dev")
	p.wait(29 * second)
	p.arrive("Chetan")
	p.board("picking Asha/Chetan [Dev]")
	expect(p, "call", p.view().Call, nil)
}

func TestOneMissedCallKeepsThePlaceAndASecondLosesIt(t *testing.T) {
	p := calling(t)
	p.queue("Dev", "Bina")
	p.wait(29 * second)
	p.board("waiting Asha/ [Chetan Dev Bina]")
	p.wait(2 * second)
	p.board("picking Asha/Dev [Chetan Bina]")
	p.told(view.NoticeMissedCall, "Chetan")

	p.say("Dev", "stand")
	p.wait(31 * second)
	p.board("picking Asha/Bina []")
	p.told(view.NoticeLostPlace, "Chetan")
	expect(p, "news", p.news("Chetan"), "missed_call, lost_place")
}

func TestACallWaitsWhileNobodyBehindIsPresent(t *testing.T) {
	p := calling(t)
	p.queue("Dev")
	p.drop("Dev")
	p.wait(time.Hour)
	p.board("waiting Asha/ [Chetan Dev]")
	p.arrive("Dev")
	p.board("picking Asha/Dev [Chetan]")
}

func TestBeingPassedOverForBothSeatsIsOneMissedCall(t *testing.T) {
	p := calling(t)
	p.say("Asha", "stand")
	p.queue("Dev")
	p.wait(5 * time.Minute)
	p.queue("Bina")
	p.board("picking Dev/Bina [Chetan]")
}

func TestAStreakLastsAsLongAsTheSeat(t *testing.T) {
	p := playing(t)
	again := func(challenger string) {
		p.queue(challenger)
		p.wait(18 * second)
	}
	p.say("Bina", "resign")
	again("Bina")
	p.say("Asha", "offerDraw")
	p.say("Bina", "acceptDraw")
	again("Chetan")
	p.say("Chetan", "resign")
	expect(p, "streak", p.view().Streak, 2)
	p.do("Asha", command{Type: "strike", Number: 1})
	expect(p, "streak with a win struck out", p.view().Streak, 1)
	again("Dev")
	p.say("Asha", "resign")
	p.do("Asha", command{Type: "unstrike", Number: 1})
	expect(p, "the new holder's streak", p.view().Streak, 1)
}
