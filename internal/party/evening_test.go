package party_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// nextDay has the box switched off in mid-game, with two in line, and on again a day later.
func nextDay(t *testing.T) *rig {
	p := playing(t)
	p.env.Date = time.Date(2026, 1, 2, 21, 0, 0, 0, time.UTC)
	p.anyMove()
	p.queue("Chetan", "Dev")
	p.pass(24 * time.Hour)
	p.restart()
	return p
}

func TestTheNextDayBeginsWithAFreeBoardAndAHostWhoIsThere(t *testing.T) {
	p := nextDay(t)
	old := p.game()
	p.arrive("Esha")
	p.board("waiting / []")
	expect(p, "host", p.name(p.view().Host), "Esha")
	expect(p, "listed", len(p.view().Players), 1)

	p.arrive("Chetan", "Asha")
	expect(p, "news of the line", p.news("Chetan"), "line_cleared")
	expect(p, "news of the game and the role", p.news("Asha"), "put_away, host_taken")
	pickUp := command{Type: "pickUp", Game: p.kept("Asha")[0].ID}
	p.refuse("Asha", pickUp, refusal.PlayerBusy)
	p.arrive("Bina")
	p.do("Asha", pickUp)
	p.do("Bina", command{Type: "answerInvite", Player: p.id("Asha"), Accept: new(true)})
	expect(p, "the old game", p.gameOf(p.id("Bina")).Position, old.Position)
	expect(p, "still kept", len(p.kept("Asha"))+len(p.kept("Bina")), 0)
}

func TestTwoWhoComeBackFirstFindTheirGameOnTheBoard(t *testing.T) {
	p := nextDay(t)
	p.arrive("Bina")
	alone := *p
	alone.wait(time.Minute)
	alone.board("waiting / []")

	p.arrive("Asha")
	p.board("playing Asha/Bina []")
	p.anyMove()
}

func TestTheHostsNewEveningLetsOnlyARunningGameGoOn(t *testing.T) {
	p := playing(t)
	p.say("Chetan", "playNow")
	p.say("Dev", "playNow")
	p.moveOn("Dev", 1)
	p.queue("Dev")
	p.drop("Chetan", "Dev")
	p.say("Asha", "newEvening")
	p.board("playing Asha/Bina []")
	p.sideBoards("")
	expect(p, "kept", len(p.kept("Dev")), 1)
}

func TestPeopleOfPastEveningsDoNotCrowdASnapshot(t *testing.T) {
	p := newRig(t)
	for i := range 200 {
		name := fmt.Sprint("Cousin ", i)
		p.arrive(name)
		p.drop(name)
	}
	p.wait(7 * time.Hour)
	for i := range 20 {
		p.arrive(fmt.Sprint("Cousin ", i))
	}
	encoded, _ := json.Marshal(p.view())
	expect(p, "listed", len(p.view().Players), 20)
	expect(p, "the snapshot is small", len(encoded) < 4000, true)
}

func TestARoomThatLostAPartIsMadeWholeFromItsGames(t *testing.T) {
	for _, lost := range []string{"table", "roster", "both"} {
		p := playing(t)
		p.say("Bina", "resign")
		room := saved.Room{Code: party.HomeCode, LastGame: 1}
		table, roster, _ := p.state.Encode(nil)
		switch lost {
		case "roster":
			room.Table = table
		case "table":
			room.Roster = roster
		}
		var err error
		p.state, err = party.Decode(room, 7, p.env.People)
		expect(p, "reading", err, nil)
		expect(p, "behind", p.state.Behind(), true)
		p.must(party.Recount{Records: p.standings(1)})
		p.arrive("Asha", "Bina")
		expect(p, "points", p.player("Asha").Points, 15)
		p.queue("Asha", "Bina")
		p.wait(18 * second)
		p.say("Bina", "resign")
		expect(p, "the next game's number", p.game().Result.Number, 2)
	}
}
