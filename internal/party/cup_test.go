package party_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const cupBreak = 12 * second

// inCup has Asha, the host, and P1 onward in the first round of a cup with no move clock.
func inCup(t *testing.T, size, rounds int) *rig {
	p := newRig(t, "Asha")
	for i := 1; i < size; i++ {
		p.arrive(fmt.Sprint("P", i))
	}
	p.do("Asha", command{Type: "clock", Seconds: new(0)})
	p.do("Asha", command{Type: "startCup", Rounds: rounds})
	p.wait(cupBreak)
	return p
}

// resignAll has Bakri give up each game of the round that is being played.
func (p *rig) resignAll() {
	p.Helper()
	for _, game := range p.view().Cup.Games {
		if loser, _ := p.view().Player(game.Bakri); !game.Done && game.Board != "" {
			phone := p.name(cmp.Or(loser.GuestOf, loser.ID))
			p.do(phone, command{Type: "resign", As: loser.ID})
		}
	}
}

func (p *rig) stage() string { return fmt.Sprint(p.view().Cup.Stage, " ", p.view().Cup.Round) }

func TestACupOfAnySizeEndsWithAChampion(t *testing.T) {
	for _, size := range []int{3, 4, 7, 40} {
		p := inCup(t, size, 4)
		for round := 1; round <= min(4, size); round++ {
			expect(p, "stage", p.stage(), fmt.Sprint("playing ", round))
			expect(p, "all boards at once", len(p.view().Boards)+1, size/2)
			p.resignAll()
			p.wait(cupBreak)
		}
		table := p.view().Cup.Table
		p.board(fmt.Sprintf("picking %s/%s []", p.name(table[1].Player), p.name(table[0].Player)))
		p.do(p.name(table[0].Player), command{Type: "pick", Side: "bagh"})
		p.say(p.name(table[0].Player), "resign")
		expect(p, "champion", p.view().Cup.Champion, table[1].Player)
		expect(p, "cup winners", p.standings(0).Evenings[0].CupWinners[0].ID, table[1].Player)
		p.do("Asha", command{Type: "strike", Number: len(p.records)})
		expect(p, "cup winners, with the final struck", fmt.Sprint(p.standings(0).Evenings[0].CupWinners[0].ID), table[0].Player)
		p.queue("Asha", "P1")
		p.wait(8 * second)
		p.board("picking Asha/P1 []")
	}
}

func TestTheLeaderKeepsTheCupOnADraw(t *testing.T) {
	p := inCup(t, 4, 2)
	p.refuse("Asha", command{Type: "startCup"}, refusal.NotNow)
	for range 2 {
		p.resignAll()
		p.wait(cupBreak)
	}
	leader := p.view().Challenger
	p.wait(10 * second)
	p.say(p.name(leader), "offerDraw")
	p.say(p.name(p.view().Holder), "acceptDraw")
	expect(p, "champion", p.view().Cup.Champion, leader)
}

func TestACupThatIsOverFollowsAMerge(t *testing.T) {
	p := inCup(t, 4, 2)
	p.resignAll()
	p.say("Asha", "endFormat")
	earlier := p.view().Cup.Champion
	p.say("Asha", "newEvening")
	p.say("Asha", "startCup")
	p.wait(cupBreak)
	p.resignAll()
	p.do(p.name(earlier), command{Type: "sitOut", On: new(true)})
	p.wait(cupBreak)
	p.resignAll()
	p.wait(cupBreak + 10*second)
	leader, champion := p.view().Challenger, p.view().Holder
	p.say(p.name(leader), "resign")

	p.do("Asha", command{Type: "merge", Player: earlier, Into: champion})
	expect(p, "lines in the table", len(p.view().Cup.Table), 3)
	p.do("Asha", command{Type: "strike", Number: len(p.records)})
	for i, want := range []string{leader, champion} {
		expect(p, "cup winners", fmt.Sprint(p.standings(0).Evenings[i].CupWinners), fmt.Sprint([]view.Person{p.state.People().View(want)}))
	}
}

