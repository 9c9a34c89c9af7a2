package party_test

import (
	"testing"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestTheHostSetsTheTVsSoundAndLanguage(t *testing.T) {
	p := newRig(t, "Asha", "Bina")
	expect(p, "at first", p.view().TV, view.TV{Volume: view.FullVolume})
	for _, bad := range []command{
		{Type: "tvVolume", Volume: new(-1)}, {Type: "tvVolume", Volume: new(4)}, {Type: "tvVolume"},
		{Type: "tvLanguage", Language: "fr"}, {Type: "tvLanguage"}, {Type: "lesson"},
	} {
		p.refuse("Asha", bad, refusal.BadRequest)
		p.refuse("Bina", bad, refusal.NotHost)
	}
	p.do("Asha", command{Type: "tvVolume", Volume: new(0)})
	p.do("Asha", command{Type: "tvLanguage", Language: "hi-Latn"})
	p.do("Asha", command{Type: "tv", On: new(true)})
	p.do("Asha", command{Type: "lesson", On: new(true)})
	p.restart()
	expect(p, "after a restart", p.view().TV, view.TV{Language: "hi-Latn"})
	p.must(party.OwnersLanguage{})
	expect(p, "after the owner's choice", p.view().TV, view.TV{Choices: 1})
}

func TestTheLessonPlaysOnceAndCanBeStopped(t *testing.T) {
	p := newRig(t, "Asha")
	for index := range view.LessonSlides() {
		p.do("Asha", command{Type: "lesson", On: new(true)}) // Asking again does not begin it again.
		expect(p, "the board", p.view().TV.Lesson.Board.Position, view.LessonSlide(index).Board.Position)
		p.wait(view.SlideTime)
	}
	expect(p, "after its last slide", p.view().TV.Lesson, nil)
	p.do("Asha", command{Type: "lesson", On: new(true)})
	expect(p, "its claim on the TV", p.state.Liveliness(), party.Practising)
	p.do("Asha", command{Type: "lesson", On: new(false)})
	expect(p, "once stopped", p.view().TV.Lesson, nil)
}
