package show

import (
	"slices"
	"testing"
	"time"

	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

func (s *rig) press(keys ...scene.Key) {
	s.director.SeeRecords(sample.Records(s.Room))
	s.director.SeeLastGame(sample.Replay())
	for _, key := range keys {
		s.director.Press(s.now, key)
		s.direct()
	}
}

func exhibitStates() map[string]func(*rig) {
	const left, right = scene.KeyLeft, scene.KeyRight
	return map[string]func(*rig){
		"idlelesson": func(s *rig) { s.update(); s.wait(6 * view.SlideTime) },
		"idlepuzzle": func(s *rig) { s.Room.Puzzle = sample.Puzzle(5); s.update(); s.wait(45 * time.Second) },
		"lesson": func(s *rig) {
			s.Room = sample.Party()
			s.Room.TV.Lesson = new(view.LessonSlide(0))
			s.update()
		},
		"sidelesson": func(s *rig) {
			room := sample.Party()
			room.TV.Lesson = new(view.LessonSlide(13))
			s.beside(room, 4)
		},
		"hints":     func(s *rig) { s.play(func(r *view.Room) { r.Saved = false }); s.press(scene.KeyOK) },
		"keyboard":  func(s *rig) { s.beside(sample.Playing(sample.Opening), 3); s.press(right) },
		"keytable":  func(s *rig) { s.play(func(*view.Room) {}); s.press(right, right) },
		"keycode":   func(s *rig) { s.play(func(*view.Room) {}); s.press(scene.KeyUp) },
		"keypuzzle": func(s *rig) { s.play(func(r *view.Room) { r.Puzzle = sample.Puzzle(3) }); s.press(left, left) },
		"keyreplay": func(s *rig) {
			s.play(func(*view.Room) {})
			s.press(left, left, scene.KeyOK, right, right, right, right, right)
			s.wait(time.Second)
		},
	}
}

func TestExhibitsSayWhatMatters(t *testing.T) {
	s := newRig(t)
	for name, texts := range map[string][]string{
		"idlelesson": {"|How to play|", "stops the jump", "Point your phone’s camera", "!|QR code|"},
		"idlepuzzle": {"|Today’s puzzle|", "Catch a goat in 2 moves", "|Solved it: 5|"},
		"lesson":     {"Bakri has 20 goats", "|192.168.1.23|", "|Chintu|"},
		"hints":      {"|See more|", "|QR code|", "|हिन्दी|", "दादी’s turn"},
		"keytable":   {"|All-time points|", "|210|", "|Back|"},
		"keycode":    {"|mandli.local|", "|Back|"},
		"keyreplay":  {"|The last game|", "|Move 3 of 9|", "|OK|Play|"},
	} {
		states()[name](s.reset())
		s.expect(name, texts...)
	}
}

func TestTheRemoteChangesTheScreensLanguage(t *testing.T) {
	s := newRig(t)
	s.update()
	s.press(scene.KeyDown, scene.KeyDown)
	s.expect("after two presses", "|कैसे खेलें|", "|Hinglish|", "!How to play")
}

func TestTheLessonsPiecesMoveAndTheScreenSleepsBetween(t *testing.T) {
	s := newRig(t)
	s.update()
	if frame := s.frame(hd()); count[ground](frame) != 1 || count[arrow](frame) != 1 {
		t.Error("an empty room has no board with an arrow")
	}
	frames := 0
	for range view.LessonSlides() {
		end := s.now.Add(view.SlideTime)
		for before := s.frame(hd()); s.now.Before(end); frames++ {
			_, still := s.Frame(s.now, hd())
			s.wait(min(still, s.sceneUntil.Sub(s.now)))
			if s.now.Equal(end) && slices.Equal(before.Items, s.frame(hd()).Items) {
				t.Error("a slide changed nothing")
			}
		}
	}
	// Seven moves, each of a third of a second to a second.
	if frames < 70 || frames > 210 {
		t.Errorf("the lesson took %d frames", frames)
	}
}
