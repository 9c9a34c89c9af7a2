package scene_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/assets"
	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// tv is a director with a clock, which reads its phrases in English.
type tv struct {
	scene.Director
	t     *testing.T
	words assets.Words
	now   time.Time
	site  view.Site
}

func newTV(t *testing.T, room *view.Room, boards ...*view.Board) *tv {
	t.Helper()
	words, err := assets.LoadNamedWords("en", "tv", "show", "lesson")
	if err != nil {
		t.Fatal(err)
	}
	v := &tv{t: t, words: words, now: time.Unix(0, 0), site: sample.Site()}
	v.see(room, boards...)
	return v
}

func (v *tv) see(room *view.Room, boards ...*view.Board) *scene.Scene {
	copied := *room
	v.See(v.now, v.site, &copied)
	for _, board := range boards {
		v.SeeBoard(v.now, board)
	}
	return v.after(0)
}

func (v *tv) after(d time.Duration) *scene.Scene {
	v.now = v.now.Add(d)
	s, _ := v.Scene(v.now)
	return s
}

func (v *tv) read(phrase *scene.Phrase) string {
	switch {
	case phrase == nil:
		return ""
	case phrase.Clock != nil:
		return fmt.Sprint(phrase.Clock.LeftMS / 1000)
	case phrase.Code == "":
		return phrase.Text
	}
	if v.words[phrase.Code] == "" {
		v.t.Errorf("%s has no words", phrase.Code)
	}
	var pairs []any
	for name, value := range phrase.With {
		pairs = append(pairs, name, v.read(&value))
	}
	return v.words.Say(phrase.Code, pairs...)
}

func (v *tv) trouble() string {
	if trouble := v.after(0).Trouble; trouble != nil {
		return trouble.Words.Code
	}
	return ""
}

// picture is "lobby", "moment", "poster", "review", or the id of the game or exhibit that is large.
func picture(s *scene.Scene) string {
	switch {
	case s.Lobby != nil:
		return "lobby"
	case s.Moment != nil:
		return "moment"
	case s.Poster != nil:
		return "poster"
	case s.Board() != nil:
		return s.Board().Game
	}
	return "review"
}

