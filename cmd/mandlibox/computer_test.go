package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func TestRoomsOfferTheLevelsThatTheComputerPlays(t *testing.T) {
	if !slices.EqualFunc(view.Levels(), bot.Levels(), func(offered string, played bot.Level) bool { return offered == string(played) }) {
		t.Errorf("rooms offer %v, and the computer plays %v", view.Levels(), bot.Levels())
	}
}

func TestTheProgramPlaysAndReviews(t *testing.T) {
	program := boxtest.Build(t)
	const a1, b1, c1 = 0, 1, 2
	feed, there, back := engine.Place(b1), engine.Jump(a1, c1), engine.Jump(c1, a1)
	quick := []engine.Move{feed, there, feed, back, feed, there, feed, back, feed, there}

	t.Run("engine commands", func(t *testing.T) {
		const captureWins = "TG..T/...../...../...../T...T t 15 4\n"
		for _, c := range []struct{ args, in, want string }{
			{"moves", "GG.GG/G.TGT/G...G/G.TGG/GTGGG t 2 3\n", "b1-b2 c2-b2 c2-c3 c4-b4 c4-c3 c4-c5\n"},
			{"perft 4", engine.Start().String(), "68204\n"},
			{"best --time 200ms", captureWins, "a5xc5\n"},
			{"replay -", "1. G53", "T...T/...../...../...../T.G.T t 19 0\nresult: unfinished\n"},
		} {
			command := exec.Command(program, strings.Fields("engine "+c.args)...)
			command.Stdin = strings.NewReader(c.in)
			if got, err := command.CombinedOutput(); string(got) != c.want || err != nil {
				t.Errorf("engine %s: %q, %v; want %q", c.args, got, err, c.want)
			}
		}
	})

	t.Run("review", func(t *testing.T) {
		box := boxtest.Start(t, program)
		bagh, bakri := boxtest.Join(t, box.URL, "Bagh"), boxtest.Join(t, box.URL, "Bakri")
		boxtest.StartGame(bagh, bakri)
		boxtest.Play(bagh, bakri, quick)
		var review view.Review
		if err := bakri.Get(bakri.RoomPath("/games/1/review"), &review); err != nil {
			t.Fatal(err)
		}
		if turn := review.Turn; len(review.Graph) != 11 || review.Graph[10] != (view.Value{Score: 100, Exact: true}) ||
			turn == nil || turn.Side != "bakri" || turn.Played != feed || !turn.Certain {
			t.Errorf("%+v, turning at %+v", review.Graph, turn)
		}
	})

	t.Run("review of a won game that was given up", func(t *testing.T) {
		box := boxtest.Start(t, program)
		bagh, bakri := boxtest.Join(t, box.URL, "Bagh"), boxtest.Join(t, box.URL, "Bakri")
		id := boxtest.StartGame(bagh, bakri).ID
		boxtest.Play(bagh, bakri, quick[:8])
		bagh.Do(boxtest.Command{"type": "resign", "game": id})
		var review view.Review
		if err := bakri.Get(bakri.RoomPath("/games/1/review"), &review); err != nil {
			t.Fatal(err)
		}
		want := view.Forgone{Side: "bagh", Standing: "won", Reason: view.ByResigning, Certain: true}
		if review.Turn != nil || review.Forgone == nil || *review.Forgone != want {
			t.Errorf("turning at %+v, forgone %+v", review.Turn, review.Forgone)
		}
	})

	t.Run("the Ustaad opens on the middle of an edge", func(t *testing.T) {
		phone := boxtest.Join(t, boxtest.Start(t, program).URL, "Bagh")
		phone.Do(boxtest.Command{"type": "computer", "level": "ustaad", "side": "bagh"})
		game := phone.Until("its move", func(s boxtest.Snapshot) bool { return s.Game != nil && s.Game.Ply == 1 }).Game
		if !slices.Contains([]string{"c1", "a3", "e3", "c5"}, game.Last.String()) {
			t.Errorf("it opened with %v", game.Last)
		}
	})
}
