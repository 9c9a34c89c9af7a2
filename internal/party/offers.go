package party

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (s *step) offerDraw(side engine.Side) error {
	g := &s.table.Game
	switch {
	case g.DrawOffer == side.Other().String():
		s.draw(view.ByAgreement)
	case *g.Refused.Of(side):
		return refusal.OfferBarred
	default:
		g.DrawOffer = side.String()
	}
	return nil
}

func (s *step) answerDraw(side engine.Side, accept bool) error {
	g := &s.table.Game
	switch {
	case g.DrawOffer != side.Other().String():
		return refusal.NoOffer
	case accept:
		s.draw(view.ByAgreement)
	default:
		g.DrawOffer = ""
		*g.Refused.Of(side.Other()) = true
		s.tell(view.NoticeDrawDeclined, g.player(side), "")
	}
	return nil
}

// offersAfterMove ends what the other side had asked of the mover.
func (s *step) offersAfterMove(mover engine.Side) {
	g := &s.table.Game
	*g.Refused.Of(mover) = false
	if g.DrawOffer == mover.Other().String() {
		g.DrawOffer = ""
	}
	if s.live.pauseRequest == mover.Other().String() {
		s.live.pauseRequest = ""
	}
}
