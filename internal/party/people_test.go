package party_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestTwoPeopleCannotHoldOneName(t *testing.T) {
	p := newRig(t, "Asha", "Bina", "ASHA#2")
	expect(p, "entry", p.entry("ASHA#2"), view.EntryNameTaken)
	expect(p, "players", len(p.view().Players), 2)
	p.refuse("ASHA#2", command{Type: "claim"}, refusal.NameTaken)
	p.refuse("Bina", command{Type: "rename", Name: " asha "}, refusal.NameTaken)
	p.refuse("Bina", command{Type: "addGuest", Name: "asha"}, refusal.NameTaken)
	p.refuse("Bina", command{Type: "rename", Name: " "}, refusal.NameEmpty)
	p.do("Bina", command{Type: "rename", Name: " बीना "})
	p.told(view.NoticeRenamed, "बीना")
	p.do("Asha", command{Type: "rename", Name: "ASHA"})
}

func TestLeavingKeepsPoints(t *testing.T) {
	p := playing(t)
	p.say("Bina", "resign")
	p.drop("Bina")
	p.do("Asha", command{Type: "rename", Name: "Didi"})
	p.say("Asha", "leave")
	expect(p, "host", p.name(p.view().Host), "Chetan")
	expect(p, "players", len(p.view().Players), 3)
	p.refuse("Asha", command{Type: "queue"}, refusal.NotMember)
	p.say("Asha", "join")
	expect(p, "points", p.player("Didi").Points, 15)
	expect(p, "present", p.player("Didi").Present, true)
}

// claiming has Bina's seat held for 50 s, and a new browser claiming to be her.
func claiming(t *testing.T) *rig {
	p := playing(t)
	p.do("Asha", command{Type: "clock", Seconds: new(0)})
	p.drop("Bina")
	p.wait(50 * second)
	p.arrive("bina#2")
	expect(p, "entry", p.entry("bina#2"), view.EntryClaimable)
	p.say("bina#2", "claim")
	expect(p, "entry", p.entry("bina#2"), view.EntryClaiming)
	return p
}

func (p *rig) answer(accept bool) command {
	return command{Type: "answerClaim", Claim: p.view().Claims[0].ID, Accept: &accept}
}

func TestAConfirmedClaimGivesBackTheSeat(t *testing.T) {
	p := claiming(t)
	p.wait(59 * second)
	p.refuse("bina#2", p.answer(true), refusal.NotMember)
	p.do("Dev", p.answer(true))
	p.told(view.NoticeReclaimed, "Bina")
	p.arrive("Bina")
	expect(p, "the earlier phone", p.entry("Bina"), view.EntryMember)
	p.do("bina#2", command{Type: "move", Move: "c3"})
	expect(p, "hold", p.player("Bina").Hold, nil)
}

func TestAHeldSeatWaitsForAClaimOnlyOnce(t *testing.T) {
	p := claiming(t)
	p.wait(61 * second)
	expect(p, "hold", p.player("Bina").Hold.LeftMS, 9000)
	p.say("bina#2", "claim")
	p.wait(10 * second)
	p.result("bagh absent 15-2")
}

func TestARefusedClaimCannotBeMadeAgainAtOnce(t *testing.T) {
	p := claiming(t)
	p.do("Dev", p.answer(false))
	expect(p, "hold runs", p.player("Bina").Hold.Running, true)
	p.drop("Asha", "Chetan", "Dev")
	p.say("bina#2", "cancelClaim")
	p.wait(29 * second)
	p.refuse("bina#2", command{Type: "claim"}, refusal.ClaimRefused)
	p.wait(2 * second)
	expect(p, "entry", p.entry("bina#2"), view.EntryClaimable)
}

func TestAnUnansweredClaimIsTold(t *testing.T) {
	p := claiming(t)
	p.wait(10 * time.Minute)
	expect(p, "claims", len(p.view().Claims), 0)
	expect(p, "what the claimant is told", p.state.ClaimState(visitor("bina#2").Phone), view.ClaimUnanswered)
}

func TestAClaimGoesThroughWithNobodyToAsk(t *testing.T) {
	p := claiming(t)
	p.drop("Asha", "Chetan", "Dev")
	expect(p, "entry", p.entry("bina#2"), view.EntryMember)

	p.restart()
	p.arrive("Asha#2")
	p.say("Asha#2", "claim")
	expect(p, "entry", p.entry("Asha#2"), view.EntryMember)
}

func TestTwoPlayOnOnePhone(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	p.do("Asha", command{Type: "addGuest", Name: "Dadi"})
	dadi := p.id("Dadi")
	p.queue("Asha")
	p.do("Asha", command{Type: "queue", As: dadi})
	p.do("Asha", command{Type: "pick", Side: "bakri", As: dadi})
	p.refuse("Bina", command{Type: "move", Move: "c3", As: dadi}, refusal.NotYourGuest)
	p.refuse("Bina", command{Type: "borrowGuest", Player: dadi}, refusal.GuestBusy)
	p.refuse("Bina", command{Type: "borrowGuest", Player: p.id("Asha")}, refusal.BadTarget)
	p.do("Asha", command{Type: "move", Move: "c3", As: dadi})

	p.drop("Asha")
	expect(p, "Dadi present", p.player("Dadi").Present, false)
	p.do("Bina", command{Type: "borrowGuest", Player: dadi})
	p.told(view.NoticeReclaimed, "Dadi")
	p.arrive("Asha")
	p.do("Asha", command{Type: "borrowGuest", Player: dadi})
	p.say("Asha", "resign")
	expect(p, "Dadi's points", p.player("Dadi").Points, 20)

	p.arrive("Dadi")
	p.say("Dadi", "claim")
	p.do("Asha", p.answer(true))
	expect(p, "lender, once she has a phone", p.player("Dadi").GuestOf, "")
}

