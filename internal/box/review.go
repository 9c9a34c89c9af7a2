package box

import (
	"context"
	"slices"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// maxReviews covers the games that a room is still arguing about.
const maxReviews = 8

// reviewCache gives everyone who asks about a game the same answer, for one think.
type reviewCache struct {
	// turn is a lock that can be given up on. It guards latest.
	turn   chan struct{}
	latest []numberedReview
}

type numberedReview struct {
	number int
	view.Review
}

// Review looks back at a finished game, unless that would be help in one that is not.
func (r *Room) Review(ctx context.Context, phone string, number int) (view.Review, error) {
	past, game, err := r.PastGame(ctx, number)
	if err != nil {
		return view.Review{}, err
	}
	if err := party.CheckHelp(elsewhere{box: r.box}, r.box.people.Load(), phone, game); err != nil {
		return view.Review{}, err
	}
	if r.box.config.Computer == nil {
		return view.Review{}, refusal.Unavailable
	}

	c := &r.reviews
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return view.Review{}, refusal.Unavailable
	}
	if i := slices.IndexFunc(c.latest, func(known numberedReview) bool { return known.number == number }); i >= 0 {
		return c.latest[i].Review, nil
	}
	review, err := r.box.config.Computer.Review(ctx, game, past.Result)
	if err != nil || ctx.Err() != nil {
		return view.Review{}, refusal.Unavailable
	}
	c.latest = append(c.latest[max(0, len(c.latest)-maxReviews+1):], numberedReview{number, review})
	return review, nil
}
