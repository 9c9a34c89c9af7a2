package box

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// retryAfterBug keeps a deadline that panics from spinning a core.
const retryAfterBug = time.Second

// Room is a running room. One goroutine owns its state: it steps, saves, and
// only then answers and publishes.
type Room struct {
	box  *Box
	code string
	boot string

	calls     chan func()
	republish chan struct{}
	ctx       context.Context // ends when the room stops
	cancel    context.CancelFunc
	// work has the room's goroutine and the computer's.
	work sync.WaitGroup

	audience  audience
	listeners atomic.Pointer[listeners]
	tables    tablesCache
	reviews   reviewCache

	// The rest belongs to the room's goroutine.
	state     room.State
	version   uint64
	disk      disk
	answered  answered
	streams   map[string]int
	thought   thought
	permits   permits
	spareCode string
}

func startRoom(b *Box, boot string, state room.State, onDisk bool) *Room {
	r := &Room{
		box:       b,
		code:      state.Code(),
		boot:      boot,
		calls:     make(chan func()),
		republish: make(chan struct{}, 1),
		state:     state,
		streams:   map[string]int{},
	}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	r.reviews.turn = make(chan struct{}, 1)
	if onDisk {
		r.disk.written = &state
	}
	r.publish()
	r.work.Go(r.run)
	return r
}

// Code names the room.
func (r *Room) Code() string { return r.code }

func (r *Room) stop() {
	r.cancel()
	r.work.Wait()
}

func (r *Room) run() {
	defer r.finish()
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	// The first tick starts the timers, and saves a new room, before any call is taken.
	err := r.step(room.Tick{})
	for r.ctx.Err() == nil {
		if wait, needed := r.untilNextTick(); err != nil {
			alarm.Reset(retryAfterBug)
		} else if needed {
			alarm.Reset(wait)
		} else {
			alarm.Stop()
		}
		select {
		case <-r.ctx.Done():
		case call := <-r.calls:
			call()
		case <-r.republish:
			r.publish()
		case <-alarm.C:
			err = r.step(room.Tick{})
		}
	}
}

func (r *Room) untilNextTick() (time.Duration, bool) {
	due, needed := r.state.NextDeadline()
	if r.disk.failing && (!needed || r.disk.retryAt < due) {
		due, needed = r.disk.retryAt, true
	}
	return due - r.box.now(), needed
}

func (r *Room) finish() {
	if r.disk.failing {
		r.save(nil)
	}
	r.box.releaseCode(r.spareCode)
	r.endVoice()
	r.audience.close()
}

// do runs call on the room's goroutine. Once begun, the call is waited for.
func (r *Room) do(ctx context.Context, call func()) error {
	done := make(chan struct{})
	select {
	case r.calls <- func() { defer close(done); call() }:
		<-done
		return nil
	case <-r.ctx.Done():
		return refusal.Unavailable
	case <-ctx.Done():
		return errors.Join(refusal.Unavailable, ctx.Err())
	}
}

// send steps the room from another goroutine.
func (r *Room) send(ctx context.Context, input room.Input) (refused error) {
	if err := r.do(ctx, func() { refused = r.step(input) }); err != nil {
		return err
	}
	return refused
}

func (r *Room) askToPublish() {
	select {
	case r.republish <- struct{}{}:
	default:
	}
}

// step applies an input, and carries out its effects. It returns the input's refusal.
func (r *Room) step(input room.Input) error {
	next, effects, refused := r.nextState(input)
	r.state = next
	wasFailing := r.disk.failing
	r.disk.add(effects.Records)
	// A failing card can be slow to fail, so it is not tried at every step.
	if !wasFailing || r.box.now() >= r.disk.retryAt || effects.MovedOut != nil {
		r.save(effects.MovedOut)
	}
	if len(effects.Records) > 0 {
		r.tables.outdate()
	}
	if effects.Redraw || r.disk.failing != wasFailing {
		r.publish()
	}
	for _, event := range effects.Events {
		r.announce(event)
	}
	r.permitVoice()
	r.askComputer()
	return refused
}

// nextState turns a bug in the rules of a room into a refusal: the state is a
// value, so the old one is still whole, and the other rooms go on.
func (r *Room) nextState(input room.Input) (next room.State, effects room.Effects, refused error) {
	defer func() {
		if problem := recover(); problem != nil {
			r.box.config.Log.Error("a room's step failed", "room", r.code, "problem", fmt.Sprint(problem), "stack", string(debug.Stack()))
			next, effects, refused = r.state, room.Effects{}, refusal.Internal
		}
	}()
	if r.spareCode == "" {
		r.spareCode = r.box.reserveCode()
	}
	return r.state.Step(room.Env{Now: r.box.now(), Date: r.box.config.Date(), SpareCode: r.spareCode}, input)
}

// MakeHost is the box's owner handing the host's role to a member.
func (r *Room) MakeHost(ctx context.Context, member string) error {
	return r.send(ctx, room.MakeHost{Member: member})
}

// Forget deletes a member's name and points. Their games stay, without the name.
func (r *Room) Forget(ctx context.Context, member string) error {
	return r.send(ctx, room.Forget{Member: member})
}
