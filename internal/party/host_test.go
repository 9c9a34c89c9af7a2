package party_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestOnlyTheHostHasTheHostsPowers(t *testing.T) {
	p := playing(t)
	for _, power := range []string{"makeHost", "remove", "readmit", "strike", "unstrike", "newEvening", "clock", "advice", "tvVoice", "tv", "mute"} {
		p.refuse("Bina", command{Type: power, Player: p.id("Dev"), On: new(true), Seconds: new(60), As: p.id("Asha")}, refusal.NotHost)
	}
	p.refuse("Asha", command{Type: "advice"}, refusal.BadRequest)
	p.refuse("Asha", command{Type: "remove", Player: p.id("Asha")}, refusal.BadTarget)
	p.refuse("Asha", command{Type: "remove", Player: "nobody"}, refusal.NoPlayer)
}

func TestTheHostsRoleCanBeTakenAfterTenMinutesAway(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	p.drop("Asha")
	p.wait(10*time.Minute - second)
	p.refuse("Bina", command{Type: "takeHost"}, refusal.HostPresent)
	p.wait(2 * second)
	expect(p, "host", p.name(p.view().Host), "Asha")
	p.say("Bina", "takeHost")
	p.told(view.NoticeNewHost, "Bina")
	expect(p, "host away", p.view().HostAway, false)
}

func TestRemovingAndUndoingIt(t *testing.T) {
	p := playing(t)
	p.queue("Chetan", "Dev")
	p.do("Asha", command{Type: "remove", Player: p.id("Chetan")})
	p.arrive("Chetan", "Chetan#2")
	expect(p, "entry", p.entry("Chetan"), view.EntryRemoved)
	p.refuse("Chetan", command{Type: "react", Kind: "wah"}, refusal.Removed)
	p.refuse("Chetan#2", command{Type: "claim"}, refusal.NameTaken)
	p.board("playing Asha/Bina [Dev]")
	p.do("Asha", command{Type: "readmit", Player: p.id("Chetan")})
	p.board("playing Asha/Bina [Chetan Dev]")

	p.do("Asha", command{Type: "remove", Player: p.id("Bina")})
	p.result("bagh removed 15-2")
}

func TestARemovedPersonDoesNotWalkBackInWithANewCookie(t *testing.T) {
	p := newRig(t, "Asha")
	join := func(address, name string) party.Command {
		return party.Command{Command: command{Type: "join"}, By: party.Visitor{Phone: p.introduce(name).Phone, Address: address}}
	}
	p.must(join("cousin's phone", "Bunty"))
	p.do("Asha", command{Type: "remove", Player: p.id("Bunty")})
	p.wait(59 * time.Minute)
	p.refuseInput(join("cousin's phone", "Not Bunty"), refusal.Removed)
	p.refuseInput(party.Claim{By: visitor("new"), Person: p.id("Bunty")}, refusal.Removed)
	p.must(join("another phone", "Mausi"))
	p.refuseInput(party.Claim{By: visitor("Bunty"), Person: p.id("Mausi")}, refusal.Removed)
	p.wait(2 * time.Minute)
	p.must(join("cousin's phone", "Not Bunty"))
}

func TestStrikingAGameOutAndUndoingIt(t *testing.T) {
	p := playing(t)
	p.say("Asha", "resign")
	points := func() string { return fmt.Sprint(p.player("Bina").Points, p.player("Bina").EveningPoints) }
	p.refuse("Asha", command{Type: "strike", Number: 2}, refusal.NoGame)
	for range 2 {
		p.do("Asha", command{Type: "strike", Number: 1})
	}
	expect(p, "points", points(), "0 0")
	expect(p, "shown as struck", p.game().Result.Struck && p.records[1].Result.Struck, true)
	p.say("Asha", "newEvening")
	p.do("Asha", command{Type: "unstrike", Number: 1})
	expect(p, "points of an earlier evening's game", points(), "20 0")
}

func TestModesAndMutes(t *testing.T) {
	p := playing(t)
	mayTalk, _ := p.state.Voices()
	expect(p, "voice in Saath", mayTalk == nil, true)
	p.refuse("Chetan", command{Type: "mode", Mode: view.Door}, refusal.NotSeated)
	p.refuse("Bina", command{Type: "mode", Mode: "loud"}, refusal.BadRequest)
	p.do("Bina", command{Type: "mode", Mode: view.Door})
	p.do("Asha", command{Type: "mute", Player: p.id("Bina"), On: new(true)})
	p.do("Asha", command{Type: "remove", Player: p.id("Dev")})
	p.do("Asha", command{Type: "tvVoice", On: new(true)})
	mayTalk, screens := p.state.Voices()
	want := map[string]party.Voice{p.id("Asha"): {MayTalk: true, Phones: 1}, p.id("Bina"): {Phones: 1}, p.id("Chetan"): {MayTalk: true, Phones: 1}}
	expect(p, "voice", fmt.Sprint(mayTalk, screens), fmt.Sprint(want, true))
}

