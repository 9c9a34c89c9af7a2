package party

import (
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
)

// lesson is the host's showing of the rules. The room turns its slides, so that every phone and TV has the same one.
type lesson struct {
	slide int
	// shown is set while the lesson is on.
	shown timer.Timer
}

func (s *step) setLesson(o order) error {
	switch {
	case !*o.On:
		s.live.lesson = lesson{}
	case !s.live.lesson.shown.Set():
		s.live.lesson = lesson{shown: timer.Start(s.Now, view.SlideTime)}
	}
	return nil
}

func (s *step) settleLesson() {
	switch was := s.live.lesson; {
	case !was.shown.Expired():
	case was.slide+1 < view.LessonSlides():
		s.live.lesson = lesson{was.slide + 1, timer.Start(s.Now, view.SlideTime)}
	default:
		s.live.lesson = lesson{}
	}
}

func (l lesson) view() *view.Slide {
	if !l.shown.Set() {
		return nil
	}
	return new(view.LessonSlide(l.slide))
}
