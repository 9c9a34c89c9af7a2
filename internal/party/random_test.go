package party_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

var evenings = flag.Int("evenings", 6, "how many random evenings to play")

// chaos is a rig with seeded inputs. sent has the commands that were carried out, to send again.
type chaos struct {
	*rig
	random *rand.Rand
	sent   []party.Command
	// input is the latest, and accepted says that it was not refused.
	input    party.Input
	accepted bool
}

// TestRandomEvenings throws seeded inputs at a room, and checks after each that
// what must always hold still does.
func TestRandomEvenings(t *testing.T) {
	reasons, formats, mostBoards := map[view.Reason]bool{}, map[string]bool{}, 0
	for seed := range uint64(*evenings) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p := &chaos{rig: newRig(t), random: rand.New(rand.NewPCG(seed, 0))}
			for range 600 {
				p.randomEvent()
				p.checkSaving()
				if v := p.view(); v.Cup != nil && v.Cup.Champion != "" {
					formats["cup"] = true
				} else if v.Teams != nil && v.Teams.Stage == view.StageOver {
					formats["teams"] = true
				}
				mostBoards = max(mostBoards, len(p.view().Boards))
			}
			for _, record := range p.records {
				reasons[record.Result.Reason] = true
			}
		})
	}
	if len(reasons) < 5 || mostBoards < 3 || len(formats) < 2 {
		t.Errorf("the evenings were too tame: games ended only by %v, on at most %d side boards, in %v", reasons, mostBoards, formats)
	}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// try makes one step, and checks it.
func (p *chaos) try(input party.Input) {
	before, at := p.state, p.env.Now
	shown := encode(p.rig, before.View(at))
	p.input, p.accepted = input, p.step(input) == nil
	expect(p.rig, "the state that was stepped from", encode(p.rig, before.View(at)), shown)
	p.checkPlaces()
	p.checkPoints()
	p.checkLosses(&before)
	p.checkRedraw(&before)
	p.checkStars(&before)
}

// wait stops at each deadline, so that each step has one cause.
func (p *chaos) wait(d time.Duration) {
	for until := p.env.Now + d; p.env.Now < until; {
		due, ok := p.state.NextDeadline()
		if !ok || due > until {
			due = until
		}
		p.pass(due - p.env.Now)
		p.try(party.Tick{})
	}
}

func (p *chaos) send(phone string, c command) {
	sent := p.complete(phone, c)
	sent.Receipt = fmt.Sprint("r", p.random.Uint64(), ".")
	if p.try(sent); p.accepted {
		p.sent = append(p.sent, sent)
	}
}

func (p *chaos) randomEvent() {
	random := p.random
	phones := []string{"Asha", "Bina", "Chetan", "Dev", "Esha", "Farid", "Gita", "Hari", "Isha", "Asha#2", "Dadi"}
	phone := oneOf(random, phones...)
	somebody := oneOf(random, append(p.state.Members(), party.Member{})...).ID
	switch roll := random.IntN(400); {
	case roll < 4:
		for _, phone := range phones {
			p.try(party.Arrive{Visitor: p.introduce(phone)})
			p.send(phone, command{Type: "playNow"})
		}
	case roll < 8:
		p.asHost(command{Type: oneOf(random, "startCup", "startCup", "startTeams", "startTeams", "returnGame", "hurry", "endFormat", "lastGame"), On: new(true)})
	case roll < 60:
		p.try(party.Arrive{Visitor: p.introduce(phone)})
	case roll < 70:
		p.try(party.Depart{Phone: visitor(phone).Phone})
	case roll < 72:
		p.stall()
	case roll < 76:
		p.reload(phone)
	case roll < 104:
		p.wait(oneOf(random, second, second, 8*second, 8*second, 25*second, 61*second, 3*time.Minute))
	case roll < 105:
		p.wait(7 * time.Hour)
	case roll < 107:
		p.restart()
	case roll < 108:
		p.env.People, p.sent = p.env.People.Delete(somebody), nil
		p.try(party.Tick{})
		delete(p.named, phone)
	case roll < 112:
		p.try(party.Claim{By: visitor(phone), Person: somebody})
	case roll < 124:
		p.repeatLate()
	case roll < 180:
		p.send(phone, command{Type: oneOf(random, "queue", "playNow", "playNow"), As: oneOf(random, "", "", "", somebody)})
	case roll < 270:
		p.randomMoves(somebody)
	default:
		p.send(phone, p.randomCommand(somebody))
	}
}

