package party_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (p *rig) summary(evening int) view.Evening {
	standings := party.NewStandings()
	var own []party.Record
	for number := len(p.records); number > 0; number-- {
		if standings.AddEarlier(p.records[number]); p.records[number].Evening == evening {
			own = append(own, p.records[number])
		}
	}
	return standings.Evening(&p.state, evening, own)
}

func TestTheHostMovesPeopleInTheLine(t *testing.T) {
	p := playing(t)
	p.queue("Chetan", "Dev")
	p.refuse("Asha", command{Type: "moveInLine", Player: p.id("Bina"), Number: 1}, refusal.BadTarget)
	p.do("Asha", command{Type: "moveInLine", Player: p.id("Chetan"), Number: 9})
	p.board("playing Asha/Bina [Dev Chetan]")
	expect(p, "news", p.news("Chetan"), "moved_back")
}

func TestTheEveningEndsWithItsLastGame(t *testing.T) {
	p := onTheSide(t)
	p.queue("Esha")
	p.do("Asha", command{Type: "lastGame", On: new(true)})
	p.refuse("Farid", command{Type: "playNow"}, refusal.NotNow)
	p.say("Bina", "resign")
	p.wait(time.Minute)
	p.board("result Asha/ [Esha]")
	p.say("Dev", "resign")
	p.wait(8 * second)
	p.board("waiting / []")
	p.restart()
	expect(p, "the evening to celebrate", p.state.WantsEvening(), 1)
	p.must(party.AddedUp{Evening: p.summary(1)})
	expect(p, "podium and champions", p.view().Finale.Standings[0].Name+p.view().Champions[0].Champions[0].Name, "AshaAsha")

	p.arrive("Asha")
	p.do("Asha", command{Type: "strike", Number: 1})
	p.must(party.AddedUp{Evening: p.summary(p.state.WantsEvening())})
	expect(p, "podium and champions, with the game struck", len(p.view().Finale.Standings)+len(p.view().Champions), 0)

	p.arrive("Esha", "Farid")
	p.playNow("Esha", "Farid")
	expect(p, "the finale, once they play on", p.view().Finale, nil)
}

func TestEveryoneWhoTookPartHasATrueAward(t *testing.T) {
	p := playing(t)
	p.env.Date = time.Date(2026, 1, 15, 12, 0, 0, 0, time.UTC)
	trap := boxtest.GameEndingBy(engine.TigersStuck, 1)
	p.do("Dev", command{Type: "advise", Move: trap[0].String()})
	p.play(trap...)
	p.queue("Chetan")
	p.wait(18 * second)
	p.say("Chetan", "resign")
	p.wait(7 * time.Hour)

	evening, awards := p.summary(1), map[string]string{}
	for _, award := range evening.Awards {
		awards[award.Name] = fmt.Sprint(award.Kind, " ", award.Count)
	}
	expect(p, "awards", fmt.Sprint(awards), fmt.Sprintf("map[Asha:longest_game %d Bina:champion 35 Chetan:good_sport 1 Dev:best_guesser 1]", len(trap)/2))
	expect(p, "game of the night", evening.GameOfTheNight.Result.Number, 1)
	records := p.standings(2)
	expect(p, "an evening that just stopped", fmt.Sprint(records.Evenings[0].Champions[0].Name, len(records.Tonight), len(records.Month)), "Bina0 3")
	p.pass(31 * 24 * time.Hour)
	expect(p, "the next month", len(p.standings(2).Month), 0)
}
