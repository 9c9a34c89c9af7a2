package web

import (
	"errors"
	"net/http"
	"testing"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// FuzzCommand sends any bytes from a seated host. Whatever they are, the answer
// is a 4xx or a room that can be saved and restored.
func FuzzCommand(f *testing.F) {
	asha, bina := party.Visitor{Phone: "a"}, party.Visitor{Phone: "b"}
	everyone, _ := people.Decode(map[string][]byte{
		"asha": []byte(`{"id":"asha","name":"Asha","phones":[{"id":"a"}]}`),
		"bina": []byte(`{"id":"bina","name":"Bina","phones":[{"id":"b"}]}`),
	})
	playing := party.New("FUZZ", 1, everyone)
	env := func() party.Env {
		return party.Env{Times: party.RuleTimes(), People: playing.People(), Elsewhere: boxtest.NoOtherRooms{}}
	}
	from := func(v party.Visitor, c view.Command) party.Command { return party.Command{Command: c, By: v} }
	for _, input := range []party.Input{
		party.Arrive{Visitor: asha}, party.Arrive{Visitor: bina},
		from(asha, view.Command{Type: "queue"}), from(bina, view.Command{Type: "queue"}), from(bina, view.Command{Type: "pick", Side: "bagh"}),
	} {
		var err error
		if playing, _, err = playing.Step(env(), input); err != nil {
			f.Fatal(err)
		}
	}
	game := playing.View(0).Game
	boxtest.SeedFuzz(f,
		`{"id":"1","type":"move","game":"`+game.ID+`","ply":0,"move":"c3"}`,
		`{"id":2,"type":"remove","player":"`+game.Bagh+`"}`,
		`{"type":"addGuest","name":"दादी"}`, `{"type":"clock","seconds":60}`, `{"type":"mute","on":true,"as":[[]]}`,
	)
	f.Fuzz(func(t *testing.T, body string) {
		_, command, err := parseCommand([]byte(body))
		after := playing
		if err == nil {
			command.By = asha
			after, _, err = playing.Step(env(), command)
		}
		if err != nil && (problemOf(err).status >= http.StatusInternalServerError || errors.Is(err, refusal.NoName)) {
			t.Fatalf("%q: %v", body, err)
		}
		table, roster, err := after.Encode(nil)
		if err == nil {
			_, err = party.Decode(saved.Room{Code: "FUZZ", Table: table, Roster: roster}, 1, after.People())
		}
		if err != nil {
			t.Fatalf("%q: %v", body, err)
		}
	})
}