// played has one game finished on the date given, and a relaxed clock.
func played(t *testing.T, date time.Time) *rig {
	p := playing(t)
	p.env.Date = date
	p.do("Asha", command{Type: "clock", Seconds: new(60)})
	p.say("Bina", "resign")
	return p
}

func (p *rig) evening(want string) {
	p.Helper()
	v, asha := p.view(), p.player("Asha")
	member, _ := p.state.Member(p.id("Asha"))
	expect(p, "evening", fmt.Sprintf("evening %d, %d s, %d of %d points", v.Evening, v.MoveSeconds, asha.EveningPoints, member.Points), want)
}

const (
	sameEvening = "evening 1, 60 s, 15 of 15 points"
	nextEvening = "evening 2, 25 s, 0 of 15 points"
)

func TestANewEveningOpensAfterSixIdleHours(t *testing.T) {
	p := played(t, time.Time{})
	p.wait(6*time.Hour - second)
	p.evening(sameEvening)
	p.wait(2 * second)
	p.evening(nextEvening)
	p.wait(100 * time.Hour)
	p.evening(nextEvening)
}

func TestTimeSwitchedOffCountsWhereTheDateIsKnown(t *testing.T) {
	friday := time.Date(2026, 1, 2, 21, 0, 0, 0, time.UTC)
	p := played(t, friday)
	p.env.Date = time.Time{}
	p.restart()
	p.evening(sameEvening)
	p.env.Date = friday.Add(5 * time.Hour)
	p.wait(0)
	p.wait(59 * time.Minute)
	p.evening(sameEvening)
	p.wait(2 * time.Minute)
	p.evening(nextEvening)

	p = played(t, time.Time{})
	p.env.Date = friday
	p.restart()
	p.wait(second)
	p.evening(sameEvening)
}

func TestAWallClockThatJumpsChangesNothing(t *testing.T) {
	for _, years := range []int{-50, 50, 20000} {
		p := played(t, time.Date(2026, 1, 2, 21, 0, 0, 0, time.UTC))
		p.queue("Bina")
		p.env.Date = p.env.Date.AddDate(years, 0, 0)
		p.wait(18 * second)
		p.anyMove()
		p.evening(sameEvening)
		p.restart()
		expect(p, "ply", p.game().Ply, 1)
	}
}

func TestForgettingAPerson(t *testing.T) {
	p := playing(t)
	asha := p.id("Asha")
	p.env.People = p.env.People.Delete(asha)
	p.arrive("Asha")
	p.result("bakri deleted 2-20")
	expect(p, "name", p.name(asha), "")
	expect(p, "her open page", p.entry("Asha"), view.EntryWatching)
	expect(p, "host", p.name(p.view().Host), "Bina")
	p.restart()
	expect(p, "people", len(p.state.Members()), 3)
}

// standings reads the history up to one game, and then adds the rest as they come.
func (p *rig) standings(read int) view.Records {
	standings := party.NewStandings()
	for number := read; number > 0; number-- {
		standings.AddEarlier(p.state.Current(p.records[number]))
	}
	for number := read + 1; number <= len(p.records); number++ {
		standings.AddLater(p.state.Current(p.records[number]))
	}
	return standings.Records(&p.state, p.env.Date)
}

func TestStandings(t *testing.T) {
	p := playing(t)
	for i, loser := range []string{"Bina", "Bina", "Bina", "Asha", "Bina", "Bina"} {
		if i == 5 {
			p.say("Asha", "newEvening")
		}
		p.say(loser, "resign")
		p.queue(loser)
		p.wait(18 * second)
	}
	p.do("Asha", command{Type: "strike", Number: 6})
	p.say("Asha", "offerDraw")
	p.say("Bina", "acceptDraw")

	records := p.standings(len(p.records))
	for split := range len(p.records) {
		expect(p, "counted as the games came", fmt.Sprint(p.standings(split)), fmt.Sprint(records))
	}
	want := view.Standing{
		Person: p.player("Asha").Person, Points: 3*15 + 2 + 20 + 8, Games: 6,
		Wins: view.BySide[int]{Bagh: 3, Bakri: 1}, Draws: 1, Losses: 1, Streak: 1, BestStreak: 3,
	}
	expect(p, "all-time leader", records.AllTime[0], want)
	expect(p, "running total", p.player("Asha").Points, want.Points)
	expect(p, "tonight", records.Tonight[0].Points, 8)
	expect(p, "wins", records.Wins, view.BySide[int]{Bagh: 3, Bakri: 2})
	rivalry := records.HeadToHead[0]
	score := map[string]int{rivalry.Players[0].Name: rivalry.Wins[0], rivalry.Players[1].Name: rivalry.Wins[1]}
	expect(p, "head to head", fmt.Sprint(score, rivalry.Draws), "map[Asha:4 Bina:1] 1")
}
