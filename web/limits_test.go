package web_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// untilRefused repeats something until it is refused, and returns how often it went through.
func untilRefused(t *testing.T, want string, try func(int) error) int {
	t.Helper()
	const most = 5000
	for i := range most {
		if codeOf(t, try(i)) == want {
			return i
		}
	}
	t.Fatalf("no %s in %d tries", want, most)
	return most
}

func TestOnePhoneCannotUseUpWhatTheOthersNeed(t *testing.T) {
	send := func(c command) func(*boxtest.Phone, int) error {
		return func(p *boxtest.Phone, _ int) error { _, err := p.Try(c); return err }
	}
	for name, c := range map[string]struct {
		atLeast int
		refusal string
		try     func(*boxtest.Phone, int) error
	}{
		"reactions":     {10, "too_fast", send(command{"type": "react", "kind": "wah"})},
		"commands":      {100, "too_fast", send(command{"type": "unqueue"})},
		"refused moves": {100, "too_fast", send(command{"type": "move"})},
		"rooms":         {25, "too_fast", func(p *boxtest.Phone, _ int) error { return p.Post("/api/rooms", struct{}{}, nil) }},
		"guesses":       {30, "too_fast", func(p *boxtest.Phone, i int) error { return p.Get(fmt.Sprint("/api/rooms/A", i), nil) }},
		"TV keys":       {100, "too_fast", func(p *boxtest.Phone, _ int) error { return p.Post("/api/tv/keys", command{"key": "up"}, nil) }},
		"names": {19, "too_fast", func(p *boxtest.Phone, i int) error {
			return p.Post("/api/me", map[string]string{"name": fmt.Sprint(i)}, nil)
		}},
		"streams":    {7, "too_many_streams", func(p *boxtest.Phone, _ int) error { _, err := p.Open(p.RoomPath("/events")); return err }},
		"TV streams": {63, "too_many_streams", func(p *boxtest.Phone, _ int) error { _, err := p.Open("/api/tv/events"); return err }},
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t)
			cousin := boxtest.NewPhone(t, s.url, dialFrom(t, "127.0.0.2")).Join("HOME", "Bunty")
			if allowed := untilRefused(t, c.refusal, func(i int) error { return c.try(cousin, i) }); allowed < c.atLeast {
				t.Errorf("only %d went through, want %d", allowed, c.atLeast)
			}
			dadi := boxtest.NewPhone(t, s.url, dialFrom(t, "127.0.0.3")).Join("HOME", "Dadi")
			expect(t, "Dadi is refused too", codeOf(t, c.try(dadi, 0)) == c.refusal, false)
		})
	}
}

func TestNewCookiesBuyNoMoreReactions(t *testing.T) {
	s := serve(t)
	var cousin *boxtest.Phone
	untilRefused(t, "too_fast", func(i int) error {
		if i%10 == 0 {
			cousin = boxtest.NewPhone(t, s.url, dialFrom(t, "127.0.0.2")).Join("HOME", fmt.Sprint("Bunty ", i))
			cousin.Close()
		}
		_, err := cousin.Try(command{"type": "react", "kind": "wah"})
		return err
	})
}

func TestAGuesserLearnsNothingButKeepsTheirOwnRooms(t *testing.T) {
	s := serve(t)
	cousin := s.stranger()
	secret := s.stranger().NewRoom()
	cousin.Join(cousin.NewRoom(), "Bunty")
	untilRefused(t, "too_fast", func(i int) error {
		_ = cousin.Get(fmt.Sprint("/api/rooms/A", i), nil)
		return cousin.Get("/api/rooms/"+secret, nil)
	})
	expect(t, "the home room", fetch(t, cousin, http.MethodGet, "/r/HOME", "").status, http.StatusOK)
	cousin.Do(command{"type": "queue"})
}

func TestConnectionsPastTheLimitAreClosed(t *testing.T) {
	s := serve(t)
	dial := dialFrom(t, "127.0.0.2")
	for range 256 {
		conn, err := dial(t.Context(), "tcp", s.url[len("http://"):])
		check(t, err)
		defer conn.Close()
	}
	expect(t, "the box answers the hoarder", boxtest.Ready(boxtest.NewPhone(t, s.url, dial).Client, s.url), false)
	s.join("Dadi")
}
