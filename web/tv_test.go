package web_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// sideGames starts side games between people with the longest of names, and returns everyone by their id.
func (s served) sideGames(games int) (map[string]*boxtest.Phone, []view.Pairing) {
	phones := map[string]*boxtest.Phone{}
	for i := range 2 * games {
		phone := s.join(fmt.Sprint(strings.Repeat("श्री", 5), i))
		phone.Do(command{"type": "playNow"})
		phones[phone.Snapshot().You] = phone
	}
	return phones, s.stranger().Join("HOME", "Asha").Snapshot().Boards
}

func TestASideMoveCostsATVUnderAKilobyte(t *testing.T) {
	s := serve(t)
	phones, boards := s.sideGames(3)
	expect(t, "side games", len(boards), 3)
	for i, path := range []string{"/api/tv/events?scene=1", "/api/tv/events?scene=1&room=home", "/api/tv/events"} {
		stream, err := s.stranger().Open(path)
		check(t, err)
		event := "scene"
		if !strings.Contains(path, event) {
			event = "board"
		}
		opened := stream.Until("the boards", func(boxtest.Snapshot) bool { return strings.Contains(fmt.Sprint(stream.Events(event)), boards[2].ID) })
		before := len(stream.Events(event))

		// The first board is the large one, and the others are small.
		var board view.Board
		bagh, bakri := phones[boards[i].Bagh], phones[boards[i].Bakri]
		check(t, bakri.Get(bakri.RoomPath("/boards/"+boards[i].ID), &board))
		for ply, text := range strings.Fields("b1 a1xc1 d1 e5-e4") {
			move, err := engine.ParseMove(text)
			check(t, err)
			[]*boxtest.Phone{bakri, bagh}[ply%2].Do(boxtest.Move(board.Game.ID, ply, move))
			latest := stream.Until(text, func(boxtest.Snapshot) bool {
				return strings.Contains(fmt.Sprint(stream.Events(event)[before:]), `"last":"`+text+`"`)
			})
			expect(t, "the snapshot's version", latest.Version, opened.Version)
		}
		for _, sent := range stream.Events(event)[before:] {
			if size := len("event: scene\ndata: \n\n" + sent); size >= 1000 {
				t.Errorf("%s sent %d bytes: %s", path, size, sent)
			}
			t.Log(path, len(sent))
		}
		expect(t, "other events", len(stream.Events("scene"))+len(stream.Events("board")), len(stream.Events(event)))
	}
}

func TestTheSceneComesWholeAtFirstAndHoldsNoSecret(t *testing.T) {
	s := serve(t)
	s.UpdateSite(func(site *view.Site) {
		site.Code, site.Hotspot = &view.OwnerCode{Digits: "123456789012"}, &view.Hotspot{SSID: "Mandli", Password: "kite-mango"}
	})
	s.sideGames(2)
	stream, err := s.stranger().Open("/api/tv/events?scene=1")
	check(t, err)
	stream.Until("a scene", func(boxtest.Snapshot) bool { return len(stream.Events("scene")) > 0 })

	var first struct{ Scene scene.Scene }
	sent := stream.Events("scene")[0]
	check(t, json.Unmarshal([]byte(sent), &first))
	if first.Scene.Game == nil || len(first.Scene.Small) != 1 || strings.Contains(sent, "9012") || strings.Contains(sent, "kite") {
		t.Errorf("the first scene is %s", sent)
	}
	_, err = s.stranger().Open("/api/tv/events?scene=1&room=ZZZZ")
	expect(t, "a room that is not there", codeOf(t, err), "no_room")
}

func TestAKeyReachesOneScreenAndChangesNoRoom(t *testing.T) {
	s := serve(t)
	asha, page := s.join("Asha"), s.stranger()
	stream, err := page.Open("/api/tv/events?scene=1&screen=mine")
	check(t, err)
	stream.Until("a scene", func(boxtest.Snapshot) bool { return len(stream.Events("scene")) > 0 })
	version := asha.Snapshot().Version
	press := func(screen, key string) error {
		return page.Post("/api/tv/keys", command{"screen": screen, "key": key}, nil)
	}
	for _, bad := range [][2]string{{"mine", "power"}, {"mine", ""}, {"theirs", "left"}, {"", "left"}} {
		expect(t, fmt.Sprint(bad), codeOf(t, press(bad[0], bad[1])), "bad_request")
	}
	check(t, press("mine", "left"))
	stream.Until("browsing", func(boxtest.Snapshot) bool {
		return strings.Contains(fmt.Sprint(stream.Events("scene")), `"browsing":true`)
	})
	expect(t, "the room's version", asha.Snapshot().Version, version)
}