func smalls(s *scene.Scene) string {
	var ids []string
	for _, small := range s.Small {
		ids = append(ids, small.ID)
	}
	return strings.Join(ids, " ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func baghWins() *view.Result {
	return &view.Result{Winner: "bagh", Reason: view.ByResigning, Points: view.BySide[int]{Bagh: 15, Bakri: 2}}
}

// ended is the room once its main game has this result.
func ended(room *view.Room, result *view.Result) *view.Room {
	over, game := *room, *room.Game
	game.Result = result
	over.Phase, over.Game, over.Queue, over.Clock = view.Ended, &game, nil, sample.Clock(8*time.Second, 8*time.Second)
	return &over
}

// endSide gives a side board its result, and moves it to the room's other boards.
func endSide(room *view.Room, board *view.Board, result *view.Result) {
	i := slices.IndexFunc(room.Boards, func(pairing view.Pairing) bool { return pairing.ID == board.ID })
	pairing := room.Boards[i]
	pairing.Ended, board.Game.Result = true, result
	room.Boards, room.OtherBoards = slices.Delete(slices.Clone(room.Boards), i, i+1), append(room.OtherBoards, pairing)
}

func TestAResultGivesWayToTheLobby(t *testing.T) {
	room := sample.Playing(sample.Opening)
	v := newTV(t, room)
	s := v.see(ended(room, baghWins()))
	expect(t, "headline", v.read(&s.Title)+" "+v.read(s.Detail), "Asha wins! दादी gave up")
	expect(t, "earned", s.Game.Seats.Bagh.Earned, 15)
	expect(t, "after 29 s", picture(v.after(29*time.Second)), "g1")
	s = v.after(time.Second)
	expect(t, "after 30 s", picture(s), "lobby")
	expect(t, "the lobby's headline", v.read(&s.Title)+" "+v.read(s.News), "Asha wins! Play again from your phone")

	late := ended(room, baghWins())
	late.Clock.LeftMS = 3000
	v = newTV(t, late)
	expect(t, "a TV that came 5 s late, after 24 s", picture(v.after(24*time.Second)), "g1")
	expect(t, "and after 25 s", picture(v.after(time.Second)), "lobby")
	late.Clock = nil
	expect(t, "a TV that came much later", picture(newTV(t, late).after(0)), "lobby")
}

func TestTheDrawIsCountedFromThirtyMovesBefore(t *testing.T) {
	for quiet, want := range map[int]string{89: "", 90: "Moves left until a draw: 30", 119: "Moves left until a draw: 1"} {
		room := sample.Playing(sample.Opening)
		room.Game.QuietMoves = quiet
		v := newTV(t, room)
		expect(t, fmt.Sprint(quiet, " quiet moves"), v.read(v.after(0).Detail), want)
	}
}

func TestTwoTVsTurnTheirPagesTogether(t *testing.T) {
	room := sample.Playing(sample.Opening)
	sample.Crowd(room)
	room.Players = room.Players[:17]
	early, late := newTV(t, room), newTV(t, sample.Empty())
	late.after(3 * time.Second)
	late.Director = scene.Director{}
	late.see(room)
	early.after(3 * time.Second)

	seen := map[string]bool{}
	for second := 4; second < 50; second++ {
		a, b := early.after(time.Second).Standings, late.after(time.Second).Standings
		if want := (scene.Page{Number: second / 8 % 3, Of: 3}); a.Page != want || b.Page != want || len(a.Rows) < 5 {
			t.Fatalf("at %d s: %v and %v with %d rows, want %v", second, a.Page, b.Page, len(a.Rows), want)
		}
		for _, row := range a.Rows {
			seen[row.Who.ID] = true
		}
	}
	expect(t, "people shown", len(seen), 17)
}

func TestAResultShowsTheWinnersPage(t *testing.T) {
	for i := range 17 {
		room := sample.Playing(sample.Opening)
		sample.Crowd(room)
		room.Players, room.Holder = room.Players[:17], fmt.Sprint("p", i)
		rows := newTV(t, room).see(ended(room, baghWins())).Standings.Rows
		if !slices.ContainsFunc(rows, func(row scene.Row) bool { return row.Who.ID == room.Holder }) {
			t.Errorf("%s is not on the page", room.Holder)
		}
	}
}

func TestBeforeAnyPointsTheLobbyShowsFaces(t *testing.T) {
	room := sample.Party()
	expect(t, "with points", newTV(t, room).after(0).Standings.Gallery, false)
	for i := range room.Players {
		room.Players[i].Points, room.Players[i].EveningPoints = 0, 0
	}
	standings := newTV(t, room).after(0).Standings
	expect(t, "with none", standings.Gallery, true)
	expect(t, "the first face", standings.Rows[0].Who.Face, room.Players[0].Face)
}

func TestAnIdleMainBoardLendsThePictureWithoutFlitting(t *testing.T) {
	room := sample.Party()
	boards := sample.SideGames(room, 3)
	v := newTV(t, room, boards...)
	s := v.after(0)
	expect(t, "at first", picture(s)+" / "+smalls(s), "g-b0 / b1 b2")
	expect(t, "news", v.read(s.News), "Asha is waiting for a challenger")
	expect(t, "after a move elsewhere", picture(v.see(room, sample.SideBoard(room.Boards[2], 18))), "g-b0")

	boards[0].Game.Pause = &view.Pause{Reason: view.PauseAgreed}
	expect(t, "once it pauses", picture(v.see(room, boards[0])), "g-b1")
	boards[0].Game.Pause = nil
	expect(t, "once it goes on", picture(v.see(room, boards[0])), "g-b1")

	endSide(room, boards[1], baghWins())
	s = v.see(room, boards[1])
	expect(t, "at its result", picture(s)+" "+v.read(&s.Title), "g-b1 Gurpreet wins!")
	room.OtherBoards = nil
	s = v.see(room)
	expect(t, "after its result", picture(s)+" / "+smalls(s), "g-b0 / b2")

	room.Phase, room.Challenger = view.Picking, "p1"
	s = v.see(room)
	expect(t, "at the main board's pick", picture(s)+" / "+smalls(s), "moment / b0 b2")
	room.Phase, room.Game = view.Playing, sample.Playing("").Game
	expect(t, "in its game", picture(v.see(room)), "g1")
	expect(t, "at its result", picture(v.see(ended(room, baghWins()))), "g1")
	expect(t, "10 s later", picture(v.after(10*time.Second)), "g-b0")
}

func TestPeopleComeBeforeTheComputer(t *testing.T) {
	room := sample.Party()
	computer := view.Pairing{ID: "c", Bagh: "p2", Bakri: view.ComputerID, Level: "gentle"}
	board := sample.SideBoard(computer, 4)
	room.OtherBoards, board.Game.Level = []view.Pairing{computer}, "gentle"
	v := newTV(t, room, board)
	expect(t, "alone", v.read(&v.after(0).Title), "Bholu’s turn")
	boards := sample.SideGames(room, 1)
	s := v.see(room, boards...)
	expect(t, "beside people", picture(s)+" / "+smalls(s), "g-b0 / c")
}

func TestASideResultKeepsItsPlaceAndIsTold(t *testing.T) {
	room := sample.Playing(sample.Opening)
	boards := sample.SideGames(room, 3)
	v := newTV(t, room, boards...)
	endSide(room, boards[0], baghWins())
	s := v.see(room, boards[0])
	expect(t, "order", smalls(s), "b0 b1 b2")
	expect(t, "told", v.read(s.Small[0].Label)+" "+v.read(s.News), "Rakesh wins! Rakesh beat नानाजी")

	endSide(room, boards[1], &view.Result{Winner: "bagh", Reason: view.ByResigning, Void: true})
	void := v.see(room, boards[1]).Small[1]
	if v.read(void.Label) != "No game" || void.Board.Won != nil || void.Seats.Bagh.Lit {
		t.Errorf("a game that did not count shows as %+v", void)
	}
	room.Code, room.Boards, room.OtherBoards = "K7PX", room.Boards[:1], nil
	expect(t, "in another room, before its boards come", smalls(v.see(room)), "")
}

func TestTwentyBoardsTakeTurns(t *testing.T) {
	room := sample.Playing(sample.Opening)
	boards := sample.SideGames(room, 20)
	v, seen := newTV(t, room, boards...), map[string]bool{}
	for range 3 {
		s := v.after(8 * time.Second)
		if len(s.Small) < 6 || len(s.Small) > 7 {
			t.Errorf("page %v has %d boards", s.SmallPage, len(s.Small))
		}
		for _, small := range s.Small {
			seen[small.ID] = true
		}
	}
	expect(t, "boards shown", len(seen), 20)
}

func TestAReviewIsAlwaysShown(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*view.Room)
		want   string
	}{
		"a game":      {func(*view.Room) {}, "g1"},
		"a pick":      {func(r *view.Room) { r.Phase, r.Game = view.Picking, nil }, "moment"},
		"a call":      {func(r *view.Room) { r.Phase, r.Game, r.Call = view.Waiting, nil, &view.Call{Player: "p4"} }, "moment"},
		"a result":    {func(r *view.Room) { r.Phase, r.Game.Result = view.Ended, baghWins() }, "review"},
		"a pause":     {func(r *view.Room) { r.Game.Pause = &view.Pause{Reason: view.PauseAgreed} }, "review"},
		"a side game": {func(r *view.Room) { r.Phase, r.Game = view.Waiting, nil }, "review"},
	} {
		room := sample.Playing(sample.Opening)
		boards := sample.SideGames(room, 2)
		room.Review, room.Saved = &view.ShownReview{Name: "Asha"}, false
		c.change(room)
		if s := newTV(t, room, boards...).after(0); s.Review == nil || picture(s) != c.want || len(s.Small) != 2 {
			t.Errorf("during %s the picture is %s, with the review %v and %d small boards", name, picture(s), s.Review, len(s.Small))
		}
	}
}

