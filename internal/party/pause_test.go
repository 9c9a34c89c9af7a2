package party_test

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestAGamePausesUntilBothAreBack(t *testing.T) {
	for reason, begin := range map[view.PauseReason]func(*rig){
		view.PauseAway:    func(p *rig) { p.drop("Asha", "Bina") },
		view.PauseRestart: (*rig).restart,
	} {
		p := playing(t)
		p.wait(20 * second)
		begin(p)
		p.arrive("Bina")
		p.wait(time.Hour)
		expect(p, "reason", p.game().Pause.Reason, reason)
		p.refuse("Bina", command{Type: "move", Move: "c3"}, refusal.Paused)
		p.refuse("Bina", command{Type: "resume"}, refusal.NotPaused)
		p.arrive("Asha")
		expect(p, "pause", p.game().Pause, nil)
		expect(p, "ply", p.game().Ply, 0)
		expect(p, "clock", *p.view().Clock, view.Clock{LeftMS: 25000, TotalMS: 25000, Running: true})
	}
}

func TestAReloadDoesNotStopTheCountOfAnAbsentOpponent(t *testing.T) {
	p := playing(t)
	p.drop("Bina")
	p.wait(19 * second)
	p.drop("Asha")
	p.wait(3 * second)
	p.arrive("Asha")
	expect(p, "pause", p.game().Pause, nil)
	expect(p, "hold", p.player("Bina").Hold.LeftMS, 38000)
	p.drop("Asha")
	p.wait(6 * second)
	expect(p, "reason, when it is no reload", p.game().Pause.Reason, view.PauseAway)
}

func TestAnAgreedPause(t *testing.T) {
	p := playing(t)
	p.wait(20 * second)
	p.say("Asha", "pause")
	p.say("Asha", "pause")
	expect(p, "pause that the host agreed with herself", p.game().Pause, nil)
	p.refuse("Chetan", command{Type: "pause"}, refusal.NotSeated)
	p.say("Bina", "pause")
	p.drop("Bina")
	p.wait(time.Hour)
	p.restart()
	p.arrive("Asha", "Bina")
	expect(p, "reason", p.game().Pause.Reason, view.PauseAgreed)
	p.say("Bina", "resume")
	expect(p, "clock", *p.view().Clock, view.Clock{LeftMS: 25000, TotalMS: 25000, Running: true})
}

func TestTheHostMayAgreeToAPause(t *testing.T) {
	p := playing(t)
	p.do("Asha", command{Type: "makeHost", Player: p.id("Chetan")})
	p.refuse("Chetan", command{Type: "pause"}, refusal.NoOffer)
	p.say("Bina", "pause")
	p.say("Asha", "declinePause")
	p.refuse("Chetan", command{Type: "pause"}, refusal.NoOffer)
	p.say("Bina", "pause")
	p.say("Chetan", "pause")
	expect(p, "reason", p.game().Pause.Reason, view.PauseAgreed)
}

func TestAGameIsSetAsideAfterTwoMinutesOfPause(t *testing.T) {
	p := playing(t)
	p.refuse("Chetan", command{Type: "setAside"}, refusal.NotPaused)
	p.drop("Asha", "Bina")
	p.wait(119 * second)
	p.refuse("Chetan", command{Type: "setAside"}, refusal.TooSoon)
	p.wait(2 * second)
	expect(p, "can be set aside", p.game().Pause.CanSetAside, true)
	p.say("Chetan", "setAside")
	p.board("waiting / []")
	expect(p, "records", len(p.records), 0)
	expect(p, "points", p.player("Asha").Points+p.player("Bina").Points, 0)
}

func TestARestartRepeatsThePickAndTheResult(t *testing.T) {
	p := picking(t)
	p.wait(9 * second)
	p.restart()
	p.wait(179 * second)
	p.arrive("Asha", "Bina", "Chetan")
	expect(p, "pick clock", p.view().Clock.LeftMS, 10000)

	p.wait(10 * second)
	p.queue("Chetan")
	p.say("Bina", "resign")
	p.wait(7 * second)
	p.restart()
	p.wait(179 * second)
	p.arrive("Asha", "Chetan")
	p.wait(7 * second)
	p.result("bagh resigned 15-2")
	expect(p, "points", p.player("Asha").Points, 15)
	p.wait(2 * second)
	p.board("picking Asha/Chetan []")

	p.restart()
	p.wait(241 * second)
	p.board("waiting / []")
}
