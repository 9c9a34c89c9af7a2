package box

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// maxAnswered is minutes of a lively room: far longer than any client resends for.
const maxAnswered = 1024

// Ack is the answer to a command that was carried out.
type Ack struct {
	Version uint64 `json:"version"`
	Saved   bool   `json:"saved"`
}

// answered remembers how the latest commands came out, by receipt. The room
// itself saves the few receipts that matter across a restart.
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

// receiptFor ties a command's id to its browser, so that nobody can use up another's ids.
func receiptFor(browser, id string) string {
	if id == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(browser + " " + id))
	return base64.RawURLEncoding.EncodeToString(sum[:9])
}

// Do carries out a command, and returns once it is saved or could not be. An id
// that this browser has sent before is answered as it was then, and not done again.
func (r *Room) Do(ctx context.Context, id string, command room.Command) (Ack, error) {
	command.Receipt = receiptFor(command.By.Browser, id)
	if command.Type == room.CommandShowReview {
		// Thinking takes seconds, so it is done before troubling the room's goroutine.
		review, err := r.Review(ctx, command.By.Browser, command.Number)
		if err != nil {
			return Ack{}, err
		}
		command.Turn = review.Turn
	}
	var ack Ack
	var outcome error
	err := r.do(ctx, func() {
		var repeated bool
		if outcome, repeated = r.answered.outcomes[command.Receipt]; !repeated {
			outcome = r.carryOut(command)
			r.answered.remember(command.Receipt, outcome)
		}
		ack = Ack{Version: r.version, Saved: !r.disk.failing}
	})
	if err != nil {
		return Ack{}, err
	}
	return ack, outcome
}

func (r *Room) carryOut(command room.Command) error {
	switch command.Type {
	case room.CommandStrike, room.CommandUnstrike, room.CommandShowReview:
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
	r.box.markUsed()
	if command.Type == room.CommandTV && command.On != nil {
		r.putOnTV(*command.On)
	}
	return nil
}
