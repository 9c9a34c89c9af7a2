package scene_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

func (v *tv) press(keys ...scene.Key) *scene.Scene {
	for _, key := range keys {
		v.Press(v.now, key)
		v.after(0)
	}
	return v.after(0)
}

func (v *tv) hints(s *scene.Scene) string {
	var all []string
	for _, hint := range s.Hints {
		all = append(all, fmt.Sprint(hint.Keys, v.read(&hint.Words)))
	}
	return strings.Join(all, " ")
}

// busy has a main game, two side games, two tables, a last game and a puzzle.
func busy(t *testing.T) (*tv, *view.Room) {
	room := sample.Playing(sample.Opening)
	room.Puzzle = sample.Puzzle(0)
	v := newTV(t, room, sample.SideGames(room, 2)...)
	v.SeeRecords(sample.Records(room))
	v.SeeLastGame(sample.Replay())
	return v, room
}

func TestTheRemoteGoesRoundEverythingAndHome(t *testing.T) {
	v, _ := busy(t)
	want := []string{"g-b0", "g-b1", "tv.pointsTonight", "show.allTime", "show.replay", "show.puzzle", "lesson.title", "g1"}
	tour := func(key scene.Key) (seen []string) {
		for range want {
			if s := v.press(key); s.Game != nil {
				seen = append(seen, picture(s))
			} else {
				seen = append(seen, s.Title.Code)
			}
		}
		return seen
	}
	expect(t, "rightwards", fmt.Sprint(tour(scene.KeyRight)), fmt.Sprint(want))
	slices.Reverse(want[:len(want)-1])
	expect(t, "leftwards", fmt.Sprint(tour(scene.KeyLeft)), fmt.Sprint(want))
	expect(t, "beside a side game", smalls(v.press(scene.KeyRight)), "main b1")
	expect(t, "back", picture(v.press(scene.KeyBack)), "g1")
	expect(t, "up", picture(v.press(scene.KeyUp)), "lobby")
	expect(t, "up again", picture(v.press(scene.KeyUp)), "g1")
}

func TestNoTableOfTheRemotesHasAPageWithOneName(t *testing.T) {
	for people := range 41 {
		room := sample.Party()
		sample.Crowd(room)
		room.Players = room.Players[:people]
		v, rows := newTV(t, room), 0
		v.SeeRecords(sample.Records(room))
		for s := v.press(scene.KeyRight); s.Poster != nil; s = v.press(scene.KeyRight) {
			if rows += len(s.Poster.Table); len(s.Poster.Table) < 2 {
				t.Errorf("with %d people a page has %d", people, len(s.Poster.Table))
			}
		}
		if people > 1 {
			expect(t, "rows in both tables", rows, 2*people)
		}
	}
}

func TestHintsShowAfterAKeyAndUntilTheTVIsHome(t *testing.T) {
	v, _ := busy(t)
	expect(t, "at first", v.hints(v.after(0)), "")
	expect(t, "after OK", v.hints(v.press(scene.KeyOK)), "[left right]See more [up]QR code [down]हिन्दी")
	expect(t, "8 s later", v.hints(v.after(8*time.Second)), "")
	v.press(scene.KeyRight)
	expect(t, "a minute at a side game", v.hints(v.after(time.Minute)), "[left right]1 of 7 [up]QR code [down]हिन्दी [back]Back")
}

func TestTheLivePictureComesBackByItself(t *testing.T) {
	for steps, after := range map[int]time.Duration{
		1: 3 * time.Minute, 3: 45 * time.Second, 5: 18*1200*time.Millisecond + 10*time.Second, 6: 45 * time.Second, 7: 42 * time.Second,
	} {
		v, _ := busy(t)
		v.press(slices.Repeat([]scene.Key{scene.KeyRight}, steps)...)
		// It sleeps as long as each scene allows, as a TV does.
		began := v.now
		for s, stays := v.Scene(v.now); s.Browsing; s, stays = v.Scene(v.now) {
			v.now = v.now.Add(stays)
		}
		expect(t, fmt.Sprint("the stay at stop ", steps), v.now.Sub(began), after)
	}
}