func (p *chaos) asHost(c command) {
	if host := p.state.People().Person(p.view().Host); host != nil && len(host.Phones) > 0 {
		p.try(party.Command{Command: c, By: party.Visitor{Phone: host.Phones[0].ID}})
	}
}

// stall is the box freezing for two minutes, as a room meets it: the date goes on, and its own clock does not.
func (p *chaos) stall() {
	before := p.liveGames(&p.state)
	p.env.Date = cmp.Or(p.env.Date, time.Date(2026, 1, 2, 21, 0, 0, 0, time.UTC)).Add(2 * time.Minute)
	p.try(party.Tick{})
	p.holds("a stall changes no game", reflect.DeepEqual(before, p.liveGames(&p.state)))
}

// reload closes a page and opens it again, which must end no game.
func (p *chaos) reload(phone string) {
	if p.view().Teams != nil {
		return // Those who are left may all have voted.
	}
	finished := len(p.records)
	p.try(party.Depart{Phone: visitor(phone).Phone})
	p.try(party.Arrive{Visitor: p.introduce(phone)})
	expect(p.rig, "games finished, after a reload", len(p.records), finished)
}

// repeatLate sends any earlier command again. It may touch no game but the one that it named.
func (p *chaos) repeatLate() {
	if len(p.sent) == 0 {
		return
	}
	old, before := oneOf(p.random, p.sent...), p.liveGames(&p.state)
	if p.state.People().OnPhone(old.By.Phone) == nil {
		return
	}
	p.try(old)
	after := p.liveGames(&p.state)
	for id, game := range before {
		if id != old.Game && game.Level == "" && (after[id] == nil || after[id].Ply != game.Ply) {
			p.Fatalf("the late %+v touched the game %+v", old, game)
		}
	}
}

func (p *chaos) randomMoves(id string) {
	for range 1 + p.random.IntN(8) {
		if len(p.state.Questions()) > 0 {
			p.try(p.computersAnswer())
		}
		if game := p.gameOf(id); game != nil && len(game.Legal) > 0 {
			player, _ := p.view().Player(oneOf(p.random, append(fillers(p.view(), game, game.Turn), id)...))
			p.moveAs(player, game)
		}
	}
}

func (p *chaos) moveAs(player view.Player, game *view.Game) {
	owner := p.state.People().Person(player.ID)
	if player.GuestOf != "" {
		owner = p.state.People().Person(player.GuestOf)
	}
	if owner != nil && len(owner.Phones) > 0 {
		move := command{Type: "move", As: player.ID, Game: game.ID, Ply: &game.Ply, Move: oneOf(p.random, game.Legal...).String()}
		p.try(party.Command{Command: move, By: party.Visitor{Phone: owner.Phones[0].ID}})
	}
}

func (p *chaos) randomCommand(somebody string) command {
	random, v := p.random, p.view()
	c := command{
		Type: oneOf(random, party.Commands()...).Name, As: oneOf(random, "", "", "", somebody),
		Player: somebody, Into: oneOf(random, append(p.state.Members(), party.Member{})...).ID,
		Name: oneOf(random, "Dadi", "Chintu", "Dev"), Side: oneOf(random, "bagh", "bakri"), Level: "gentle",
		Move: "c3", Kind: "wah", Mode: oneOf(random, view.Saath, view.Door), Number: random.IntN(len(p.records) + 3),
		Seconds: new(oneOf(random, 25, 25, 60, 0)), Accept: new(random.IntN(3) > 0), On: new(random.IntN(2) > 0), Steps: random.IntN(4),
	}
	if random.IntN(4) == 0 {
		c.Type = oneOf(random, "offerDraw", "offerDraw", "resign", "addGuest", "borrowGuest", "answerClaim", "computer", "pickUp", "retry")
	}
	if c.Type == "retry" {
		c.Ply = new(random.IntN(3))
	}
	if len(v.Claims) > 0 {
		c.Claim = v.Claims[0].ID
	}
	if len(v.Asks) > 0 && c.Type == "answerInvite" {
		c.Player = oneOf(random, v.Asks...).From
	}
	if person := p.state.People().Person(somebody); person != nil && len(person.Kept) > 0 && (c.Type == "pickUp" || c.Type == "dropGame") {
		c.Game = person.Kept[0].Game.ID
	}
	return c
}
