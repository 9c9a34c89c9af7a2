//go:build lab

// Package soak plays game after game on one box, and checks that nothing builds up.
package soak

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"net"
	"net/netip"
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/voice"
	"github.com/mandlibox/mandlibox/internal/voice/voicetest"
	"github.com/mandlibox/mandlibox/store"
	"github.com/mandlibox/mandlibox/web"
)

// heapSlack is for the visitors' names and points, and what the runtime and the maps keep at their high-water mark.
// Over 1,000 games it would show a leak of 2 KB a game.
const heapSlack = 2 << 20

// answersKept is for an open room's memory of its last 1,024 commands, which one game does not fill.
const answersKept = 64 << 10

func TestNothingBuildsUp(t *testing.T) {
	b, url := serve(t)
	begun := measure(t)
	// party weighs the box with its rooms still open, as a family's room always is, and then deletes them.
	party := func(name string, games int, heapLimit uint64) (open usage) {
		codes := make([]string, rooms)
		t.Run(name, func(t *testing.T) {
			var all sync.WaitGroup
			for i := range codes {
				all.Go(func() { t.Run(fmt.Sprint(i), func(t *testing.T) { codes[i] = evening(t, url, uint64(i), games) }) })
			}
			all.Wait()
		})
		open = settle(t, usage{begun.goroutines + rooms, begun.descriptors, heapLimit})
		for _, code := range codes {
			check(t, b.DeleteRoom(t.Context(), code))
		}
		return open
	}
	// The libraries fill their tables on first use, so the heap is compared with that after a game in each room.
	warm := party("warm-up", 1, math.MaxUint64)
	played := party("soak", gamesInRoom, warm.heap+heapSlack+rooms*answersKept)
	ended := settle(t, usage{begun.goroutines, begun.descriptors, warm.heap + heapSlack})
	t.Logf("at the start %+v; after %d games %+v; after %d games %+v; with the rooms deleted %+v", begun, rooms, warm, rooms*gamesInRoom, played, ended)
}

// evening plays games in a new room. For each a visitor comes, cheers, and goes, and two are on voice.
func evening(t *testing.T, url string, seed uint64, games int) (code string) {
	asha := boxtest.NewPhone(t, url, nil)
	asha.Join(asha.NewRoom(), "Asha").Do(boxtest.Command{"type": "mode", "mode": "door"})
	asha.Do(boxtest.Command{"type": "clock", "seconds": 0})
	bina := boxtest.NewPhone(t, url, nil).Join(asha.Code, "Bina")
	for game := range games {
		visitor := boxtest.NewPhone(t, url, nil).Join(asha.Code, fmt.Sprint("Visitor ", game))
		talker, listener := dial(t, visitor, "visitor"), dial(t, bina, "")
		talking, hush := context.WithCancel(t.Context())
		go talker.Talk(talking, voicetest.Normal)
		asha.Until("the visitor to be heard", func(boxtest.Snapshot) bool { return len(visitor.Events("speaking")) > 0 })
		hush()

		boxtest.StartGame(asha, bina)
		visitor.Do(boxtest.Command{"type": "react", "kind": "wah"})
		if boxtest.Play(asha, bina, boxtest.GameEndingBy(engine.FiveCaptured, seed+uint64(game))).Result == nil {
			t.Fatal("the game did not end")
		}
		check(t, asha.Get(asha.RoomPath("/records"), nil))
		check(t, talker.Close())
		check(t, listener.Close())
		visitor.Close()
		visitor.Client.CloseIdleConnections()
		bina.Connect()
	}
	if points := asha.Snapshot().Players[0].Points; points != 15*games {
		t.Errorf("Asha has %d points from %d wins", points, games)
	}
	return asha.Code
}

func dial(t *testing.T, phone *boxtest.Phone, talksAs string) *voicetest.Peer {
	peer, err := voicetest.Dial(t.Context(), voicetest.Options{Name: talksAs}, func(offer string) (string, error) {
		response, err := phone.Client.Post(phone.URL+phone.RoomPath("/voice"), "application/sdp", bytes.NewBufferString(offer))
		if err != nil {
			return "", err
		}
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		return string(answer), err
	})
	check(t, err)
	return peer
}

// serve runs the box in this process, where its goroutines and heap can be counted.
func serve(t *testing.T) (*box.Box, string) {
	opened, err := store.Open(t.TempDir())
	check(t, err)
	b, err := box.Open(box.Config{Store: opened})
	check(t, err)
	relay, err := voice.Listen(voice.Config{Addr: netip.MustParseAddrPort("127.0.0.1:0"), Speaking: b.Speaking, Listening: b.Listening})
	check(t, err)
	b.UseRelay(relay)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	stopped := make(chan error)
	go func() {
		stopped <- web.New(web.Config{Box: b, Voice: web.VoiceConfig{Relay: relay}}).Serve(t.Context(), listener, nil)
	}()
	t.Cleanup(func() {
		check(t, <-stopped)
		check(t, relay.Close())
		b.Close()
		check(t, opened.Close())
	})
	return b, "http://" + listener.Addr().String()
}

type usage struct {
	goroutines, descriptors int
	heap                    uint64
}

func measure(t *testing.T) usage {
	time.Sleep(200 * time.Millisecond)
	// The second collection empties the pools.
	runtime.GC()
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	descriptors, err := os.ReadDir("/proc/self/fd")
	check(t, err)
	return usage{runtime.NumGoroutine(), len(descriptors), memory.HeapAlloc}
}

// settle waits until the process uses no more than limit.
func settle(t *testing.T, limit usage) usage {
	t.Helper()
	for giveUp := time.Now().Add(boxtest.Patience); ; {
		now := measure(t)
		if now.goroutines <= limit.goroutines && now.descriptors <= limit.descriptors && now.heap <= limit.heap {
			return now
		}
		if time.Now().After(giveUp) {
			stacks := make([]byte, 16<<10)
			t.Fatalf("it stays at %+v, over %+v\n%s", now, limit, stacks[:runtime.Stack(stacks, true)])
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
