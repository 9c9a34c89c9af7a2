package scene

import (
	"cmp"
	"slices"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Tongue is what one TV brings to the choice of its language. Among the owner,
// the host and the remote, the latest to choose has their way.
type Tongue struct {
	// Own was chosen at this TV: with its remote, or in its address.
	Own string
	// Fixed keeps Own whatever the host and the owner choose.
	Fixed bool
	// Fallback is for when nobody has chosen.
	Fallback string
}

// Speak sets the TV's tongue. A language that the box does not have counts as none.
func (d *Director) Speak(tongue Tongue) {
	known := func(language string) string {
		if slices.Contains(view.Languages(), language) {
			return language
		}
		return ""
	}
	d.tongue = Tongue{known(tongue.Own), tongue.Fixed && known(tongue.Own) != "", known(tongue.Fallback)}
}

func (d *Director) language() string {
	return cmp.Or(d.tongue.Own, d.room.TV.Language, d.site.Language, d.tongue.Fallback, view.Languages()[0])
}

func (d *Director) nextLanguage() string {
	all := view.Languages()
	return all[(slices.Index(all, d.language())+1)%len(all)]
}

// noteLanguage lets a new choice by the owner or the host overrule the remote's.
func (d *Director) noteLanguage(old *view.Room) {
	if d.room.Code == old.Code && d.room.TV.Choices > old.TV.Choices && !d.tongue.Fixed {
		d.tongue.Own = ""
	}
}
