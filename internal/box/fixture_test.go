package box_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/store"
)

type command = view.Command

// card is a real store whose saves can be counted, failed and held up.
type card struct {
	*store.Store
	saves  atomic.Int64
	broken atomic.Bool
	last   atomic.Pointer[[]saved.Change]
	gate   atomic.Pointer[chan struct{}]
}

func (c *card) Save(changes ...saved.Change) error {
	if gate := c.gate.Load(); gate != nil {
		<-*gate
	}
	if c.broken.Load() {
		return errors.New("the card is full")
	}
	c.saves.Add(1)
	c.last.Store(&changes)
	return c.Store.Save(changes...)
}

// slowComputer thinks for a second, and then passes, which is never legal here.
type slowComputer struct{ reviews atomic.Int64 }

func (*slowComputer) Move(ctx context.Context, _ string, _ engine.Game) engine.Move {
	select {
	case <-time.After(time.Second):
	case <-ctx.Done():
	}
	return engine.Pass()
}

func (*slowComputer) AcceptsDraw(context.Context, string, engine.Game, engine.Side) bool { return true }

func (c *slowComputer) Review(context.Context, engine.Game, view.Result) (view.Review, error) {
	c.reviews.Add(1)
	return view.Review{Turn: &view.TurningPoint{Position: engine.Start()}}, nil
}

type fixture struct {
	*testing.T
	*box.Box
	card     *card
	computer *slowComputer
	date     func() time.Time
}

// inBubble runs a test on a box whose time passes at once.
func inBubble(t *testing.T, test func(*fixture)) {
	synctest.Test(t, func(t *testing.T) {
		opened, err := store.Open(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer opened.Close()
		f := &fixture{T: t, card: &card{Store: opened}, computer: &slowComputer{}, date: time.Now}
		if f.Box, err = box.Open(box.Config{Store: f.card, Computer: f.computer, Date: func() time.Time { return f.date() }}); err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		test(f)
	})
}

func (f *fixture) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func expect[T comparable](f *fixture, what string, got, want T) {
	f.Helper()
	if got != want {
		f.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (f *fixture) room(code string) *box.Room {
	f.Helper()
	r, err := f.Room(code)
	f.check(err)
	return r
}

func (f *fixture) newRoom() string {
	code, err := f.NewRoom()
	f.check(err)
	return code
}

func (f *fixture) view(code string) *view.Room {
	synctest.Wait()
	return f.room(code).Frame().View
}

func (f *fixture) reload() { f.check(f.Reload(func() error { return nil })) }

type phone struct {
	*box.Viewer
	f       *fixture
	code    string
	visitor party.Visitor
}

func (f *fixture) enter(code, name string) *phone {
	f.Helper()
	p := &phone{f: f, code: code, visitor: party.Visitor{Phone: "phone of " + name}}
	if f.Me(p.visitor.Phone).ID == "" {
		f.check(f.Introduce(f.Context(), p.visitor.Phone, people.Looks{Name: name}, false))
	}
	var err error
	p.Viewer, err = f.room(code).Enter(f.Context(), p.visitor, "")
	f.check(err)
	return p
}

func (p *phone) try(id string, c command) (view.Ack, error) {
	r := p.f.room(p.code)
	if game := r.Frame().View.Game; game != nil && c.Game == "" && c.Type != "computer" {
		c.Game, c.Ply = game.ID, &game.Ply
	}
	return r.Do(p.f.Context(), id, party.Command{Command: c, By: p.visitor})
}

func (p *phone) id() string { return p.f.Me(p.visitor.Phone).ID }

func (p *phone) do(c command) view.Ack {
	p.f.Helper()
	ack, err := p.try("", c)
	p.f.check(err)
	return ack
}

// startGame has Asha as host and Bagh, and Bina as Bakri.
func (f *fixture) startGame(code string) (asha, bina *phone) {
	return f.startGameOf(code, "Asha", "Bina")
}

func (f *fixture) startGameOf(code, first, second string) (bagh, bakri *phone) {
	bagh, bakri = f.enter(code, first), f.enter(code, second)
	bagh.do(command{Type: "queue"})
	bakri.sitDown()
	return bagh, bakri
}

func (p *phone) sitDown() {
	p.do(command{Type: "queue"})
	time.Sleep(9 * time.Second)
	p.do(command{Type: "pick", Side: "bakri"})
}
