//go:build bench && linux

package crowd

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// audience reads streams as cheaply as it can, since it shares two cores with what it measures.
type audience struct {
	b       *testing.B
	ctx     context.Context
	cancel  context.CancelFunc
	readers sync.WaitGroup
	size    int
	// arrivals has the time at which each stream brought each new move.
	arrivals chan time.Time
	// events has the first stream's event for each move, once the audience has left.
	events []byte
}

func newAudience(b *testing.B) *audience {
	a := &audience{b: b, arrivals: make(chan time.Time, 1024)}
	a.ctx, a.cancel = context.WithCancel(b.Context())
	return a
}

// openStream returns a stream's body, which closes when ctx ends.
func openStream(ctx context.Context, b *testing.B, phone *boxtest.Phone, path string) io.ReadCloser {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, phone.URL+path, nil)
	check(b, err)
	response, err := phone.Client.Do(request)
	check(b, err)
	if response.StatusCode != http.StatusOK {
		b.Fatal(response.Status)
	}
	return response.Body
}

func (a *audience) seat(phone *boxtest.Phone) {
	body := openStream(a.ctx, a.b, phone, phone.RoomPath("/events"))
	a.size++
	first := a.size == 1
	a.readers.Go(func() { a.read(body, first) })
}

func (a *audience) read(body io.ReadCloser, keep bool) {
	defer body.Close()
	lines := bufio.NewReaderSize(body, 32<<10)
	for ply, named := 1, false; ; {
		line, err := lines.ReadSlice('\n')
		if err != nil {
			return
		}
		// Only snapshots, which have no name, carry the main board.
		inSnapshot := !named
		named = bytes.HasPrefix(line, []byte("event: "))
		if inSnapshot && bytes.Contains(line, []byte(`"ply":`+strconv.Itoa(ply)+`,`)) {
			a.arrivals <- time.Now()
			ply++
			if keep {
				a.events = append(append(a.events, line...), '\n')
			}
		}
	}
}

func (a *audience) leave() {
	a.cancel()
	a.readers.Wait()
	time.Sleep(100 * time.Millisecond) // for the server to see them off before anything else is timed
}

// table is a game about to be played before an audience, the players included.
type table struct {
	*audience
	bakriAndBagh [2]*boxtest.Phone
	gameID       string
	spectators   []*boxtest.Phone
}

// setTable makes a room of so many people, with a game begun and no move clock.
func setTable(b *testing.B, url string, people int) table {
	t := table{audience: newAudience(b)}
	code := boxtest.NewPhone(b, url, nil).NewRoom()
	for i := range people {
		phone := newCousin(b, url, code, i)
		t.seat(phone)
		if i < 2 {
			t.bakriAndBagh[i] = phone
			phone.Do(boxtest.Command{"type": "queue"})
		} else {
			t.spectators = append(t.spectators, phone)
		}
	}
	t.bakriAndBagh[0].Do(boxtest.Command{"type": "clock", "seconds": 0})
	t.bakriAndBagh[1].Do(boxtest.Command{"type": "pick", "side": "bagh"})
	t.gameID = t.bakriAndBagh[0].Snapshot().Game.ID
	return t
}

// newCousin is a person who will be in the room once a stream is opened.
func newCousin(b *testing.B, url, code string, number int) *boxtest.Phone {
	phone := boxtest.NewPhone(b, url, nil)
	var me struct{ ID string }
	check(b, phone.Post("/api/me", map[string]string{"name": fmt.Sprint("Cousin ", number)}, &me))
	phone.Code, phone.ID = code, me.ID
	return phone
}

// move returns the time from its POST to the last of the audience.
func (t table) move(ply int, move engine.Move) time.Duration {
	sent := time.Now()
	t.bakriAndBagh[ply%2].Do(boxtest.Move(t.gameID, ply, move))
	var last time.Duration
	for range t.size {
		last = max(last, (<-t.arrivals).Sub(sent))
	}
	return last
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
