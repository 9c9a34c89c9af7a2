package scene

import (
	"strconv"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Phrase is words in no language yet. It has a Code, a Text or a Clock.
type Phrase struct {
	// Code is a translation's key, and With fills its placeholders.
	Code string            `json:"code,omitempty"`
	With map[string]Phrase `json:"with,omitempty"`
	// Text is a name or a number, to be shown as it is.
	Text string `json:"text,omitempty"`
	// Clock is shown as the seconds that it has left, or with Minutes as in 4:05.
	Clock   *view.Clock `json:"clock,omitempty"`
	Minutes bool        `json:"minutes,omitempty"`
}

type with = map[string]Phrase

func say(code string) *Phrase { return &Phrase{Code: code} }

func sayWith(code string, values with) *Phrase { return &Phrase{Code: code, With: values} }

// sayOf is a sentence about someone.
func sayOf(code string, who Who) *Phrase { return sayWith(code, with{"name": who.Name}) }

func sayCount(code string, count int) *Phrase { return sayWith(code, with{"count": number(count)}) }

func number(n int) Phrase { return Phrase{Text: strconv.Itoa(n)} }

// named stands in for a name that has been deleted.
func named(name string) Phrase {
	if name == "" {
		return *say("tv.someone")
	}
	return Phrase{Text: name}
}
