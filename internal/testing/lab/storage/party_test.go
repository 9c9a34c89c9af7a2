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

// quickResults lets one game follow another at once.
const quickResults = "--times=result=1ms"

// party plays on many boards at once, and remembers what the box has acknowledged.
type party struct {
	t      *testing.T
	pairs  []*pair
	random *rand.Rand
	// cuts counts them; inDoubt counts the moves that a cut left unanswered, and landed those of them that were saved.
	cuts, inDoubt, landed int
}

// newParty fills the home room's main board and six side boards, and the main board of another room.
func newParty(t *testing.T, url string, dial boxtest.Dial) *party {
	seed := rand.Uint64()
	t.Log("seed", seed)
	p := &party{t: t, random: rand.New(rand.NewPCG(seed, 0))}
	for i := range 8 {
		first, second := boxtest.NewPhone(t, url, dial), boxtest.NewPhone(t, url, dial)
		code := "HOME"
		if i == 7 {
			must(t, first.Post("/api/me", map[string]string{"name": "Asha 7"}, nil))
			code = first.NewRoom()
		}
		first.Join(code, fmt.Sprint("Asha ", i))
		second.Join(code, fmt.Sprint("बिमल ", i))
		main := first.Snapshot().Host == first.ID
		if main {
			first.Do(boxtest.Command{"type": "clock", "seconds": 0}) // on a slow machine it would make moves of its own
		}
		p.pairs = append(p.pairs, &pair{phones: [2]*boxtest.Phone{first, second}, main: main, seed: p.random.Uint64()})
	}
	return p
}

// playUntilCut plays flat out, and calls cut at a random moment within spread of a random move.
func (p *party) playUntilCut(spread time.Duration, cut func()) {
	acks, failures := make(chan struct{}, 10_000), make(chan error, len(p.pairs))
	var playing sync.WaitGroup
	for _, pair := range p.pairs {
		playing.Go(func() { failures <- pair.play(acks) })
	}
	for range 1 + p.random.IntN(20*len(p.pairs)) {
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
	for _, pair := range p.pairs {
		if err := <-failures; errors.As(err, new(*boxtest.Refusal)) || errors.Is(err, errUnsaved) {
			p.t.Fatalf("at cut %d: %v", p.cuts, err)
		}
		for _, phone := range pair.phones {
			phone.Client.CloseIdleConnections()
		}
	}
}

// audit holds the box to every move, result and point that it has acknowledged.
func (p *party) audit() {
	finished := map[string]map[string]view.PastGame{}
	for _, pair := range p.pairs {
		phone := pair.phones[0]
		if finished[phone.Code] == nil {
			finished[phone.Code] = p.finishedGames(phone)
		}
		for _, m := range pair.matches[max(0, pair.audited-1):] {
			m.saved = p.check(pair, m, finished[phone.Code])
			if m.sent > m.acked {
				p.inDoubt++
				p.landed += m.saved - m.acked
			}
		}
		pair.audited = len(pair.matches)
		p.checkPoints(pair, finished[phone.Code])
	}
	for code, unclaimed := range finished {
		if len(unclaimed) > 0 {
			p.t.Fatalf("after cut %d, room %s has games that nobody finished: %+v", p.cuts, code, unclaimed)
		}
	}
}

// finishedGames gives a room's by id. Each must be there once, and no number be missing.
func (p *party) finishedGames(phone *boxtest.Phone) map[string]view.PastGame {
	games, last := map[string]view.PastGame{}, 0
	for path, page := "/games", (view.PastGames{More: true}); page.More; path = fmt.Sprint("/games?before=", last) {
		page = view.PastGames{}
		must(p.t, phone.Get(phone.RoomPath(path), &page))
		for _, game := range page.Games {
			if _, twice := games[game.ID]; twice || last > 0 && game.Result.Number != last-1 {
				p.t.Fatalf("after cut %d, game %d follows %d in room %s, or is there twice", p.cuts, game.Result.Number, last, phone.Code)
			}
			games[game.ID], last = game, game.Result.Number
		}
	}
	return games
}

// check returns the number of a game's moves that the box has.
func (p *party) check(pair *pair, m *match, finished map[string]view.PastGame) (ply int) {
	phone := pair.phones[0]
	if past, over := finished[m.game]; over {
		var replay view.Replay
		must(p.t, phone.Get(phone.RoomPath(fmt.Sprint("/games/", past.Result.Number)), &replay))
		if m.sent != len(m.moves) || !slices.Equal(replay.Moves, m.moves) {
			p.t.Fatalf("after cut %d, game %s is on record as %v, after %d moves of %v", p.cuts, m.game, replay.Moves, m.sent, m.moves)
		}
		return len(m.moves)
	}
	_, live, err := pair.look()
	must(p.t, err)
	if live == nil || live.ID != m.game || live.Ply < m.acked || live.Ply > m.sent {
		p.t.Fatalf("after cut %d, game %s, with %d moves acknowledged and %d sent, is %+v", p.cuts, m.game, m.acked, m.sent, live)
	}
	game, err := engine.Replay(m.moves[:live.Ply])
	must(p.t, err)
	if live.Position != game.Position() {
		p.t.Fatalf("game %s stands at %v, want %v", m.game, live.Position, game.Position())
	}
	return live.Ply
}

// checkPoints also takes the pair's games out of finished.
func (p *party) checkPoints(pair *pair, finished map[string]view.PastGame) {
	want := map[string]int{}
	for _, m := range pair.matches {
		if _, recorded := finished[m.game]; recorded != (m.saved == len(m.moves)) {
			p.t.Fatalf("after cut %d, game %s has %d moves of %d; on record: %v", p.cuts, m.game, m.saved, len(m.moves), recorded)
		} else if recorded {
			points := map[engine.Ending][2]int{engine.FiveCaptured: {2, 15}, engine.TigersStuck: {20, 2}}[m.ending]
			want[m.movers[0].ID] += points[0]
			want[m.movers[1].ID] += points[1]
			delete(finished, m.game)
		}
	}
	room := pair.phones[0].Snapshot()
	for _, phone := range pair.phones {
		if player, listed := room.Player(phone.ID); !listed || player.Points != want[phone.ID] || room.Site.Recovered != "" {
			p.t.Fatalf("after cut %d, %+v should have %d points; recovered: %q", p.cuts, player, want[phone.ID], room.Site.Recovered)
		}
	}
}

func (p *party) finish() {
	moves, games, sideGames := 0, 0, 0
	for _, pair := range p.pairs {
		for _, m := range pair.matches {
			if moves += m.acked; m.over() {
				if games++; !pair.main {
					sideGames++
				}
			}
		}
	}
	p.t.Logf("%d cuts on %d boards; %d moves and %d results (%d on side boards) acknowledged, all kept; %d moves in flight, of which %d were saved",
		p.cuts, len(p.pairs), moves, games, sideGames, p.inDoubt, p.landed)
	if sideGames == 0 || sideGames == games || p.inDoubt == 0 {
		p.t.Error("no game ended on some kind of board, or no cut met a move, so this has shown too little")
	}
}
