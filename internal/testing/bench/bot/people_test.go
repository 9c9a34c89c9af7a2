//go:build bench && linux

package bot_test

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/voice/voicetest"
)

const talkers = 4

// pair is two people who play one long game after another.
type pair struct {
	b      *testing.B
	box    *boxtest.Box
	phones [2]*boxtest.Phone // by side
	game   string
	moves  []engine.Move
	ply    int
}

// move makes the next move, and returns how long the box took to save and acknowledge it.
func (p *pair) move() time.Duration {
	if p.ply == len(p.moves) {
		bagh := inNewRoom(p.b, p.box, "Bagh")
		bakri := boxtest.NewPhone(p.b, p.box.URL, nil).Join(bagh.Code, "Bakri")
		p.phones[engine.Bagh], p.phones[engine.Bakri] = bagh, bakri
		p.game, p.moves, p.ply = boxtest.StartGame(bagh, bakri).ID, boxtest.GameEndingBy(engine.NoCapture, 1), 0
	}
	start := time.Now()
	p.phones[p.ply%2].Do(boxtest.Move(p.game, p.ply, p.moves[p.ply]))
	p.ply++
	return time.Since(start)
}

// call is a room where everyone talks at once.
type call struct {
	mu     sync.Mutex // guards delays
	delays []time.Duration
}

func startCall(b *testing.B, box *boxtest.Box) *call {
	var c call
	host := inNewRoom(b, box, "Host")
	host.Do(boxtest.Command{"type": "mode", "mode": "door"})
	for i := range talkers {
		phone := boxtest.NewPhone(b, box.URL, nil).Join(host.Code, fmt.Sprint("Talker ", i))
		peer, err := voicetest.Dial(b.Context(), voicetest.Options{Name: strconv.Itoa(i), Stamped: true, OnPacket: c.hear}, offerFrom(phone))
		if err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { _ = peer.Close() })
		go peer.Talk(b.Context(), voicetest.Normal)
	}
	return &c
}

func offerFrom(phone *boxtest.Phone) func(offer string) (string, error) {
	return func(offer string) (string, error) {
		response, err := phone.Client.Post(phone.URL+phone.RoomPath("/voice"), "application/sdp", strings.NewReader(offer))
		if err != nil {
			return "", err
		}
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		if response.StatusCode != http.StatusOK {
			return "", fmt.Errorf("%s: %s", response.Status, answer)
		}
		return string(answer), err
	}
}

func (c *call) hear(packet voicetest.Packet) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.delays = append(c.delays, packet.Transit)
}

// takeDelays returns those of the packets heard since it was last called.
func (c *call) takeDelays() []time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	delays := c.delays
	c.delays = nil
	return delays
}
