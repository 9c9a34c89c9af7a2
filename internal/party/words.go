package party

import (
	"slices"
	"strings"
)

// words is a list, with spaces between. Unlike a slice it leaves the member or match
// that holds it comparable, and safe to copy.
type words string

func (w words) all() []string { return strings.Fields(string(w)) }

func (w words) with(more ...string) words { return words(strings.Join(append(w.all(), more...), " ")) }

func (w words) only(wanted func(string) bool) words {
	return words("").with(slices.DeleteFunc(w.all(), func(word string) bool { return !wanted(word) })...)
}

// without takes a word out once.
func (w words) without(word string) words {
	all := w.all()
	if i := slices.Index(all, word); i >= 0 {
		all = slices.Delete(all, i, i+1)
	}
	return words("").with(all...)
}
