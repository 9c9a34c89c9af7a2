package party_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// claim has a phone with no name say that it is a person, and open the room.
func (p *rig) claim(phone, id string) {
	p.Helper()
	p.named[phone] = true
	p.must(party.Claim{By: visitor(phone), Person: id})
	p.arrive(phone)
}

func (p *rig) whoIs(phone string) string { return p.state.Viewer(visitor(phone)).YourName }

func TestOnlySomeoneWithSomethingAtStakeNeedsConfirming(t *testing.T) {
	p := playing(t)
	p.arrive("Esha", "Farid")
	p.do("Asha", command{Type: "makeHost", Player: p.id("Esha")})
	p.drop("Bina", "Dev", "Esha")
	for name, want := range map[string]view.Entry{
		"Dev":    view.EntryMember,
		"Chetan": view.EntryClaiming, // present
		"Bina":   view.EntryClaiming, // in a game
		"Esha":   view.EntryClaiming, // the host
	} {
		p.claim("new "+name, p.id(name))
		expect(p, name, p.entry("new "+name), want)
	}
	p.told(view.NoticeReclaimed, "Dev")
	p.refuseInput(party.Claim{By: visitor("Asha"), Person: p.id("Bina")}, refusal.PhoneBusy)
	p.refuseInput(party.Claim{By: visitor("new"), Person: "nobody"}, refusal.NoPlayer)
}

func TestNobodyConfirmsTheirOwnClaim(t *testing.T) {
	p := newRig(t, "Asha", "Bina", "Chetan")
	p.must(party.Claim{By: visitor("Bina"), Person: p.id("Asha")})
	p.refuse("Bina", p.answer(true), refusal.BadTarget)
}

func TestAPersonWhoConfirmsTheirOwnNewPhoneIsNotAskedAgain(t *testing.T) {
	p := newRig(t, "Asha")
	p.claim("tablet", p.id("Asha"))
	p.do("Asha", p.answer(true))
	expect(p, "the tablet", p.whoIs("tablet"), "Asha")
	expect(p, "questions", len(p.state.Viewer(visitor("Asha")).NewPhones), 0)
	p.drop("Asha")
	expect(p, "present on one phone of two", p.player("Asha").Present, true)
}

func TestTheEarlierPhoneIsToldAndCanUndoEverything(t *testing.T) {
	p := playing(t)
	p.say("Bina", "resign")
	asha, face := p.id("Asha"), p.player("Asha").Face
	p.drop("Asha", "Bina", "Chetan", "Dev")
	p.claim("prankster", asha)
	p.do("prankster", command{Type: "rename", Name: "Bunty", Face: 24})
	p.do("prankster", command{Type: "makeHost", Player: p.id("Dev")})
	p.drop("prankster")
	for i := range 100 {
		p.claim(fmt.Sprint("another ", i), asha)
		p.drop(fmt.Sprint("another ", i))
	}
	p.restart()

	p.arrive("Asha")
	question := p.state.Viewer(visitor("Asha")).NewPhones[0]
	expect(p, "the name that she is offered back", question.FormerName, "Asha")
	undo := command{Type: "answerPhone", Number: question.Number, Accept: new(false)}
	p.refuse("another 99", undo, refusal.NoClaim)
	p.do("Asha", undo)
	p.told(view.NoticeClaimUndone, "Asha")
	now := p.player("Asha")
	expect(p, "face, points and role", fmt.Sprint(now.Face, now.Points, p.view().Host == asha), fmt.Sprint(face, 15, true))
	expect(p, "the others", p.whoIs("prankster")+p.whoIs("another 99"), "")
}

func TestAClaimantWhoMovesOnCanStillBeUndone(t *testing.T) {
	p := newRig(t, "Asha", "Mohan")
	p.drop("Asha", "Mohan")
	mohan := p.id("Mohan")
	p.claim("Mohan", p.id("Asha"))
	p.do("Mohan", command{Type: "rename", Name: "Bunty"})
	p.claim("Mohan", mohan)
	p.do("Asha", command{Type: "answerPhone", Number: p.state.Viewer(visitor("Asha")).NewPhones[0].Number, Accept: new(false)})
	expect(p, "who they are", p.whoIs("Asha")+p.whoIs("Mohan")+p.whoIs("nobody"), "AshaMohan")
}

