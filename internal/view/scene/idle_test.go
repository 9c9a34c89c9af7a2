package scene_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

func beside(s *scene.Scene) string {
	if s.Exhibit != nil {
		return s.Exhibit.Heading.Code
	}
	return s.Standings.Title.Code
}

// turns lists what the lobby has beside its QR code over a time.
func (v *tv) turns(lasting time.Duration) string {
	var seen []string
	for end := v.now.Add(lasting); v.now.Before(end); {
		s, stays := v.Scene(v.now)
		if s.Lobby == nil || s.Cue.Number != 0 {
			v.t.Fatalf("an idle TV shows the %s, with cue %v", picture(s), s.Cue)
		}
		seen, v.now = append(seen, beside(s)), v.now.Add(stays)
	}
	return fmt.Sprint(slices.Compact(seen))
}

func TestAnIdleTVTakesTurns(t *testing.T) {
	room := sample.Empty()
	v := newTV(t, room)
	expect(t, "on a new box", v.turns(time.Minute), "[lesson.title]")

	room = sample.Finished(sample.Party())
	people := room.Players
	room.Players, room.Puzzle = nil, sample.Puzzle(0)
	v = newTV(t, room)
	expect(t, "on another day", v.turns(90*time.Second), "[lesson.title show.puzzle tv.pastChampions lesson.title]")
	v.after(time.Hour)
	expect(t, "at rest", v.after(0).Rest > 0 && len(v.turns(90*time.Second)) > 40, true)

	room.Players, room.Finale = people[:2], nil
	v.see(room)
	expect(t, "with people", v.turns(130*time.Second), "[tv.points lesson.title tv.points show.puzzle tv.pastChampions tv.points]")
	expect(t, "later", beside(v.after(30*time.Second)), "lesson.title")
	room.Players[0].Present = false
	expect(t, "as a phone locks", beside(v.see(room)), "lesson.title")
	room.Players = people[:3]
	expect(t, "as someone joins", beside(v.see(room)), "tv.points")
}

func TestTheLessonIsWordedAndAPictureFileGetsItInStills(t *testing.T) {
	for _, stills := range []bool{false, true} {
		v, captions, moves := newTV(t, sample.Empty()), []string{}, 0
		if stills {
			v.UseStills()
		}
		for range 70 {
			exhibit := v.after(0).Exhibit
			if captions = append(captions, v.read(&exhibit.Caption)); exhibit.Board.Last != nil {
				moves++
			}
			v.after(2 * time.Second)
		}
		slices.Sort(captions)
		expect(t, "rules", len(slices.Compact(captions)), view.LessonSlides()/2)
		expect(t, "it moves", moves > 0, !stills)
	}
}

func TestThePuzzleNamesItsSolversAndNoMove(t *testing.T) {
	room := sample.Empty()
	room.Puzzle = sample.Puzzle(5)
	v := newTV(t, room)
	exhibit := v.after(42 * time.Second).Exhibit
	expect(t, "words", v.read(&exhibit.Caption)+" | "+v.read(exhibit.Credit), "Bagh to play. Catch a goat in 2 moves | Solved it: 5")
	expect(t, "marks on the board", exhibit.Next != nil || exhibit.Board.Last != nil, false)
	expect(t, "faces over two turns", len(exhibit.People)+len(v.after(8*time.Second).Exhibit.People), 5)
	for _, goal := range []view.Goal{view.GoalWin, view.GoalCapture, view.GoalHold} {
		for room.Puzzle.Moves = 1; room.Puzzle.Moves <= 2; room.Puzzle.Moves++ {
			room.Puzzle.Goal = goal
			v.read(&v.see(room).Exhibit.Caption)
		}
	}
}

func TestTheHostsLessonGivesWayOnlyToTheMainBoard(t *testing.T) {
	room := sample.Party()
	room.TV.Lesson = new(view.LessonSlide(5))
	v := newTV(t, room, sample.SideGames(room, 2)...)
	s := v.after(0)
	expect(t, "beside side games", picture(s)+" "+smalls(s), "lesson/jump b0 b1")
	room.Call = &view.Call{Player: "p4"}
	expect(t, "at a call", picture(v.see(room)), "moment")
	room = sample.Playing(sample.Opening)
	room.TV.Lesson = new(view.LessonSlide(5))
	expect(t, "in a game", picture(v.see(room)), "g1")
}

func TestSomeoneWhoComesBackBringsTheFacesUp(t *testing.T) {
	away := sample.Party()
	away.Players[0].Present = false
	v := newTV(t, away)
	expect(t, "the lesson has begun", v.after(35*time.Second).Exhibit != nil, true)
	expect(t, "the lesson goes on", v.see(sample.Party()).Exhibit != nil, false)
}
