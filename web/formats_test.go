package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/gametext"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func TestAHeadStartIsInTheReplayAndTheFiles(t *testing.T) {
	s := serve(t)
	asha, bina := s.join("Asha"), s.join("Bina")
	asha.Do(command{"type": "queue"})
	bina.Do(command{"type": "queue"})
	asha.Do(command{"type": "headStart", "steps": 3})
	bina.Do(command{"type": "pick", "side": "bakri"})
	game := bina.Snapshot().Game
	bina.Do(boxtest.Move(game.ID, 0, game.Legal[0]))
	asha.Do(command{"type": "resign", "game": game.ID})

	var replay view.Replay
	check(t, asha.Get(asha.RoomPath("/games/1"), &replay))
	expect(t, "the replay's first board", replay.Boards[0].Position, game.HeadStart.Position)
	for _, style := range []string{"text", "pgn"} {
		read, _, err := gametext.Read(strings.NewReader(fetch(t, asha, http.MethodGet, asha.RoomPath("/games/1/"+style), "").body))
		check(t, err)
		expect(t, style, read.Position(), replay.Boards[1].Position)
	}
}

func TestATeamGameAndTheEndOfAnEvening(t *testing.T) {
	s := serve(t)
	phones := map[string]*boxtest.Phone{}
	asha := s.join("Asha")
	for _, phone := range []*boxtest.Phone{asha, s.join("Bina"), s.join("Chetan"), s.join("Dev")} {
		phones[phone.ID] = phone
	}
	asha.Do(command{"type": "startTeams"})
	room := asha.Snapshot()
	voter, mate, rival := phones[room.Teams.Bakri[0]], phones[room.Teams.Bakri[1]], phones[room.Teams.Bagh[0]]
	voter.Do(command{"type": "vote", "game": room.Game.ID, "ply": 0, "move": "c1"})
	mate.Until("her team's vote", func(s boxtest.Snapshot) bool { return len(s.Votes) == 1 })
	expect(t, "votes that the other team sees", len(rival.Until("the count", func(s boxtest.Snapshot) bool { return s.Teams != nil && s.Teams.Voted == 1 }).Votes), 0)
	for _, id := range room.Teams.Bagh {
		phones[id].Do(command{"type": "resign", "game": room.Game.ID})
	}

	asha.Do(command{"type": "endEvening"})
	finale := mate.Until("the finale", func(s boxtest.Snapshot) bool { return s.Finale != nil }).Finale
	var evening view.Evening
	check(t, asha.Get(asha.RoomPath("/evenings/1"), &evening))
	want := view.Award{Player: voter.ID, Name: finale.Standings[0].Name, Face: finale.Standings[0].Face, Kind: view.AwardChampion, Count: 20}
	expect(t, "awards", len(evening.Awards) == 1 && evening.Awards[0] == want, true)
	expect(t, "an evening to come", codeOf(t, asha.Get(asha.RoomPath("/evenings/3"), nil)), "not_found")
}
