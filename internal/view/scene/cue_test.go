package scene_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/assets"
	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// listen wakes only when the director asks, as a TV does, and returns each cue with its time.
func (v *tv) listen(d time.Duration) string {
	var heard []string
	began, cue := v.now, v.after(0).Cue
	for v.now.Sub(began) < d {
		s, stays := v.Scene(v.now)
		if s.Cue != cue {
			cue, heard = s.Cue, append(heard, fmt.Sprint(s.Cue.Sound, " ", v.now.Sub(began)))
		}
		v.now = v.now.Add(stays)
	}
	return fmt.Sprint(heard)
}

func TestTheLastFiveSecondsTick(t *testing.T) {
	room := sample.Playing("c3")
	room.Clock = sample.Clock(7250*time.Millisecond, 30*time.Second)
	expect(t, "a move", newTV(t, room).listen(time.Minute), "[tick 2.25s tick 3.25s tick 4.25s tick 5.25s tick 6.25s]")

	room.Clock = &view.Clock{LeftMS: 3000, TotalMS: 30000}
	expect(t, "a clock that stands", newTV(t, room).listen(time.Minute), "[]")

	room = sample.Party()
	room.Phase, room.Holder, room.Challenger, room.Clock = view.Picking, "p1", "p2", sample.Clock(6*time.Second, 10*time.Second)
	expect(t, "a pick", newTV(t, room).listen(2500*time.Millisecond), "[tick 1s tick 2s]")
}

func TestEachCueIsASoundThatThereIs(t *testing.T) {
	const cornered = "c1 e5-d5 a3 d5-e5 c3 e5-d5 b1 d5-c5 a2 c5-d5"
	called, picking, quieter := sample.Party(), sample.Party(), sample.Party()
	called.Call = &view.Call{Player: "p2"}
	picking.Phase, picking.Holder, picking.Challenger = view.Picking, "p1", "p2"
	quieter.TV.Volume = 1
	for _, c := range []struct {
		what          string
		before, after *view.Room
		want          scene.Sound
	}{
		{"the first goat", sample.Playing(""), sample.Playing("c3"), scene.SoundBleat},
		{"a first goat straight after the pick", picking, sample.Playing("c3"), scene.SoundBleat},
		{"the second", sample.Playing("c3 a1-a2"), sample.Playing("c3 a1-a2 e3"), scene.SoundPlace},
		{"a tiger shut in", sample.Playing(cornered), sample.Playing(cornered + " b2"), scene.SoundTrap},
		{"someone's turn to pick", sample.Party(), picking, scene.SoundCalled},
		{"the pick of someone who was called", called, picking, ""},
		{"the podium", sample.Party(), sample.Finished(sample.Party()), scene.SoundPodium},
		{"a new volume", sample.Party(), quieter, scene.SoundBleat},
	} {
		got := newTV(t, c.before).see(c.after).Cue.Sound
		expect(t, c.what, got, c.want)
		if _, err := assets.Sound(string(got)); got != "" && err != nil {
			t.Error(err)
		}
	}
}

func TestTheLessonSoundsOnlyWhenSomeoneAsksForIt(t *testing.T) {
	v := newTV(t, sample.Party())
	expect(t, "in the lobby", v.listen(4*time.Minute), "[]")
	v.press(scene.KeyLeft)
	if heard := v.listen(2 * time.Minute); strings.Count(heard, "capture") == 0 || strings.Count(heard, "win") > 2 {
		t.Errorf("from the remote it sounded as %s", heard)
	}
}

func TestComingBackWithTheRemoteRepeatsNoSound(t *testing.T) {
	v := newTV(t, sample.Party())
	podium := v.see(sample.Finished(sample.Party())).Cue
	v.press(scene.KeyUp)
	expect(t, "the podium again", v.press(scene.KeyBack).Cue, podium)

	room := sample.Playing("c3")
	v = newTV(t, room)
	v.press(scene.KeyUp)
	expect(t, "a result while away", v.see(ended(room, baghWins())).Cue.Sound, scene.SoundWin)
}

func TestAnotherRoomIsNoLouderThanTheHomeRoom(t *testing.T) {
	home, other := sample.Party(), sample.Party()
	home.Home, home.TV.Volume = true, 1
	other.Home, other.Code, other.TV.Volume = false, "ABCD", view.FullVolume
	s := newTV(t, home).see(other)
	expect(t, "volume and cue", fmt.Sprint(s.Volume, s.Cue.Number), "1 0")
}
