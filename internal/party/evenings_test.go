package party_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

var evenings = flag.Int("evenings", 12, "how many random evenings to play")

// TestRandomEvenings throws seeded inputs at a room, and checks after each that
// what must always hold still does.
func TestRandomEvenings(t *testing.T) {
	reasons := map[view.Reason]bool{}
	for seed := range uint64(*evenings) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p, random := newParty(t), rand.New(rand.NewPCG(seed, 0))
			for range 700 {
				before, shown := p.state, encode(p, p.view())
				at := p.env.Now
				p.randomStep(random)
				expect(p, "the state that was stepped from", encode(p, before.View(at)), shown)
				p.checkPlaces()
				p.checkPoints()
				p.checkSaving()
			}
			for _, record := range p.records {
				reasons[record.Result.Reason] = true
			}
		})
	}
	if len(reasons) < 6 {
		t.Errorf("the evenings were too tame: games ended only by %v", reasons)
	}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func (p *party) randomStep(random *rand.Rand) {
	phone := oneOf(random, "Asha", "Bina", "Chetan", "Dev", "Asha#2", "Dadi")
	somebody := oneOf(random, append(p.state.People(), view.Person{})...).ID
	game := p.game()
	switch roll := random.IntN(200); {
	case roll < 25:
		p.arrive(phone)
	case roll < 33:
		p.drop(phone)
	case roll < 55:
		p.wait(oneOf(random, second, 8*second, 8*second, 25*second, 61*second, 3*time.Minute))
	case roll < 56:
		p.wait(7 * time.Hour)
	case roll < 57:
		p.restart()
	case roll < 58 && random.IntN(4) == 0:
		_ = p.step(room.Forget{Member: somebody})
	case roll < 75:
		_ = p.step(p.complete(phone, command{Type: "queue", As: oneOf(random, "", "", somebody)}))
	case roll < 140 && game != nil && len(game.Legal) > 0:
		for range 1 + random.IntN(6) {
			p.randomMove(random)
		}
	default:
		_ = p.step(p.complete(phone, p.randomCommand(random, somebody)))
	}
}

func (p *party) randomMove(random *rand.Rand) {
	if _, asked := p.state.Question(); asked {
		p.must(p.computersAnswer())
	} else if game := p.game(); game != nil && len(game.Legal) > 0 {
		_ = p.step(p.complete(p.mover(), command{Type: "move", Move: oneOf(random, game.Legal...).String()}))
	}
}

func (p *party) randomCommand(random *rand.Rand, somebody string) command {
	const types = `join claim claim cancelClaim answerClaim answerClaim rename leave addGuest borrowGuest unqueue stand pick pick
		resign offerDraw offerDraw acceptDraw declineDraw pause pause declinePause resume resume setAside setAside computer takeBack
		react advise mode micSetup micDone takeHost makeHost remove readmit readmit strike unstrike newEvening clock mute`
	c := command{
		Type: oneOf(random, strings.Fields(types)...), As: oneOf(random, "", "", "", somebody), Player: somebody,
		Name: oneOf(random, "Dadi", "Chintu", "Dev"), Side: oneOf(random, "bagh", "bakri"), Level: room.Gentle,
		Move: "c3", Kind: "wah", Mode: oneOf(random, view.Saath, view.Door), Number: random.IntN(len(p.records) + 1),
		Seconds: new(oneOf(random, 25, 25, 60, 0)), Accept: new(random.IntN(3) > 0), On: new(random.IntN(2) > 0),
	}
	if claims := p.view().Claims; len(claims) > 0 {
		c.Claim = claims[0].ID
	}
	return c
}

func (p *party) checkPlaces() {
	v := p.view()
	places := slices.DeleteFunc(append([]string{v.Holder, v.Challenger}, v.Queue...), func(id string) bool { return id == "" })
	for i, id := range places {
		_, listed := v.Player(id)
		expect(p, "someone in a place is listed", listed || id == view.ComputerID, true)
		expect(p, "someone is in two places", slices.Contains(places[:i], id), false)
	}
	bothSeats := v.Phase == view.Picking || v.Phase == view.Playing
	expect(p, "both seats are full", v.Holder != "" && v.Challenger != "", bothSeats)
	expect(p, "there is a challenger", v.Challenger != "", bothSeats)
	expect(p, "there is a game", v.Game != nil, v.Phase == view.Playing || v.Phase == view.Ended)
	if v.Phase == view.Waiting && len(v.Queue) > 0 {
		expect(p, "a seat is empty while nobody is called", v.Call == nil, false)
	}

	seen, anyoneToHost := map[string]bool{}, false
	for _, player := range v.Players {
		expect(p, "a name is held twice", seen[strings.ToLower(player.Name)], false)
		seen[strings.ToLower(player.Name)] = true
		anyoneToHost = anyoneToHost || player.GuestOf == ""
	}
	host, listed := v.Player(v.Host)
	expect(p, "there is a host", listed && host.GuestOf == "", anyoneToHost)
	if due, ok := p.state.NextDeadline(); ok && due <= p.env.Now {
		p.Fatalf("a deadline at %v has not fired by %v", due, p.env.Now)
	}
}

func (p *party) checkPoints() {
	v := p.view()
	total, tonight, ids := map[string]int{}, map[string]int{}, map[string]bool{}
	for number := 1; number <= len(p.records); number++ {
		record := p.records[number]
		expect(p, "a game is missing or scored twice", record.ID == "" || ids[record.ID], false)
		ids[record.ID] = true
		for id, points := range map[string]int{record.Players.Bagh: record.Result.Points.Bagh, record.Players.Bakri: record.Result.Points.Bakri} {
			if !record.Result.Struck {
				total[id] += points
			}
			if !record.Result.Struck && record.Evening == v.Evening {
				tonight[id] += points
			}
		}
	}
	for _, player := range v.Players {
		expect(p, "points", [2]int{player.Points, player.EveningPoints}, [2]int{total[player.ID], tonight[player.ID]})
	}
}

// checkSaving checks that a restart now would change nothing but who is present and the countdowns.
func (p *party) checkSaving() {
	table, roster, err := p.state.Encode(nil)
	expect(p, "saving", err, nil)
	restored, err := room.Decode(table, roster)
	expect(p, "restoring", err, nil)
	tableAgain, rosterAgain, _ := restored.Encode(nil)
	expect(p, "saved the same again", bytes.Equal(table, tableAgain) && bytes.Equal(roster, rosterAgain), true)
	expect(p, "restored view", encode(p, lasting(restored.View(0))), encode(p, lasting(p.view())))
}

func lasting(v *view.Room) *view.Room {
	v.Picked = ""
	v.HostAway, v.Call, v.Clock, v.Claims, v.Notices, v.Review = false, nil, nil, nil, nil, nil
	for i := range v.Players {
		v.Players[i].Present, v.Players[i].Hold, v.Players[i].MicSetup = false, nil, nil
	}
	if v.Game != nil {
		v.Game.Pause, v.Game.PauseRequest = nil, ""
	}
	return v
}

func encode(p *party, v *view.Room) string {
	encoded, err := json.Marshal(v)
	expect(p, "encoding", err, nil)
	return string(encoded)
}
