package show

import (
	"fmt"
	"strconv"

	"github.com/mandlibox/mandlibox/internal/tv/typeset"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// say returns a text that the TV page shares, or one of the screen's own.
func (p *pen) say(key string, pairs ...any) string { return p.words.Say(key, pairs...) }

func minutes(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// word puts a phrase into the box's language. No phrase has no words.
func (p *pen) word(phrase *scene.Phrase) string {
	switch {
	case phrase == nil:
		return ""
	case phrase.Minutes:
		return minutes(p.secondsLeft(phrase.Clock))
	case phrase.Clock != nil:
		return strconv.Itoa(p.secondsLeft(phrase.Clock))
	case phrase.Code == "":
		return phrase.Text
	}
	var pairs []any
	for placeholder, value := range phrase.With {
		text := p.word(&value)
		if value.Text != "" {
			const ems = 9 // A long name must leave room for the rest of its sentence.
			text = typeset.Isolate(p.fonts.Shorten(text, ems))
		}
		pairs = append(pairs, placeholder, text)
	}
	return p.say(phrase.Code, pairs...)
}
