package box

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// maxAnswered is minutes of a lively room: far longer than any client resends for.
const maxAnswered = 1024

// answered remembers how the latest commands came out, by receipt. The room
// itself saves the receipts that matter later than that, or across a restart.
type answered struct {
	outcomes map[string]error
	order    []string
}

func (a *answered) remember(receipt string, outcome error) {
	if receipt == "" || errors.Is(outcome, refusal.Internal) {
		return
	}
	if a.outcomes == nil {
		a.outcomes = map[string]error{}
	}
	if len(a.order) >= maxAnswered {
		delete(a.outcomes, a.order[0])
		a.order = a.order[1:]
	}
	a.outcomes[receipt], a.order = outcome, append(a.order, receipt)
}

// receiptFor ties a command's id to its phone, so that nobody can use up another's ids.
func receiptFor(phone, id string) string {
	if id == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(phone + " " + id))
	return base64.RawURLEncoding.EncodeToString(sum[:9])
}

// Do carries out a command, and returns once it is saved or could not be. An id
// that this phone has sent before is answered as it was then, and not done again.
func (r *Room) Do(ctx context.Context, id string, command party.Command) (view.Ack, error) {
	command.Receipt = receiptFor(command.By.Phone, id)
	needs := party.RuleFor(command.Type).Needs
	if needs == party.NeedsReview {
		// Thinking takes seconds, so it is done before troubling the room's goroutine.
		review, err := r.Review(ctx, command.By.Phone, command.Number)
		if err != nil {
			return view.Ack{}, err
		}
		command.Turn, command.NoScreen = review.Turn, !r.box.tv.wouldShow(r.code) && !r.audience.hasScreen()
	}
	var outcome error
	var board string
	var tookTV bool
	err := r.do(ctx, func() {
		board = r.state.SideBoardOf(command.Game)
		var repeated bool
		if outcome, repeated = r.answered.outcomes[command.Receipt]; !repeated {
			wasOnTV := r.state.OnTV()
			outcome = r.carryOut(command, needs)
			r.answered.remember(command.Receipt, outcome)
			tookTV = r.state.OnTV() && !wasOnTV
		}
	})
	if err = cmp.Or(err, outcome); err != nil {
		return view.Ack{}, err
	}
	if tookTV {
		r.box.takeOthersOffTV(ctx, r)
	}
	frame := r.audience.latest()
	return view.Ack{Version: frame.View.Version, BoardVersion: frame.boardVersion(board), Saved: frame.View.Saved}, nil
}

func (r *Room) carryOut(command party.Command, needs party.Needs) error {
	if needs == party.NeedsPast || needs == party.NeedsReview {
		// Read here, so that two strikes of one game cannot both see it unstruck.
		past, err := r.archive(r.disk.games).record(command.Number)
		if err == nil {
			command.Past = &past
		} else if !errors.Is(err, refusal.NoGame) {
			return errors.Join(refusal.Internal, err)
		}
	}
	if err := r.step(command); err != nil {
		return err
	}
	r.markUsed()
	r.box.markUsed()
	return nil
}
