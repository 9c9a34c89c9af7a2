//go:build lab

// Package storage_test does to the real program what a household does to a box:
// it pulls the plug, fills the card, and lets the card fail.
package storage_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// party plays at several tables at once, and remembers what the box has acknowledged.
type party struct {
	t      *testing.T
	tables []*table
	random *rand.Rand
	// cuts counts them; inDoubt counts the moves that a cut left unanswered, and landed those of them that were saved.
	cuts, inDoubt, landed int
}

// table is two phones. Each of their games has a room of its own, since a result stays up for 8 s.
type table struct {
	bagh, bakri *boxtest.Phone
	seed        uint64
	matches     []*match
	audited     int // the matches before this were over at the last audit
}

type match struct {
	code, game  string
	moves       []engine.Move
	sent, acked int
}

func (m *match) over() bool { return m.acked == len(m.moves) }

var errUnsaved = errors.New("the box answered without saving")

func newParty(t *testing.T, url string, dial boxtest.Dial) *party {
	seed := rand.Uint64()
	t.Log("seed", seed)
	p := &party{t: t, random: rand.New(rand.NewPCG(seed, 0))}
	for range 3 {
		table := &table{bagh: boxtest.NewPhone(t, url, dial), bakri: boxtest.NewPhone(t, url, dial), seed: p.random.Uint64()}
		must(t, table.bagh.Post("/api/me", map[string]string{"name": "Asha"}, nil))
		must(t, table.bakri.Post("/api/me", map[string]string{"name": "बिमल"}, nil))
		p.tables = append(p.tables, table)
	}
	return p
}

// playUntilCut plays flat out, and calls cut at a random moment within spread of a random move.
func (p *party) playUntilCut(spread time.Duration, cut func()) {
	acks, failures := make(chan struct{}, 10_000), make(chan error, len(p.tables))
	var playing sync.WaitGroup
	for _, table := range p.tables {
		playing.Go(func() { failures <- table.play(acks) })
	}
	for range 1 + p.random.IntN(60) {
		select {
		case <-acks:
		case err := <-failures:
			p.t.Fatalf("before cut %d: %v", p.cuts+1, err)
		}
	}
	time.Sleep(time.Duration(p.random.Int64N(int64(spread))))
	cut()
	p.cuts++
	playing.Wait()
	for _, table := range p.tables {
		if err := <-failures; errors.As(err, new(*boxtest.Refusal)) || errors.Is(err, errUnsaved) {
			p.t.Fatalf("at cut %d: %v", p.cuts, err)
		}
		table.bagh.Client.CloseIdleConnections()
		table.bakri.Client.CloseIdleConnections()
	}
}

func (t *table) play(acks chan<- struct{}) error {
	for range 100 { // far more games than fit between two cuts
		if len(t.matches) == 0 || t.matches[len(t.matches)-1].over() {
			var made struct{ Code string }
			if err := t.bagh.Post("/api/rooms", struct{}{}, &made); err != nil {
				return err
			}
			ending := [...]engine.Ending{engine.FiveCaptured, engine.TigersStuck}[len(t.matches)%2]
			t.matches = append(t.matches, &match{code: made.Code, moves: boxtest.GameEndingBy(ending, t.seed+uint64(len(t.matches)))})
		}
		if err := t.playMatch(t.matches[len(t.matches)-1], acks); err != nil {
			return err
		}
	}
	return errors.New("the cut never came")
}

func (t *table) playMatch(m *match, acks chan<- struct{}) error {
	for _, phone := range []*boxtest.Phone{t.bagh, t.bakri} {
		phone.Code = m.code
		stream, err := phone.Open(phone.RoomPath("/events"))
		if err != nil {
			return err
		}
		defer stream.Close()
	}
	if err := t.start(m); err != nil {
		return err
	}
	// The last answered move is sent again too: its id must keep it from being made twice.
	for ply := max(m.acked-1, 0); ply < len(m.moves); ply++ {
		m.sent = max(m.sent, ply+1)
		if err := send([...]*boxtest.Phone{t.bakri, t.bagh}[ply%2], fmt.Sprint(ply), boxtest.Move(m.game, ply, m.moves[ply])); err != nil {
			return err
		}
		m.acked = ply + 1
		select {
		case acks <- struct{}{}:
		default:
		}
	}
	return nil
}

