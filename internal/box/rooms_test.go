package box_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestCodesForgiveCaseAndSpaces(t *testing.T) {
	inBubble(t, func(f *fixture) {
		code := f.newRoom()
		expect(f, "room", f.room(" "+strings.ToLower(code[:2])+" - "+code[2:]+"\u00a0").Code(), code)
		_, err := f.Room("NONE")
		expect[error](f, "an unknown code", err, refusal.NoRoom)
		f.reload()
		expect(f, "rooms after a restart", len(f.Rooms()), 2)
	})
}

func TestDeletingARoom(t *testing.T) {
	inBubble(t, func(f *fixture) {
		code := f.newRoom()
		asha := f.enter(code, "Asha")
		f.card.broken.Store(true)
		expect(f, "deleted with no card to save it on", f.DeleteRoom(f.Context(), code) == nil, false)
		f.card.broken.Store(false)
		asha.do(command{Type: "queue"})
		f.check(f.DeleteRoom(f.Context(), code))
		expect(f, "stream ended", asha.Take().Ended, true)

		_, bina := f.startGame(home)
		bina.do(command{Type: "resign"})
		f.check(f.DeleteRoom(f.Context(), home))
		f.reload()
		page, err := f.room(home).PastGames(f.Context(), 0)
		f.check(err)
		expect(f, "rooms, people and games left", [3]int{len(f.Rooms()), len(f.Everyone()), len(page.Games)}, [3]int{1, 0, 0})
	})
}

func TestAtTheLimitTheLongestUnusedEmptyRoomGoes(t *testing.T) {
	inBubble(t, func(f *fixture) {
		scored := f.newRoom()
		asha, bina := f.startGame(scored)
		bina.do(command{Type: "resign"})
		asha.Close()
		bina.Close()
		practised := f.newRoom()
		asha = f.enter(practised, "Asha")
		asha.do(command{Type: "computer", Level: "gentle", Side: "bakri"})
		asha.do(command{Type: "move", Move: "c1"})
		asha.Close()
		time.Sleep(time.Hour)
		young := f.newRoom()
		// A card that takes nothing makes the other rooms quickly.
		f.card.broken.Store(true)
		for range box.MaxRooms - 4 {
			f.room(f.newRoom()).Watch("")
		}
		f.card.broken.Store(false)
		time.Sleep(time.Minute)
		f.room(f.newRoom()).Watch("")
		_, err := f.Room(practised)
		expect[error](f, "the old room", err, refusal.NoRoom)
		expect(f, "the computer game that was in it", len(f.room(young).Frame().KeptGames(asha.visitor.Phone).Games), 1)

		var racers sync.WaitGroup
		for range 4 {
			racers.Go(func() {
				if _, err := f.NewRoom(); err != nil {
					t.Error("a creation that raced:", err)
				}
			})
		}
		racers.Wait()
		for _, room := range f.Rooms() {
			if room.Code != scored {
				f.room(room.Code).Watch("")
			}
		}
		_, err = f.NewRoom()
		expect[error](f, "one more", err, refusal.TooManyRooms)
		f.room(scored)
	})
}

func TestNoRoomIsSaidToBeMissingDuringARestore(t *testing.T) {
	inBubble(t, func(f *fixture) {
		code := f.newRoom()
		gate := make(chan struct{})
		go func() {
			_ = f.Reload(func() error {
				// The home room has to be saved again, so the start is held up with some rooms open.
				defer f.card.gate.Store(&gate)
				return f.card.Store.Save(saved.Change{Code: home, Delete: true})
			})
		}()
		synctest.Wait()
		for _, typed := range []string{code, "NONE"} {
			_, err := f.Room(typed)
			expect[error](f, "a room", err, refusal.Unavailable)
		}
		close(gate)
		synctest.Wait()
		f.room(code)
	})
}

func TestARoomThatHangsIsUnhealthy(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha := f.enter(home, "Asha")
		f.check(f.Healthy(f.Context()))
		gate := make(chan struct{})
		defer close(gate)
		f.card.gate.Store(&gate)
		go func() { _, _ = asha.try("", command{Type: "queue"}) }()
		synctest.Wait()
		ctx, cancel := context.WithTimeout(f.Context(), time.Second)
		defer cancel()
		expect(f, "timed out", errors.Is(f.Healthy(ctx), context.DeadlineExceeded), true)
	})
}
