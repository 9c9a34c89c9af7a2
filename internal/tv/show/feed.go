package show

import (
	"slices"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/typeset"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

const (
	cheerTime = scene.CheerMs * time.Millisecond
	cheerFade = 300 * time.Millisecond

	slotWidth, slotHeight = 236, 92
)

// cheer is a reaction, and when it appeared.
type cheer struct {
	scene.Cheer
	at time.Time
}

// feed is the place for what passes: who is speaking, what the room is told,
// and reactions. It lies beside the board, so none of them ever covers it.
func (p *pen) feed(r rect) {
	speakers, notice, cheers := p.speakers(), p.word(p.scene.News), p.cheers

	if speakers == "" && notice == "" && len(cheers) == 0 {
		p.ornament(r.inset(0, max(0, r.h/2-slotHeight/2)))
	}

	// It fills in rows of slots, from the bottom. Words take two or three, and a reaction one.
	const wordSlots = 2
	rows, columns := max(1, int(r.h/slotHeight)), max(wordSlots, int(r.w/slotWidth+0.1))
	slots, w, h := rows*columns, r.w/float64(columns), r.h/float64(rows)
	take := func(n int) rect {
		used := rows*columns - slots
		n = min(n, columns-used%columns)
		slots -= n
		return rect{r.x + float64(used%columns)*w, r.y + float64(rows-1-used/columns)*h, float64(n) * w, h}.inset(3, 3)
	}

	if speakers != "" {
		slot := take(min(wordSlots, max(1, slots-len(cheers))))
		p.panel(slot, p.art.Peacock)
		p.draw(loudspeaker{p.art.Chalk}, slot.cutLeft(70).centre())
		slot.cutRight(12)
		p.text(slot, speakers, 36, left, p.art.Chalk)
	}
	if notice != "" && slots-len(cheers) >= wordSlots {
		slot := take(min(2*wordSlots-1, slots-len(cheers)))
		p.panel(slot, p.art.Panel)
		p.text(slot.inset(gap, 2), notice, 34, centre, p.art.Chalk)
	}
	for _, cheer := range cheers[max(0, len(cheers)-slots):] {
		p.bubble(take(1), cheer)
	}
}

// ornament fills an empty place with faint rangoli.
func (p *pen) ornament(r rect) {
	size := min(r.w, r.h)
	count := int(r.w / size)
	p.faded(0.2, func() {
		for i := range count {
			p.figure(&p.art.Rangoli, paint.Pt(r.x+r.w*(float64(i)+0.5)/float64(count), r.centre().Y), 0.86*size)
		}
	})
}

func (p *pen) bubble(r rect, cheer cheer) {
	in := p.progress(cheer.at, 0, cheerFade)
	out := p.progress(cheer.at, cheerTime-cheerFade, cheerFade)
	r.y += 5 * (1 - ease(in) - out)
	colours := []paint.Colour{p.art.Brass, p.art.Rose, p.art.Leaf, p.art.Sky, p.art.Cream, p.art.Saffron}
	colour := colours[max(0, slices.Index(view.ReactionKinds(), cheer.Kind))%len(colours)]
	if cheer.Kind == scene.CheerSahi {
		colour = p.art.Leaf
	}
	p.faded((0.2+0.8*in)*(1-out), func() {
		p.panel(r, colour)
		r = r.inset(12, 2)
		const nameSize = 25
		p.text(r.cutBottom(32), p.fonts.Shorten(cheer.Name, r.w/nameSize), nameSize, centre, p.art.Ink)
		p.text(r, p.say("tv.react."+cheer.Kind), 42, centre, p.art.Ink)
	})
}

func (p *pen) speakers() string {
	var names []string
	for _, who := range p.scene.Speakers {
		names = append(names, typeset.Isolate(p.fonts.Shorten(p.word(&who.Name), 6)))
	}
	return strings.Join(names, ", ")
}
