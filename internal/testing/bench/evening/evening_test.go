//go:build bench

// Package evening models a party on the real rules of a room, with time passed in.
package evening

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	guests   = 14
	length   = 2 * time.Hour
	evenings = 20
)

// BenchmarkEvening has fourteen guests who all want to play, for two hours. Each takes 2 to 12 s over a move,
// plays as the box does for a timeout but for one random move in five, and asks again 5 to 20 s after a game.
// The baseline only lines up. A wait runs from asking to the start of a game.
func BenchmarkEvening(b *testing.B) {
	for _, way := range []struct {
		name string
		asks []string
	}{
		{"line-only", []string{"queue"}},
		{"side-games-and-line", []string{"queue", "playNow"}},
	} {
		b.Run(way.name, func(b *testing.B) {
			var played, firstWaits, waits []time.Duration
			for b.Loop() {
				played, firstWaits, waits = nil, nil, nil
				for seed := range uint64(evenings) {
					for _, g := range play(b, seed, way.asks) {
						played, firstWaits, waits = append(played, g.played), append(firstWaits, g.waits[0]), append(waits, g.waits...)
					}
				}
			}
			minutes := func(all []time.Duration, quantile float64) float64 {
				return slices.Sorted(slices.Values(all))[int(quantile*float64(len(all)-1))].Minutes()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(minutes(played, 0.5), "min-played-median")
			b.ReportMetric(minutes(played, 0), "min-played-least")
			b.ReportMetric(minutes(firstWaits, 0.5), "min-first-wait-median")
			b.ReportMetric(minutes(waits, 0.5), "min-wait-median")
			b.ReportMetric(minutes(waits, 0.99), "min-wait-p99")
			b.ReportMetric(minutes(waits, 1), "min-wait-longest")
		})
	}
}

type guest struct {
	id string
	// acts is when they will do the thing that they are thinking about, or 0.
	acts    time.Duration
	waiting bool
	playing bool
	played  time.Duration
	waits   []time.Duration
}

type model struct {
	b      *testing.B
	random *rand.Rand
	state  party.State
	env    party.Env
	asks   []string
}

func play(b *testing.B, seed uint64, asks []string) []*guest {
	everyone, _ := people.Decode(nil)
	var all []*guest
	for i := range guests {
		id := fmt.Sprint("guest", i)
		everyone, _ = everyone.Add(id, people.Looks{Name: id})
		everyone, all = everyone.Bind(id, id, true), append(all, &guest{id: id})
	}
	m := &model{b: b, random: rand.New(rand.NewPCG(seed, 0)), state: party.New(party.HomeCode, seed, everyone), asks: asks}
	m.env = party.Env{Times: party.RuleTimes(), Elsewhere: boxtest.NoOtherRooms{}}
	for _, g := range all {
		m.step(party.Arrive{Visitor: party.Visitor{Phone: g.id}})
	}
	for ; m.env.Now < length; m.env.Now += time.Second {
		m.step(party.Tick{})
		room := m.state.View(m.env.Now)
		games := m.games(room)
		for _, g := range all {
			m.live(g, room, games[g.id])
		}
	}
	return all
}

// step lets a refusal pass: two guests who act in the same second can cross, as real ones do.
func (m *model) step(input party.Input) {
	m.env.People = m.state.People()
	m.state, _, _ = m.state.Step(m.env, input)
}

// games has the game in progress of each who has one.
func (m *model) games(room *view.Room) map[string]*view.Game {
	games := map[string]*view.Game{}
	if room.Phase == view.Playing {
		games[room.Game.Bagh], games[room.Game.Bakri] = room.Game, room.Game
	}
	for _, side := range room.Boards {
		game := m.state.Board(side.ID, m.env.Now).Game
		games[game.Bagh], games[game.Bakri] = game, game
	}
	return games
}

// live is one second of a guest's evening.
func (m *model) live(g *guest, room *view.Room, game *view.Game) {
	send := func(c view.Command) { m.step(party.Command{Command: c, By: party.Visitor{Phone: g.id}}) }
	if playing := game != nil; playing != g.playing {
		g.playing, g.waiting, g.acts = playing, false, 0
	}
	switch {
	case g.playing:
		g.played += time.Second
		if (game.Turn == "bagh") == (game.Bagh == g.id) && m.ready(g, 2, 12) {
			send(view.Command{Type: "move", Game: game.ID, Ply: &game.Ply, Move: m.choose(game).String()})
		}
	case g.waiting:
		g.waits[len(g.waits)-1] += time.Second
		if room.Challenger == g.id && m.ready(g, 2, 6) {
			send(view.Command{Type: "pick", Side: []string{"bagh", "bakri"}[m.random.IntN(2)]})
		}
	case m.ready(g, 5, 20):
		g.waiting, g.waits = true, append(g.waits, 0)
		for _, ask := range m.asks {
			send(view.Command{Type: ask})
		}
	}
	if len(g.waits) == 0 && g.playing {
		m.b.Fatalf("%s plays without having asked", g.id)
	}
}

// ready reports whether a guest has thought for long enough, which is between these numbers of seconds.
func (m *model) ready(g *guest, least, most int) bool {
	if g.acts == 0 {
		g.acts = m.env.Now + time.Duration(least+m.random.IntN(most-least+1))*time.Second
	}
	if m.env.Now < g.acts {
		return false
	}
	g.acts = 0
	return true
}

func (m *model) choose(game *view.Game) engine.Move {
	moves := game.Position.TimeoutMoves()
	if m.random.IntN(5) == 0 {
		moves = game.Legal
	}
	return moves[m.random.IntN(len(moves))]
}
