package scene_test

import (
	"strings"
	"testing"

	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
)

// remarks shows a game move by move, and returns the code of the remark after each, by ply.
func remarks(t *testing.T, game string) []string {
	t.Helper()
	v, moves, codes := newTV(t, sample.Playing("")), strings.Fields(game), []string{""}
	for n := range moves {
		room := sample.Playing(strings.Join(moves[:n+1], " "))
		room.Streak = 0
		detail, code := v.see(room).Detail, ""
		if v.read(detail) != "" {
			code = strings.TrimPrefix(detail.Code, "tv.remark.")
		}
		codes = append(codes, code)
	}
	return codes
}

func TestEachCaptureIsToldInOtherWords(t *testing.T) {
	codes := remarks(t, "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 c3 a1-a2")
	for ply := 2; ply <= 6; ply += 2 {
		if !strings.HasPrefix(codes[ply], "capture") || codes[ply+1] != codes[ply] || codes[ply] == codes[ply-1] {
			t.Errorf("round ply %d the remarks are %q", ply, codes[ply-1:ply+2])
		}
	}
	expect(t, "at the fourth", codes[8], "fourGoats")
	expect(t, "a turn later", codes[10], "")
}

func TestTrapsAndTheLastGoatAreTold(t *testing.T) {
	codes := remarks(t, "b1 e5-e4 c1 e4-e5 a2 e5-d5 a3 d5-e5 b2 e5-e4 c3")
	expect(t, "before the trap closes", strings.Join(codes[:11], ""), "")
	expect(t, "as it closes", strings.HasPrefix(codes[11], "trap"), true)

	codes = remarks(t, `a3 a1-b1 a1 e1-e2 e1 e5-d5 c4 a5-b5 c5 e2-e3 e2 e3-d3 d4 b5-a5 b5 d3-e3 a4 d5xd3 e5 e3-e4
		e3 d3-d4 d5 d4xb4 a2 b4-c4 d4 a5-b4 a5 b4-b3 b2 b3-b4 b3 b4-c3 b4 c3-d3 c2 d3-c3 c1`)
	expect(t, "at the twentieth goat", strings.HasPrefix(codes[39], "lastGoat"), true)
}

func TestAWarningComesBeforeARemark(t *testing.T) {
	v, room := newTV(t, sample.Playing("b1")), sample.Playing("b1 a1xc1")
	room.Game.LastByBox = true
	expect(t, "detail", v.see(room).Detail.Code, "tv.byBox")
}

func TestAGameOpensWithItsStreakOrRivalry(t *testing.T) {
	room := sample.Playing("")
	v := newTV(t, room)
	expect(t, "a streak", v.read(v.after(0).Detail), "Asha has won 3 in a row. One more?")
	room.Streak = 1
	for wins, want := range map[[2]int]string{{1, 1}: "", {7, 0}: "These two again! Game number 8"} {
		v.SeeRecords(&view.Records{HeadToHead: []view.Rivalry{
			{Players: [2]view.Person{{ID: "p0"}, {ID: "p2"}}, Wins: [2]int{9, 9}},
			{Players: [2]view.Person{{ID: "p1"}, {ID: "p0"}}, Wins: wins},
		}})
		expect(t, "rivals", v.read(v.see(room).Detail), want)
	}
}

func TestAWinIsPraisedForWhatItIs(t *testing.T) {
	const threeShutIn = "TGGGT/GG.GG/G.G.G/GG.GG/TGG.T g 0 4"
	won := func(side string, reason view.Reason) *view.Result {
		return &view.Result{Winner: side, Reason: reason, Points: view.BySide[int]{Bagh: 15, Bakri: 20}}
	}
	struck := won("bagh", view.ByResigning)
	struck.Struck = true
	for _, c := range []struct {
		position     string
		result       *view.Result
		wins, streak int
		want         string
	}{
		{threeShutIn, won("bagh", view.ByResigning), 1, 1, "A first win for Asha. Shabash!"},
		{threeShutIn, struck, 1, 1, "Play again from your phone"},
		{threeShutIn, won("bagh", view.ByResigning), 2, 1, "Play again from your phone"},
		{threeShutIn, won("bagh", view.ByResigning), 5, 3, "3 in a row for Asha!"},
		{threeShutIn, won("bagh", view.ByCaptures), 2, 1, "What a comeback by Asha!"},
		{threeShutIn, won("bakri", view.ByTrapping), 2, 1, "What a comeback by दादी!"},
	} {
		room := sample.At(c.position)
		room.Streak = c.streak
		v := newTV(t, room)
		v.SeeRecords(nil)
		v.see(ended(room, c.result))
		expect(t, "wants the new records", v.WantsRecords(), true)
		v.SeeRecords(&view.Records{AllTime: []view.Standing{{Person: view.Person{ID: "p0"}, Wins: view.BySide[int]{Bagh: c.wins}}}})
		expect(t, "news", v.read(v.after(0).News), c.want)
	}
}

func TestNoPraiseIsHeardTwiceRunning(t *testing.T) {
	for kind, set := range map[string]func(room *view.Room, result *view.Result) (wins int){
		"firstWin":  func(*view.Room, *view.Result) int { return 1 },
		"littleWin": func(room *view.Room, _ *view.Result) int { room.Players[0].Little = true; return 1 },
		"comeback":  func(_ *view.Room, result *view.Result) int { result.Reason = view.ByCaptures; return 2 },
		"streak":    func(room *view.Room, result *view.Result) int { room.Streak = 2 + result.Number; return 9 },
	} {
		heard := map[string]bool{}
		for number := 1; number <= 3; number++ {
			room, result := sample.At("TGGGT/GG.GG/G.G.G/GG.GG/TGG.T g 0 4"), baghWins()
			result.Number = number
			wins := set(room, result)
			v := newTV(t, room)
			v.see(ended(room, result))
			v.SeeRecords(&view.Records{AllTime: []view.Standing{{Person: view.Person{ID: "p0"}, Wins: view.BySide[int]{Bagh: wins}}}})
			news := v.after(0).News
			expect(t, news.Code+" is a "+kind, strings.Contains(news.Code, kind), true)
			heard[v.read(news)] = true
		}
		expect(t, "wordings of "+kind, len(heard), 3)
	}
}