func TestNothingThatMattersIsMissedWhileBrowsing(t *testing.T) {
	for name, change := range map[string]func(*view.Room){
		"a call":         func(r *view.Room) { r.Call = &view.Call{Player: "p4"} },
		"a pick":         func(r *view.Room) { r.Phase, r.Challenger = view.Picking, "p1" },
		"a new game":     func(r *view.Room) { *r = *sample.Playing("") },
		"a side game":    func(r *view.Room) { sample.SideGames(r, 1) },
		"the lesson":     func(r *view.Room) { r.TV.Lesson = new(view.LessonSlide(0)) },
		"Show on the TV": func(r *view.Room) { r.TV.Shows++ },
		"another room":   func(r *view.Room) { r.Code = "K7PX" },
	} {
		room := sample.Party()
		v := newTV(t, room)
		v.press(scene.KeyLeft)
		room.Players[0].Present = false
		expect(t, "browsing after a phone has locked", v.see(room).Browsing, true)
		change(room)
		expect(t, "browsing after "+name, v.see(room).Browsing, false)
	}

	v, room := busy(t)
	v.press(scene.KeyRight)
	room.Boards = room.Boards[1:]
	expect(t, "once its board has gone", picture(v.see(room)), "g1")
}

func TestAReplayPlaysAndCanBeSteppedThrough(t *testing.T) {
	v, _ := busy(t)
	game := sample.Replay()
	at := func(when string, s *scene.Scene, ply int, caption string) {
		t.Helper()
		expect(t, when, s.Exhibit.Board.Position, game.Boards[ply].Position)
		expect(t, when, v.read(&s.Exhibit.Caption), caption)
	}
	at("at first", v.press(scene.KeyLeft, scene.KeyLeft, scene.KeyLeft), 0, "The start")
	at("after 4 s", v.after(4*time.Second), 3, "Move 2 of 9")
	v.press(scene.KeyOK)
	at("held", v.after(10*time.Second), 3, "Move 2 of 9")
	at("stepped", v.press(scene.KeyLeft, scene.KeyLeft, scene.KeyRight), 2, "Move 1 of 9")
	v.press(scene.KeyOK)
	at("played out", v.after(25*time.Second), 18, "Asha wins!")
	at("begun again", v.press(scene.KeyOK, scene.KeyOK), 0, "The start")
	expect(t, "a step past its start", v.press(scene.KeyOK, scene.KeyLeft).Title.Code, "show.allTime")
}

func TestTheLatestChoiceOfLanguageWins(t *testing.T) {
	room := sample.Party()
	v := newTV(t, room)
	expect(t, "with no choice", v.after(0).Language, "en")
	v.Speak(scene.Tongue{Own: "xx", Fixed: true, Fallback: "ne"})
	expect(t, "the browser's", v.after(0).Language, "ne")
	v.site.Language = "en"
	expect(t, "the owner's", v.see(room).Language, "en")
	room.TV = view.TV{Language: "hi", Choices: 1}
	expect(t, "the host's", v.see(room).Language, "hi")
	expect(t, "after a stray press", v.press(scene.KeyDown).Language, "hi")
	expect(t, "the remote's", v.press(scene.KeyDown).Language, "hi-Latn")
	expect(t, "an hour later", v.after(time.Hour).Language, "hi-Latn")
	room.TV.Choices++
	expect(t, "the host's again", v.see(room).Language, "hi")

	v.Speak(scene.Tongue{Own: "ne", Fixed: true})
	room.TV.Choices++
	expect(t, "the address's", v.see(room).Language, "ne")
	expect(t, "and its remote's", v.press(scene.KeyDown, scene.KeyDown).Language, "en")
}