func TestAGameThatNobodyIsAtShowsTheWayIn(t *testing.T) {
	room := sample.Playing(sample.Opening)
	room.Game.Pause = &view.Pause{Reason: view.PauseRestart}
	v := newTV(t, room)
	expect(t, "with people here", picture(v.after(0)), "g1")
	for i := range room.Players {
		room.Players[i].Present = false
	}
	s := v.see(room)
	expect(t, "with nobody", picture(s)+": "+v.read(s.Detail), "lobby: Waiting for Asha and दादी")
}

func TestAComputerGameHoldsThePictureOnlyWhileItsPlayerIsHere(t *testing.T) {
	room := sample.Playing(sample.Opening)
	room.Game.Level, room.Game.Bakri = "gentle", view.ComputerID
	v := newTV(t, room)
	expect(t, "with her here", picture(v.after(0)), "g1")
	room.Players[0].Present = false
	s := v.see(room)
	expect(t, "once she locks her phone", picture(s)+": "+v.read(&s.Title), "lobby: Bagh Bakri")
}

func TestClocksAreReadAtTheScenesMoment(t *testing.T) {
	room := sample.Playing(sample.Opening)
	room.Players[1].Present, room.Players[1].Hold = false, sample.Clock(42*time.Second, time.Minute)
	v := newTV(t, room)
	s := v.after(5 * time.Second)
	expect(t, "the move", s.Game.Clock.LeftMS, 13_000)
	expect(t, "the held seat", v.read(s.Game.Seats.Bakri.Note), "Away. Seat kept 37 s")
}

