package party_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// sideBoards checks the side games in progress, written as "Asha-Bina computer-Dev". People are in the order of the alphabet.
func (p *rig) sideBoards(want string) {
	p.Helper()
	v := p.view()
	var got []string
	for _, side := range append(v.Boards, v.OtherBoards...) {
		players := []string{p.name(side.Bagh), p.name(side.Bakri)}
		if side.Level == "" {
			slices.Sort(players)
		}
		if !side.Ended {
			got = append(got, strings.Join(players, "-"))
		}
	}
	expect(p, "side boards", strings.Join(got, " "), want)
}

// moveOn makes quiet moves, for both sides, in the game that someone is playing.
func (p *rig) moveOn(name string, plies int) {
	p.Helper()
	for range plies {
		game := p.gameOf(p.id(name))
		quiet := game.Legal[slices.IndexFunc(game.Legal, func(m engine.Move) bool { return m.Kind() != engine.KindJump })]
		mover := map[string]string{"bagh": game.Bagh, "bakri": game.Bakri}[game.Turn]
		p.do(p.name(mover), command{Type: "move", Move: quiet.String()})
	}
}

func (p *rig) playNow(phones ...string) {
	p.Helper()
	for _, phone := range phones {
		p.say(phone, "playNow")
	}
}

// onTheSide has Asha and Bina at the main board with no move clock, Chetan playing Dev, and Esha and Farid free.
func onTheSide(t *testing.T) *rig {
	p := playing(t)
	p.do("Asha", command{Type: "clock", Seconds: new(0)})
	p.arrive("Esha", "Farid")
	p.playNow("Chetan", "Dev")
	p.sideBoards("Chetan-Dev")
	return p
}

func TestASideGameCountsAsTheMainBoardsDoes(t *testing.T) {
	p := onTheSide(t)
	p.refuse("Asha", command{Type: "playNow"}, refusal.AlreadySeated)
	p.refuse("Dev", command{Type: "playNow"}, refusal.AlreadySeated)
	p.moveOn("Dev", 6)
	expect(p, "a side move redraws the room", p.effects.Redraw, false)
	p.say("Dev", "offerDraw")
	p.say("Chetan", "acceptDraw")
	expect(p, "a side result redraws the room", p.effects.Redraw, true)
	expect(p, "points", p.player("Dev").Points+p.player("Chetan").EveningPoints, 16)
	expect(p, "record", p.records[1].Result.Reason, view.ByAgreement)
	expect(p, "news", p.news("Dev"), "result drawn agreed")
	p.board("playing Asha/Bina []")
	p.wait(8 * second)
	expect(p, "boards on show", len(p.view().OtherBoards), 0)
}

func TestASideGameHasTheMainBoardsClocks(t *testing.T) {
	p := onTheSide(t)
	p.moveOn("Dev", 6)
	p.do("Asha", command{Type: "clock", Seconds: new(25)})
	p.wait(25 * second)
	expect(p, "by the box", p.gameOf(p.id("Dev")).LastByBox, true)
	p.drop("Dev")
	p.wait(59 * second)
	expect(p, "hold", p.player("Dev").Hold.LeftMS, 1000)
	p.wait(second)
	expect(p, "news", p.news("Dev"), "forfeit lost absent")
}

func TestASideGameThatEndsBeforeThreeMovesEachIsNoGame(t *testing.T) {
	p := onTheSide(t)
	p.moveOn("Dev", 5)
	p.say("Dev", "resign")
	expect(p, "void", p.gameOf(p.id("Dev")).Result.Void, true)
	expect(p, "records and points", len(p.records)+p.player("Chetan").Points+p.player("Dev").Points, 0)
	expect(p, "news", p.news("Chetan"), "result void resigned")
}

func TestSomeoneInASideGameStaysFirstInLine(t *testing.T) {
	p := onTheSide(t)
	p.queue("Chetan", "Esha", "Farid")
	p.say("Bina", "resign")
	p.wait(8 * second)
	p.board("picking Asha/Esha [Chetan Farid]")
	expect(p, "news", p.news("Chetan"), "")
	p.say("Farid", "unqueue")
	p.say("Esha", "stand")
	p.board("waiting Asha/ [Chetan]")
	expect(p, "call", p.view().Call, nil)
	p.say("Dev", "resign")
	p.wait(8 * second)
	p.board("picking Asha/Chetan []")
}

