package show

import (
	"strconv"

	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// rank takes the left of a name's place for someone's rank, if they have one, and returns the width used.
func (p *pen) rank(name *rect, who scene.Who, size float64) float64 {
	if who.Rank == 0 {
		return 0
	}
	r := name.cutLeft(size)
	p.figure(&p.art.Rank, r.centre(), size)
	r.y += 0.08 * size // A star's middle is below that of its square.
	p.text(r, strconv.Itoa(who.Rank), 0.58*size, centre, p.art.Ink)
	return size
}