func TestACupCopesWithPeopleComingAndGoing(t *testing.T) {
	p := inCup(t, 5, 4)
	cup := p.view().Cup
	expect(p, "a bye", cup.Table[0], view.CupLine{Player: cup.Bye, Points: 8})
	p.arrive("Late")
	p.refuse("Late", command{Type: "playNow"}, refusal.NotNow)
	p.restart()
	p.wait(time.Hour)
	p.arrive("Asha", "P1", "P2", "P3", "P4", "Late")
	p.resignAll()
	p.do("Asha", command{Type: "strike", Number: 1})
	expect(p, "the second in the table, with one of two wins struck", p.view().Cup.Table[1].Points, 8)

	p.say("P1", "leave")
	p.do("P2", command{Type: "sitOut", On: new(true)})
	p.drop("P3")
	p.wait(cupBreak + 29*second)
	expect(p, "called", fmt.Sprint(p.stage(), p.names(p.view().Cup.Called)), "break 1[P3]")
	p.wait(second)
	expect(p, "three play on", fmt.Sprint(p.stage(), len(p.view().Cup.Games), p.view().Cup.Bye != ""), "playing 21 true")
	expect(p, "told", p.state.Viewer(visitor("P3")).News[len(p.state.Viewer(visitor("P3")).News)-1].Code, view.NewsMissedRound)

	leader := p.view().Cup.Table[0].Player
	p.say("Asha", "endFormat")
	expect(p, "champion", p.view().Cup.Champion, leader)
	expect(p, "the game goes on", p.view().Phase, view.Playing)
}

func TestGuestsWhoShareAPhoneTakeTurnsInACup(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	for _, name := range []string{"Dadi", "Nana", "Mama", "Mami"} {
		p.do("Asha", command{Type: "addGuest", Name: name})
	}
	p.say("Asha", "startCup")
	p.wait(cupBreak)
	for range 3 {
		expect(p, "one game at a time", fmt.Sprint(p.stage(), len(p.view().Boards)), "playing 10")
		p.resignAll()
	}
	expect(p, "stage", p.stage(), "break 1")
}

func TestAGameThatDragsOnIsDrawnAfterACountdown(t *testing.T) {
	p := inCup(t, 4, 2)
	p.wait(time.Hour)
	slow := p.name(p.view().Boards[0].Bagh)
	p.moveOn(slow, 6)
	p.say(p.name(p.game().Bagh), "resign")
	p.wait(299 * second)
	expect(p, "countdown", p.view().Cup.Clock.LeftMS, 1000)
	p.wait(second)
	expect(p, "news", p.news(slow), "result drawn time")
	expect(p, "points and stage", fmt.Sprint(p.player(slow).Points, p.stage()), "8break 1")
}

func TestALateHurryGivesARoundACountdown(t *testing.T) {
	p := inCup(t, 4, 2)
	p.say("Asha", "hurry")
	expect(p, "stage and countdown", fmt.Sprint(p.stage(), " ", p.view().Cup.Clock.LeftMS), "playing 1 60000")
	p.say("Asha", "hurry")
	expect(p, "stage", p.stage(), "break 1")
}

func TestAFinalWaitsOutAPowerCut(t *testing.T) {
	p := inCup(t, 4, 2)
	for range 2 {
		p.resignAll()
		p.wait(cupBreak)
	}
	p.refuse("Asha", command{Type: "hurry"}, refusal.WrongPhase)
	p.restart()
	p.wait(time.Hour)
	expect(p, "stage", p.stage(), "final 2")
}

func TestACupNeedsThree(t *testing.T) {
	p := newRig(t, "Asha", "Bina", "Chetan")
	p.refuse("Asha", command{Type: "startCup", Rounds: 3}, refusal.BadRequest)
	p.do("Bina", command{Type: "sitOut", On: new(true)})
	p.refuse("Asha", command{Type: "startCup"}, refusal.TooFewPeople)
}

func TestACupTakesNobodysPlaceInTheLine(t *testing.T) {
	p := newRig(t, "Asha", "Bina", "Chetan", "Dev")
	p.queue("Dev", "Chetan", "Bina", "Asha")
	p.say("Asha", "startCup")
	for range 2 {
		p.wait(cupBreak)
		p.resignAll()
	}
	p.wait(cupBreak + 10*second)
	p.say(p.name(p.view().Holder), "resign")
	p.wait(8 * second)
	p.board("picking Dev/Chetan [Bina Asha]")
}