func TestUndoingAClaimLeavesNoTwoOfOneName(t *testing.T) {
	for name, want := range map[string]string{"Asha": "Asha 2", "Venkatanarasimha Rajuvar": "Venkatanarasimha Rajuv 2"} {
		p := newRig(t, name)
		p.drop(name)
		p.claim("prankster", p.id(name))
		p.do("prankster", command{Type: "rename", Name: "Bunty"})
		p.arrive(name + "#2")
		p.do(name, command{Type: "answerPhone", Number: p.state.Viewer(visitor(name)).NewPhones[0].Number, Accept: new(false)})
		expect(p, "their name", p.whoIs(name), want)
	}
}

func TestAnOpponentCannotLetInASecondPhoneForSomeoneWhoIsHere(t *testing.T) {
	p := playing(t)
	p.claim("new", p.id("Asha"))
	p.refuse("Bina", p.answer(true), refusal.BadTarget)
	p.drop("Asha")
	p.do("Bina", p.answer(true))
}

func TestAHostWhoWasClaimedCannotBeMergedAway(t *testing.T) {
	p := newRig(t, "Asha")
	p.drop("Asha")
	p.claim("prankster", p.id("Asha"))
	p.arrive("Yash")
	p.refuse("prankster", command{Type: "merge", Player: p.id("Asha"), Into: p.id("Yash")}, refusal.BadTarget)
}

func TestALenderCannotRenameSomeoneWhoHasAPhone(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	p.say("Bina", "leave")
	p.do("Asha", command{Type: "addGuest", Name: "Bina", Accept: new(true)})
	p.refuse("Asha", command{Type: "rename", Name: "Bunty", As: p.id("Bina")}, refusal.NotYourGuest)
}

func TestAcceptingANewPhoneEndsTheQuestion(t *testing.T) {
	p := newRig(t, "Asha")
	p.drop("Asha")
	p.claim("tablet", p.id("Asha"))
	p.do("Asha", command{Type: "answerPhone", Number: p.state.Viewer(visitor("Asha")).NewPhones[0].Number, Accept: new(true)})
	expect(p, "questions", len(p.state.Viewer(visitor("Asha")).NewPhones), 0)
	expect(p, "the tablet", p.whoIs("tablet"), "Asha")
}

func TestTheHostMergesTwoWhoAreOne(t *testing.T) {
	p := playing(t)
	p.say("Bina", "resign")
	p.queue("Chetan")
	p.wait(18 * second)
	merge := command{Type: "merge", Player: p.id("Chetan"), Into: p.id("Bina")}
	p.refuse("Asha", merge, refusal.PlayerBusy)
	p.say("Chetan", "resign")
	p.queue("Chetan", "Dev", "Bina")
	p.refuse("Dev", merge, refusal.NotHost)
	p.do("Asha", merge)
	p.told(view.NoticeMerged, "Bina")
	p.board("result Asha/ [Bina Dev]")
	p.restart()
	p.arrive("Chetan")
	expect(p, "his phone", p.whoIs("Chetan"), "Bina")
	expect(p, "points", p.player("Bina").Points, 4)
	expect(p, "games", p.standings(2).AllTime[1].Games, 2)
	expect(p, "his game", p.state.PastGame(p.records[2]).Bakri.Name, "Bina")
	p.do("Asha", command{Type: "strike", Number: 2})
	expect(p, "points, with it struck", p.player("Bina").Points, 2)
}

func TestNewsWaitsHoweverLong(t *testing.T) {
	p := playing(t)
	p.say("Bina", "offerDraw")
	p.anyMove()
	p.anyMove()
	p.drop("Bina")
	p.wait(30 * 24 * time.Hour)
	p.restart()
	p.arrive("Bina")
	expect(p, "news", p.news("Bina"), "draw_lapsed, forfeit lost absent")
	p.do("Bina", command{Type: "dismissNews", Number: p.state.Viewer(visitor("Bina")).News[1].Number})
	expect(p, "news", p.news("Bina"), "draw_lapsed")
}
