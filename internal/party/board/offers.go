package board

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// OfferDraw offers a draw, or takes the one that it crosses.
func (b *Board) OfferDraw(side engine.Side) error {
	switch {
	case b.Game.DrawOffer == side.Other().String():
		return b.AnswerDraw(side, true)
	case *b.Game.Refused.Of(side):
		return refusal.OfferBarred
	}
	b.Game.DrawOffer = side.String()
	return nil
}

// AnswerDraw answers the other side's offer.
func (b *Board) AnswerDraw(side engine.Side, accept bool) error {
	switch offerer := side.Other(); {
	case b.Game.DrawOffer != offerer.String():
		return refusal.NoOffer
	case accept:
		b.Draw(view.ByAgreement)
	default:
		b.Game.DrawOffer = ""
		*b.Game.Refused.Of(offerer) = true
		*b.incidents.Of(offerer) |= DrawDeclined
	}
	return nil
}

// offersAfterMove ends what the other side had asked of the mover.
func (b *Board) offersAfterMove(mover engine.Side) {
	*b.Game.Refused.Of(mover) = false
	other := mover.Other()
	if b.Game.DrawOffer == other.String() {
		b.Game.DrawOffer = ""
		*b.incidents.Of(other) |= DrawLapsed
	}
	if b.pauseRequest == other.String() {
		b.pauseRequest = ""
	}
}
