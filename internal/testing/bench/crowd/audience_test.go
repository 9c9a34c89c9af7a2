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

func (a *audience) seat(phone *boxtest.Phone) {
	request, err := http.NewRequestWithContext(a.ctx, http.MethodGet, phone.URL+phone.RoomPath("/events"), nil)
	check(a.b, err)
	response, err := phone.Client.Do(request)
	check(a.b, err)
	if response.StatusCode != http.StatusOK {
		a.b.Fatal(response.Status)
	}
	a.size++
	first := a.size == 1
	a.readers.Go(func() { a.read(response.Body, first) })
}

func (a *audience) read(body io.ReadCloser, keep bool) {
	defer body.Close()
	lines := bufio.NewReaderSize(body, 32<<10)
	for ply := 1; ; {
		line, err := lines.ReadSlice('\n')
		if err != nil {
			return
		}
		if bytes.Contains(line, []byte(`"ply":`+strconv.Itoa(ply)+`,`)) {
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
}

// table is a game about to be played before an audience, the players included.
type table struct {
	*audience
	bakriAndBagh [2]*boxtest.Phone
	gameID       string
}

// setTable makes a room of so many people, with a game begun and no move clock.
func setTable(b *testing.B, url string, people int) table {
	t := table{audience: newAudience(b)}
	code := boxtest.NewPhone(b, url, nil).NewRoom()
	for i := range people {
		phone := boxtest.NewPhone(b, url, nil)
		phone.Code = code
		check(b, phone.Post("/api/me", map[string]string{"name": fmt.Sprint("Cousin ", i)}, nil))
		t.seat(phone)
		if i < 2 {
			t.bakriAndBagh[i] = phone
			phone.Do(boxtest.Command{"type": "queue"})
		}
	}
	t.bakriAndBagh[0].Do(boxtest.Command{"type": "clock", "seconds": 0})
	t.bakriAndBagh[1].Do(boxtest.Command{"type": "pick", "side": "bagh"})
	t.gameID = t.bakriAndBagh[0].Snapshot().Game.ID
	return t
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