func TestAdviceHasOneNameForEachPointAndLastsOneMove(t *testing.T) {
	room := sample.Playing(sample.Opening + " a1")
	v := newTV(t, room)
	for _, advice := range [][2]string{{"Kabir", "b4-a4"}, {"Kabir", "b4-c3"}, {"Meera", "b4-c3"}, {"Dev", "d3-c3"}, {"Zoya", "d3-d4"}} {
		v.Hear(v.now, view.Advice{Player: advice[0], Name: advice[0], Game: "g1", Ply: room.Game.Ply, Move: sample.Move(advice[1])})
	}
	expect(t, "arrows", fmt.Sprint(v.after(0).Game.Arrows), "[{b4-c3 Kabir 2 false 0} {d3-c3  0 false 0} {d3-d4 Zoya 0 false 0}]")
	expect(t, "after the move", len(v.see(sample.Playing(sample.Opening+" a1 b4-c4")).Game.Arrows), 0)
}

func TestTroubleComesAndGoes(t *testing.T) {
	v := newTV(t, sample.Empty())
	v.after(2*time.Minute - time.Second)
	expect(t, "soon after the start", v.trouble(), "")
	v.after(time.Second)
	expect(t, "with nobody for two minutes", v.trouble(), "tv.lonely")
	v.Visited(v.now)
	expect(t, "with a phone in another room", v.trouble(), "")

	for _, v.site.URL = range []string{"", sample.Site().URL} {
		v.see(sample.Party())
	}
	expect(t, "back on the same address", v.trouble(), "")
	v.site.URL = "http://192.168.1.77"
	v.see(sample.Party())
	expect(t, "on another address", v.trouble(), "tv.newAddress")
	v.after(3 * time.Minute)
	expect(t, "later", v.trouble(), "")
	v.see(sample.Empty())
	expect(t, "just after everyone has left", v.trouble(), "")

	v.site.Stick = "full"
	expect(t, "a full stick", v.read(&v.see(sample.Party()).Trouble.Words), "The pen drive for backups is full.")
	expect(t, "and in a game", v.see(sample.Playing("")).Trouble, nil)

	v.site = sample.Hotspot()
	v.site.Hotspot.Unreached = "Guest"
	expect(t, "on the hotspot", strings.Contains(v.read(&v.see(sample.Empty()).Trouble.Words), "“Guest”"), true)

	v.site.Hotspot = &view.Hotspot{NotJoined: "Ghar"}
	v.see(sample.Empty())
	expect(t, "after a failure to join", v.trouble(), "tv.notJoined")
	v.site.Hotspot.WrongPassword = true
	v.see(sample.Empty())
	expect(t, "with a wrong password", v.trouble(), "tv.wrongPassword")
	v.site.Hotspot.Phones = 1
	v.see(sample.Empty())
	expect(t, "once a phone is back", v.trouble(), "")
}

func TestARuinedCardIsToldEvenOverAGame(t *testing.T) {
	room := sample.Playing(sample.Opening)
	v := newTV(t, room)
	v.site.CardRuined = true
	v.see(room)
	v.after(time.Hour)
	expect(t, "an hour on", v.trouble(), "tv.cardRuined")
}

func TestTwoTroublesTakeTurns(t *testing.T) {
	room := sample.Party()
	v := newTV(t, room)
	room.Saved, v.site.Recovered = false, view.RecoveredEmpty
	v.see(room)
	expect(t, "at first", v.trouble(), "tv.notSaved")
	v.after(10 * time.Second)
	expect(t, "next", v.trouble(), "tv.recovered.empty")
}

func TestASideGameKeepsTheScreenAwake(t *testing.T) {
	room := sample.Party()
	boards := sample.SideGames(room, 1)
	v := newTV(t, room, boards...)
	expect(t, "after 5 minutes", v.after(5*time.Minute).Rest, 1)
	expect(t, "after 7", v.after(2*time.Minute).Rest, 3)
	v.SeeBoard(v.now, boards[0])
	expect(t, "after a move", v.after(0).Rest, 0)
}

func TestOnlyThePictureIsHeard(t *testing.T) {
	v := newTV(t, sample.Playing(""))
	var heard []scene.Sound
	listen := func(s *scene.Scene) {
		if s.Cue.Number > len(heard) {
			heard = append(heard, s.Cue.Sound)
		}
	}
	var room *view.Room
	for _, moves := range []string{"b1", "b1", "b1 a1xc1", "b1 a1xc1 c3", "b1 a1xc1 c3 c1-b1"} {
		room = sample.Playing(moves)
		listen(v.see(room, sample.SideGames(room, 2)...))
	}
	listen(v.see(room, sample.SideBoard(room.Boards[0], 18)))
	room = ended(room, baghWins())
	listen(v.see(room))
	room.Call = &view.Call{Player: "p4"}
	listen(v.see(room))
	listen(v.see(room))
	expect(t, "sounds", fmt.Sprint(heard), "[bleat capture place step win called]")
}
