package search

import (
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

const estimateBits = 15

// estimates remembers what the network said, since a search asks about most
// positions several times. A rare collision costs no more than a wrong guess.
type estimates [1 << estimateBits]struct {
	check    uint32
	estimate eval.Estimate
}

func (e *estimates) of(p board.Position) eval.Estimate {
	hash := scatter(p.Key())
	kept, check := &e[hash>>(64-estimateBits)], uint32(hash>>(32-estimateBits))
	if kept.check != check {
		kept.check, kept.estimate = check, eval.Of(p)
	}
	return kept.estimate
}