func (t *table) start(m *match) error {
	for m.game == "" {
		var room boxtest.Snapshot
		err := t.bagh.Get(t.bagh.RoomPath(""), &room)
		switch {
		case err != nil:
		case room.Game != nil:
			m.game = room.Game.ID
		case room.MoveSeconds != 0: // on a slow machine the clock would make moves of its own
			err = send(t.bagh, "clock", boxtest.Command{"type": "clock", "seconds": 0})
		case room.Holder == "":
			err = send(t.bagh, "queue", boxtest.Command{"type": "queue"})
		case room.Challenger == "":
			err = send(t.bakri, "queue", boxtest.Command{"type": "queue"})
		default:
			err = send(t.bakri, "pick", boxtest.Command{"type": "pick", "side": "bakri"})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func send(phone *boxtest.Phone, id string, command boxtest.Command) error {
	command["id"] = id
	ack, err := phone.Try(command)
	if err == nil && !ack.Saved {
		err = errUnsaved
	}
	if err != nil {
		return fmt.Errorf("room %s, %v: %w", phone.Code, command, err)
	}
	return nil
}

// audit checks the games that were live at the last cut.
func (p *party) audit() {
	for _, table := range p.tables {
		for _, m := range table.matches[table.audited:] {
			if ply := p.check(table.bagh, m); m.sent > m.acked {
				p.inDoubt++
				p.landed += ply - m.acked
			}
		}
		table.audited = max(len(table.matches)-1, 0)
	}
}

// finish checks every game of the party.
func (p *party) finish() {
	moves, games := 0, 0
	for _, table := range p.tables {
		for _, m := range table.matches {
			p.check(table.bagh, m)
			if moves += m.acked; m.over() {
				games++
			}
		}
	}
	p.t.Logf("%d cuts; %d moves and %d results acknowledged, all kept; %d moves in flight, of which %d were saved",
		p.cuts, moves, games, p.inDoubt, p.landed)
	if games == 0 || p.inDoubt == 0 {
		p.t.Error("no game ended, or no cut met a move, so this has shown too little")
	}
}

// check holds a room to what was acknowledged in it, and returns the number of moves that it has.
func (p *party) check(phone *boxtest.Phone, m *match) (ply int) {
	phone.Code = m.code
	room := phone.Snapshot()
	if room.Game != nil {
		ply = room.Game.Ply
	}
	if room.Site.Recovered != "" || ply < m.acked || ply > m.sent {
		p.t.Fatalf("after cut %d, room %s has %d moves, of %d acknowledged and %d sent; recovered: %q",
			p.cuts, m.code, ply, m.acked, m.sent, room.Site.Recovered)
	}
	var game engine.Game
	for _, move := range m.moves[:ply] {
		game, _ = game.Play(move)
	}
	if ply > 0 && room.Game.Position != game.Position() {
		p.t.Fatalf("room %s stands at %v, want %v", m.code, room.Game.Position, game.Position())
	}

	wantPoints := map[engine.Ending]map[string]int{
		engine.FiveCaptured: {"Asha": 15, "बिमल": 2},
		engine.TigersStuck:  {"Asha": 2, "बिमल": 20},
	}[game.Ending()]
	for _, player := range room.Players {
		if player.Points != wantPoints[player.Name] {
			p.t.Fatalf("in room %s, %s has %d points, want %d", m.code, player.Name, player.Points, wantPoints[player.Name])
		}
	}
	var past view.PastGames
	var replay view.Replay
	must(p.t, phone.Get(phone.RoomPath("/games"), &past))
	if len(past.Games) > 0 {
		must(p.t, phone.Get(phone.RoomPath("/games/1"), &replay))
	}
	if over := wantPoints != nil; len(past.Games) > 1 || over != (len(past.Games) == 1) ||
		over && (len(room.Players) != 2 || !slices.Equal(replay.Moves, m.moves)) {
		p.t.Fatalf("room %s, at move %d of %d, has the games %+v", m.code, ply, len(m.moves), past.Games)
	}
	return ply
}