// guestAtTheBoard has Asha, the host, playing Bina's guest, with another of Bina's guests queued.
func guestAtTheBoard(t *testing.T) *rig {
	p := newRig(t, "Asha", "Bina")
	p.queue("Asha")
	for _, name := range []string{"Dadi", "Nana"} {
		p.do("Bina", command{Type: "addGuest", Name: name})
		p.do("Bina", command{Type: "queue", As: p.id(name)})
	}
	p.wait(10 * second)
	p.board("playing Asha/Dadi [Nana]")
	return p
}

func TestAnOpponentCannotBorrowASeatedGuest(t *testing.T) {
	p := guestAtTheBoard(t)
	p.drop("Bina")
	p.refuse("Asha", command{Type: "borrowGuest", Player: p.id("Dadi")}, refusal.GuestBusy)
}

func TestAnOpponentWhoOnceLentAGuestAPhoneCannotTakeHerBack(t *testing.T) {
	p := newRig(t, "Asha", "Mohan")
	p.do("Mohan", command{Type: "addGuest", Name: "Dadi"})
	p.do("Asha", command{Type: "borrowGuest", Player: p.id("Dadi")})
	p.queue("Mohan")
	p.do("Asha", command{Type: "queue", As: p.id("Dadi")})
	p.wait(10 * second)
	p.refuse("Mohan", command{Type: "borrowGuest", Player: p.id("Dadi")}, refusal.GuestBusy)
}

func TestAGuestUnderAKnownNameIsAskedAbout(t *testing.T) {
	p := playing(t)
	p.say("Bina", "leave")
	p.refuse("Asha", command{Type: "addGuest", Name: "bina"}, refusal.KnownName)
	p.do("Asha", command{Type: "addGuest", Name: "bina", Accept: new(true)})
	expect(p, "her points", p.player("Bina").Points, 2)
}

func TestUndoingARemovalGivesBackAGuestsPlaceToo(t *testing.T) {
	p := playing(t)
	p.do("Chetan", command{Type: "addGuest", Name: "Nana"})
	p.do("Chetan", command{Type: "queue", As: p.id("Nana")})
	p.queue("Dev", "Chetan")
	p.do("Asha", command{Type: "remove", Player: p.id("Chetan")})
	p.board("playing Asha/Bina [Dev]")
	p.do("Asha", command{Type: "readmit", Player: p.id("Chetan")})
	p.board("playing Asha/Bina [Nana Dev Chetan]")
	expect(p, "news", p.news("Chetan"), "")
}

func TestGuestsGoWithARemovedPhone(t *testing.T) {
	p := guestAtTheBoard(t)
	p.do("Asha", command{Type: "remove", Player: p.id("Bina")})
	p.board("result Asha/ []")
}

func TestOnePhoneCannotUseUpTheClaims(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	p.drop("Bina")
	for i := range 20 {
		_ = p.step(party.Claim{By: party.Visitor{Phone: fmt.Sprint(i), Address: "cousin"}, Person: p.id("Asha")})
	}
	p.say("Bina#2", "claim")
	expect(p, "claims", len(p.view().Claims), 5)
}

func TestOnePhoneCannotFillARoom(t *testing.T) {
	p := newRig(t, "Asha")
	for i := range party.MaxGuests {
		p.do("Asha", command{Type: "addGuest", Name: fmt.Sprint("Guest ", i)})
	}
	p.refuse("Asha", command{Type: "addGuest", Name: "One more"}, refusal.TooManyGuests)

	for i := range party.MaxPeople {
		p.must(party.Arrive{Visitor: party.Visitor{Phone: p.introduce(fmt.Sprint(i)).Phone, Address: "cousin"}})
	}
	p.arrive("Bina")
	expect(p, "entry", p.entry("Bina"), view.EntryMember)
}

func TestOnlyThosePresentFillARoom(t *testing.T) {
	p := playing(t)
	p.say("Bina", "resign")
	for i := range party.MaxPeople - 4 {
		p.arrive(fmt.Sprint(i))
	}
	p.arrive("Late")
	expect(p, "entry", p.entry("Late"), view.EntryFull)
	p.drop("Bina")
	p.arrive("Late")
	expect(p, "entry", p.entry("Late"), view.EntryMember)
	expect(p, "listed", len(p.view().Players), party.MaxPeople)
	p.drop("Dev")
	p.arrive("Bina")
	expect(p, "Bina's points", p.player("Bina").Points, 2)
}

func TestReactionsAndAdviceAreNeverSaved(t *testing.T) {
	p := playing(t)
	before := p.state
	react := p.complete("Chetan", command{Type: "react", Kind: "wah"})
	react.Receipt = "1"
	p.must(react)
	expect[view.Event](p, "event", p.effects.Events[0], view.Reaction{Player: p.id("Chetan"), Name: "Chetan", Kind: "wah"})
	p.do("Chetan", command{Type: "advise", Move: "c1"})
	expect(p, "advice", p.effects.Events[0].(view.Advice).Move.String(), "c1")
	expect(p, "redraw", p.effects.Redraw, false)
	p.drop("Asha", "Bina", "Dev")
	p.arrive("Asha", "Bina")
	if table, roster, _ := p.state.Encode(&before); table != nil || roster != nil {
		t.Errorf("there is something to save: %s %s", table, roster)
	}

	p.refuse("Chetan", command{Type: "react", Kind: "<b>"}, refusal.BadRequest)
	p.refuse("Asha", command{Type: "advise", Move: "c1"}, refusal.NotSpectator)
	p.do("Asha", command{Type: "advice", On: new(false)})
	p.refuse("Chetan", command{Type: "advise", Move: "c1"}, refusal.AdviceOff)
}
