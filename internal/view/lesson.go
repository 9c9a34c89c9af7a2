package view

import (
	"time"

	"github.com/mandlibox/mandlibox/engine"
)

// SlideTime is how long each slide of the lesson stays. A rule has two, which is enough for a slow reader.
const SlideTime = 3 * time.Second

// Slide is one picture of the lesson that plays by itself. Each rule has the
// board before a move, with an arrow, and then the board after it.
type Slide struct {
	// Rule names its words, which are "lesson.rule." and this.
	Rule string `json:"rule"`
	// Number counts the rules from 0.
	Number int `json:"number"`
	Of     int `json:"of"`
	// Side is whose move it shows.
	Side  string       `json:"side"`
	Board Diagram      `json:"board"`
	Next  *engine.Move `json:"next,omitempty"`
	Last  *engine.Move `json:"last,omitempty"`
}

func lessonRules() []struct{ name, position, move string } {
	return []struct{ name, position, move string }{
		{"place", "T...T/...../...../...../T...T g 20 0", "c1"},
		{"step", "T...T/...../...../...../T.G.T t 19 0", "a5-b4"},
		{"jump", "T.G.T/...../...../.G.../T...T t 18 0", "a1xc3"},
		{"guard", "T.G.T/...../...../.G.../T...T g 18 0", "c3"},
		{"walk", "GGTGG/GGGGG/T.G.T/GGGGG/GG.TG g 0 2", "d2-d3"},
		{"baghWins", "T...T/.G.../..G../G.TG./T...G t 11 4", "c2xe2"},
		{"bakriWins", "TGGGT/GGGGG/GG.GG/GGGGG/TGGGT g 0 0", "c2-c3"},
	}
}

// LessonSlides is how many slides the lesson has.
func LessonSlides() int { return 2 * len(lessonRules()) }

// LessonSlide has the engine play out a slide, counting from 0.
func LessonSlide(index int) Slide {
	rules := lessonRules()
	rule := rules[index/2]
	position, move := must(engine.ParsePosition(rule.position)), must(engine.ParseMove(rule.move))
	slide := Slide{Rule: rule.name, Number: index / 2, Of: len(rules), Side: position.Turn().String(), Next: &move}
	if index%2 == 1 {
		position, slide.Next, slide.Last = must(position.Play(move)), nil, &move
	}
	slide.Board = DiagramOf(position)
	return slide
}

// must is for the lesson's constants, all of which a test plays.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