func TestOnePhoneNeverHasTwoGames(t *testing.T) {
	p := onTheSide(t)
	p.do("Chetan", command{Type: "addGuest", Name: "Dadi"})
	dadi := p.id("Dadi")
	p.refuse("Chetan", command{Type: "playNow", As: dadi}, refusal.PhoneBusy)
	p.refuse("Chetan", command{Type: "computer", Level: "gentle", Side: "bagh", As: dadi}, refusal.PhoneBusy)
	p.refuse("Esha", command{Type: "invite", Player: dadi}, refusal.PlayerBusy)
	p.do("Chetan", command{Type: "queue", As: dadi})
	p.say("Bina", "resign")
	p.wait(time.Minute)
	p.board("result Asha/ [Dadi]")
}

func TestAComputerGameIsPutAwayWhenSomeoneComes(t *testing.T) {
	p := onTheSide(t)
	p.do("Esha", command{Type: "computer", Level: "gentle", Side: "bakri"})
	p.moveOn("Esha", 1)
	p.playNow("Esha", "Farid")
	p.sideBoards("Chetan-Dev Esha-Farid")
	expect(p, "kept", p.state.Viewer(visitor("Esha")).Kept, 1)
}

func TestTheSameOpponentIsAvoidedWhileThereIsAChoice(t *testing.T) {
	finished := func() *rig {
		p := onTheSide(t)
		p.playNow("Esha", "Farid")
		p.say("Dev", "resign")
		p.playNow("Chetan", "Dev")
		p.wait(19 * second)
		p.sideBoards("Esha-Farid")
		return p
	}
	p := finished()
	p.say("Esha", "resign")
	p.playNow("Esha", "Farid")
	p.sideBoards("Chetan-Esha Dev-Farid")

	p = finished()
	p.wait(second)
	p.sideBoards("Esha-Farid Chetan-Dev")
}

func TestEachGetsTheSideThatTheyHavePlayedLess(t *testing.T) {
	p := onTheSide(t)
	for range 3 {
		bagh := p.gameOf(p.id("Dev")).Bagh
		p.say("Dev", "resign")
		p.playNow("Chetan", "Dev")
		expect(p, "Bakri in the return game", p.gameOf(p.id("Dev")).Bakri, bagh)
		p.say("Dev", "resign")
		p.playNow("Dev", "Chetan")
	}
}

func TestInvitations(t *testing.T) {
	answer := func(p *rig, accept bool) command {
		return command{Type: "answerInvite", Player: p.id("Esha"), Accept: &accept}
	}
	for want, then := range map[string]func(*rig){
		"Chetan-Dev Esha-Farid|":     func(p *rig) { p.do("Farid", answer(p, true)) },
		"Chetan-Dev Esha-Farid| ":    func(p *rig) { p.do("Farid", command{Type: "invite", Player: p.id("Esha")}) },
		"Chetan-Dev|invite_declined": func(p *rig) { p.do("Farid", answer(p, false)) },
		"Chetan-Dev|invite_lapsed":   func(p *rig) { p.wait(time.Minute) },
		"Chetan-Dev|":                func(p *rig) { p.say("Esha", "cancelAsk"); p.refuse("Farid", answer(p, true), refusal.NoOffer) },
	} {
		p := onTheSide(t)
		p.refuse("Esha", command{Type: "invite", Player: p.id("Dev")}, refusal.PlayerBusy)
		p.do("Esha", command{Type: "invite", Player: p.id("Farid")})
		then(p)
		boards, news, _ := strings.Cut(strings.TrimSpace(want), "|")
		p.sideBoards(boards)
		expect(p, "news", p.news("Esha"), news)
		expect(p, "asks", len(p.view().Asks), 0)
	}
}

func TestNobodyIsPairedWithALockedPhone(t *testing.T) {
	p := onTheSide(t)
	p.playNow("Esha")
	p.drop("Esha")
	p.playNow("Farid")
	p.wait(time.Minute)
	p.arrive("Esha")
	p.sideBoards("Chetan-Dev")
	expect(p, "news", p.news("Esha"), "ask_lapsed")
}

func TestALoneAskerAndALoneHolderFindEachOther(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	p.queue("Asha")
	p.playNow("Bina")
	p.wait(20 * second)
	p.board("picking Asha/Bina []")
	expect(p, "asks", len(p.view().Asks), 0)
}

func TestSideGamesComeBackAfterARestart(t *testing.T) {
	p := onTheSide(t)
	p.moveOn("Dev", 3)
	p.restart()
	p.arrive("Dev")
	expect(p, "pause", p.gameOf(p.id("Dev")).Pause.Reason, view.PauseRestart)
	p.arrive("Chetan")
	p.moveOn("Dev", 1)
	expect(p, "ply", p.gameOf(p.id("Dev")).Ply, 4)
}
