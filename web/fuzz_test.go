package web

import (
	"errors"
	"net/http"
	"testing"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// FuzzCommand sends any bytes from a seated host. Whatever they are, the answer
// is a 4xx or a room that can be saved and restored.
func FuzzCommand(f *testing.F) {
	asha, bina := room.Visitor{Browser: "a", Name: "Asha"}, room.Visitor{Browser: "b", Name: "Bina"}
	playing := room.New("FUZZ", 1)
	for _, input := range []room.Input{
		room.Arrive{Visitor: asha}, room.Arrive{Visitor: bina},
		room.Command{By: asha, Type: "queue"}, room.Command{By: bina, Type: "queue"}, room.Command{By: bina, Type: "pick", Side: "bagh"},
	} {
		var err error
		if playing, _, err = playing.Step(room.Env{}, input); err != nil {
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
			after, _, err = playing.Step(room.Env{}, command)
		}
		if err != nil && (problemOf(err).status >= http.StatusInternalServerError || errors.Is(err, refusal.NoName)) {
			t.Fatalf("%q: %v", body, err)
		}
		table, roster, err := after.Encode(nil)
		if err == nil {
			_, err = room.Decode(table, roster)
		}
		if err != nil {
			t.Fatalf("%q: %v", body, err)
		}
	})
}
