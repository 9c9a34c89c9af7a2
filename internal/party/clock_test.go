package party_test

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestThePickGivesBakriAfterTenSeconds(t *testing.T) {
	p := picking(t)
	p.refuse("Asha", command{Type: "pick", Side: "bagh"}, refusal.NotChallenger)
	p.refuse("Bina", command{Type: "pick", Side: "lion"}, refusal.BadRequest)
	p.wait(9 * second)
	p.board("picking Asha/Bina []")
	p.wait(2 * second)
	expect(p, "Bakri", p.name(p.game().Bakri), "Bina")
	expect(p, "the move clock, begun at the deadline", p.view().Clock.LeftMS, 24000)
}

func TestThePickClockRunsOnlyWhileBothArePresent(t *testing.T) {
	p := picking(t)
	p.wait(4 * second)
	p.drop("Asha")
	p.wait(50 * second)
	expect(p, "clock", *p.view().Clock, view.Clock{LeftMS: 6000, TotalMS: 10000})
	p.arrive("Asha")
	p.wait(5 * second)
	p.do("Bina", command{Type: "pick", Side: "bagh"})
	expect(p, "Bagh", p.name(p.game().Bagh), "Bina")
}

func TestTheBoxMovesAfter25Seconds(t *testing.T) {
	p := playing(t)
	p.wait(24 * second)
	expect(p, "ply", p.game().Ply, 0)
	p.wait(2 * second)
	p.told(view.NoticeTimedOut, "Bina")
	expect(p, "by the box", p.game().LastByBox, true)
	expect(p, "goats left open to a jump", len(p.game().Threatened), 0)
	expect(p, "timeouts", p.game().Timeouts, view.BySide[int]{Bakri: 1})
}

func TestATimedOutBaghCaptures(t *testing.T) {
	p := playing(t)
	p.do("Bina", command{Type: "move", Move: "b2"})
	p.wait(25 * second)
	expect(p, "move", p.game().Last.String(), "a1xc3")
}

func TestAMoveThatRacesItsTimeoutComesSecond(t *testing.T) {
	p := playing(t)
	late := p.complete("Bina", command{Type: "move", Move: "c3"})
	p.pass(25 * second)
	expect[error](p, "the late move", p.step(late), refusal.Stale)
	expect(p, "ply", p.game().Ply, 1)
	expect(p, "redraw", p.effects.Redraw, true)
}

func TestTheThirdTimeoutInARowLoses(t *testing.T) {
	p := playing(t)
	timeOut := func(times int) {
		for range times {
			p.wait(25 * second)
			p.anyMove()
		}
	}
	timeOut(2)
	p.anyMove()
	p.anyMove()
	expect(p, "timeouts after her own move", p.game().Timeouts.Bakri, 0)
	timeOut(2)
	ply := p.game().Ply
	p.wait(25 * second)
	p.result("bagh timeouts 15-2")
	expect(p, "ply, with no move made", p.game().Ply, ply)
}

func TestASeatIsHeldForSixtySeconds(t *testing.T) {
	p := playing(t)
	p.drop("Bina")
	p.wait(59 * second)
	expect(p, "hold", p.player("Bina").Hold.LeftMS, 1000)
	p.arrive("Bina")
	p.drop("Bina")
	p.wait(59 * second)
	p.result("none")
	p.wait(2 * second)
	p.result("bagh absent 15-2")
}

func TestTimeoutsWhileAwayNeitherCountNorClear(t *testing.T) {
	p := playing(t)
	for range 2 {
		p.wait(25 * second)
		p.anyMove()
	}
	p.drop("Bina")
	p.wait(25 * second)
	p.result("none")
	expect(p, "ply", p.game().Ply, 5)
	expect(p, "timeouts", p.game().Timeouts.Bakri, 2)
}

func TestRelaxedClocks(t *testing.T) {
	p := playing(t)
	p.refuse("Bina", command{Type: "clock", Seconds: new(60)}, refusal.NotHost)
	p.refuse("Asha", command{Type: "clock", Seconds: new(5)}, refusal.BadRequest)
	p.do("Asha", command{Type: "clock", Seconds: new(60)})
	p.wait(59 * second)
	expect(p, "ply", p.game().Ply, 0)
	p.wait(2 * second)
	expect(p, "ply", p.game().Ply, 1)

	p.do("Asha", command{Type: "clock", Seconds: new(0)})
	p.wait(24 * time.Hour)
	expect(p, "ply", p.game().Ply, 1)
	expect(p, "clock", p.view().Clock, nil)
}

func TestSettingUpAMicrophoneStopsTheClocksForTwoMinutesAGame(t *testing.T) {
	p := playing(t)
	p.refuse("Bina", command{Type: "micSetup"}, refusal.NotDoor)
	p.do("Bina", command{Type: "mode", Mode: view.Door})
	p.wait(5 * second)
	p.say("Bina", "micSetup")
	p.drop("Bina")
	p.wait(119 * second)
	expect(p, "move clock", *p.view().Clock, view.Clock{LeftMS: 20000, TotalMS: 25000})
	expect(p, "hold", p.player("Bina").Hold.LeftMS, 60000)
	p.wait(2 * second)
	expect(p, "move clock", p.view().Clock.LeftMS, 19000)
	p.arrive("Bina")
	p.refuse("Bina", command{Type: "micSetup"}, refusal.AlreadyUsed)

	p.play(engine.Place(2))
	p.say("Asha", "micSetup")
	p.wait(30 * second)
	p.say("Asha", "micDone")
	expect(p, "move clock", *p.view().Clock, view.Clock{LeftMS: 25000, TotalMS: 25000, Running: true})

	p.wait(20 * second)
	expect(p, "what is left after backing out", *p.player("Asha").MicLeftMS, 90000)
	p.say("Asha", "micSetup")
	p.drop("Asha")
	p.wait(89 * second)
	expect(p, "hold, on the second try", p.player("Asha").Hold.LeftMS, 60000)
}
