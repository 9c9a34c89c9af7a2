//go:build lab && linux

package badwifi

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

func TestAVanishedPhoneIsNoticed(t *testing.T) {
	t.Parallel()
	const promised = 10 * time.Second
	h := newHouse(t)
	stays, goes := h.join(h.wired, "Asha"), h.join(h.wifi, "Ravi")
	boxtest.StartGame(goes, stays)

	// The worst moment is just after a heartbeat has been acknowledged: the box
	// sends nothing that could go unanswered until the next.
	beats := len(goes.Events("heartbeat"))
	goes.Until("a heartbeat", func(boxtest.Snapshot) bool { return len(goes.Events("heartbeat")) > beats })
	netns.Eventually(t, "its acknowledgement", func() bool { return len(unacknowledged(h)) == 0 })
	h.wifi.Link.Cut()
	cut := time.Now()

	stays.Until("the seat to be held", func(s boxtest.Snapshot) bool {
		player, _ := s.Player(goes.ID)
		return !player.Present && player.Hold != nil
	})
	boxtest.Promised(t, "noticed", time.Since(cut), promised)
}

// connections has ss's line for each of the box's connections to the Wi-Fi machine.
func connections(h house) []string {
	return slices.Collect(strings.Lines(h.box.Run("ss", "--no-header", "--numeric", "--tcp", "state", "established", "dst", h.wifi.Link.Addr().String())))
}

// unacknowledged names those of them that have data waiting, with how much.
func unacknowledged(h house) []string {
	var waiting []string
	for _, line := range connections(h) {
		if f := strings.Fields(line); f[1] != "0" {
			waiting = append(waiting, f[3]+" "+f[1])
		}
	}
	return waiting
}

func TestAClientThatNeverReadsSlowsNobody(t *testing.T) {
	t.Parallel()
	const deaf = 8
	h := newHouse(t)
	// With buffers this small, a few snapshots are enough to block the box's writes.
	h.box.Run("sh", "-c", "echo 4096 4096 4096 >/proc/sys/net/ipv4/tcp_wmem")
	h.wifi.Run("sh", "-c", "echo 4096 4096 4096 >/proc/sys/net/ipv4/tcp_rmem")
	bagh, bakri := h.join(h.wired, "Asha"), h.join(h.wired, "Ravi")
	boxtest.StartGame(bagh, bakri)
	moves, played := boxtest.GameEndingBy(engine.TigersStuck, 1), 0
	play := func() {
		if played == len(moves) {
			t.Fatal("the game ended before the writes had stayed blocked")
		}
		played++
		boxtest.Play(bagh, bakri, moves[:played])
		for _, phone := range []*boxtest.Phone{bagh, bakri} {
			phone.Until("the move", func(s boxtest.Snapshot) bool { return s.Game != nil && s.Game.Ply == played })
		}
	}

	// Once further moves add nothing to any queue, every write is blocked. On a
	// starved machine the box may drop a client first, and another takes its place.
	var jammed string
	for unchanged, open := 0, 0; unchanged < 10; {
		for ; open < deaf; open++ {
			openDeafStream(h)
		}
		play()
		waiting := unacknowledged(h)
		if now := fmt.Sprint(waiting); len(waiting) == deaf && now == jammed {
			unchanged++
		} else {
			jammed, unchanged, open = now, 0, len(connections(h))
		}
	}
	// Ten moves have reached both players while all were blocked and none had been dropped.
	took := netns.Eventually(t, "the box to drop them", func() bool { return len(unacknowledged(h)) == 0 })
	t.Logf("dropped %v later", took.Round(time.Millisecond))
	play()
}

func openDeafStream(h house) {
	h.t.Helper()
	conn, err := h.wifi.DialContext(h.t.Context(), "tcp", boxAddress+":80")
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _ = conn.Close() })
	if _, err := fmt.Fprintf(conn, "GET /api/rooms/HOME/events HTTP/1.1\r\nHost: %s\r\n\r\n", boxAddress); err != nil {
		h.t.Fatal(err)
	}
}
