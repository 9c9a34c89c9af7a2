package box

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// retryAfterBug keeps a deadline that panics from spinning a core.
	retryAfterBug = time.Second
	// maxCallsInCommit keeps a flood from putting off the answer to the first call.
	maxCallsInCommit = 128
	// idleWake is how often a room with nothing to wait for wakes all the same.
	idleWake = 24 * time.Hour
)

// Room is a running room. One goroutine owns its state: it takes every call
// that is waiting, saves them in one commit, and only then publishes and answers.
type Room struct {
	box  *Box
	code string
	boot string

	calls chan call
	// nudged has the room look at the time and the people again, and redraw too if outdated is set.
	nudged   chan struct{}
	outdated atomic.Bool
	// ready is closed after the first commit.
	ready  chan struct{}
	ctx    context.Context // ends when the room stops
	cancel context.CancelFunc
	// work has the room's goroutine and the computer's.
	work sync.WaitGroup

	clock     clock
	audience  audience
	listeners atomic.Pointer[listeners]
	standings standingsCache
	reviews   reviewCache
	// lastUsed is when someone last came or did something, on the scale of Box.now.
	lastUsed atomic.Int64

	// The rest belongs to the room's goroutine.
	state party.State
	// redraw and events are what the steps since the last commit have asked for.
	redraw          bool
	events          []view.Event
	disk            disk
	answered        answered
	streams         map[string]int
	thoughts        map[party.Question]context.CancelFunc
	permits         permits
	fetchingEvening bool
	// stuck says that the last tick met a bug.
	stuck bool
}

type call struct {
	run  func()
	done chan struct{}
}

func startRoom(b *Box, boot string, state party.State, onDisk bool) *Room {
	r := &Room{
		box:      b,
		code:     state.Code(),
		boot:     boot,
		calls:    make(chan call),
		nudged:   make(chan struct{}, 1),
		ready:    make(chan struct{}),
		state:    state,
		streams:  map[string]int{},
		thoughts: map[party.Question]context.CancelFunc{},
	}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	r.reviews.turn = make(chan struct{}, 1)
	if onDisk {
		r.disk.written = &state
	}
	r.prepare(true, true)()
	r.work.Go(r.run)
	if r.code == party.HomeCode {
		r.work.Go(r.turnDays)
	}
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
	// The first commit starts the timers, and saves a new room.
	r.commit(call{r.tick, r.ready})
	for r.ctx.Err() == nil {
		wait := r.untilDue()
		if r.state.AnyonePresent() {
			wait = min(wait, pulse)
		}
		alarm.Reset(wait)
		r.clock.run(wait + lateness)
		select {
		case <-r.ctx.Done():
		case first := <-r.calls:
			r.commit(first)
		case <-r.nudged:
			r.commit(call{run: r.tick})
		case <-alarm.C:
			if r.stuck || r.untilDue() <= 0 {
				r.commit(call{run: r.tick})
			}
		}
	}
}

func (r *Room) untilDue() time.Duration {
	if r.stuck {
		return retryAfterBug
	}
	wait, now := idleWake, r.clock.now()
	if due, needed := r.state.NextDeadline(); needed {
		wait = due - now
	}
	if r.disk.failing != nil {
		wait = min(wait, r.disk.retryAt-now)
	}
	return max(wait, 0)
}

func (r *Room) tick() { r.stuck = r.step(party.Tick{}) != nil }

// commit runs a call and those that are waiting behind it, saves what they did, and tells everyone.
func (r *Room) commit(first call) {
	r.clock.run(0)
	wasOnDisk := r.disk.failing == nil

	r.box.stepping.Lock()
	peopleBefore := r.box.people.Load()
	calls := r.runCalls(first)
	peopleAfter := r.box.people.Load()
	finishSaving := r.startSaving()
	r.box.stepping.Unlock()

	// The frame is made while the disk works.
	prepared := make(chan func(), 1)
	go func() { prepared <- r.prepare(r.outdated.Swap(false) || r.redraw, wasOnDisk) }()
	finishSaving()
	publish := <-prepared
	if onDisk := r.disk.failing == nil; onDisk != wasOnDisk {
		publish = r.prepare(true, onDisk)
	}
	publish()
	for _, event := range r.events {
		r.announce(event)
	}
	r.redraw, r.events = false, nil
	r.permitVoice()
	r.askComputer()
	r.fetchEvening()
	r.box.spreadChanges(peopleAfter.ChangedSince(peopleBefore), r)
	for _, c := range calls {
		if c.done != nil {
			close(c.done)
		}
	}
}

func (r *Room) runCalls(first call) []call {
	calls := []call{first}
	first.run()
	for len(calls) < maxCallsInCommit && !r.disk.erasing {
		select {
		case next := <-r.calls:
			calls = append(calls, next)
			next.run()
		default:
			return calls
		}
	}
	return calls
}

func (r *Room) finish() {
	if r.disk.failing != nil {
		r.disk.retryAt = 0
		r.box.stepping.Lock()
		finishSaving := r.startSaving()
		r.box.stepping.Unlock()
		finishSaving()
	}
	r.endVoice()
	r.audience.close()
}

// do has the room's goroutine run something quick, and waits until whatever it did is saved and published.
func (r *Room) do(ctx context.Context, run func()) error {
	done := make(chan struct{})
	select {
	case r.calls <- call{run, done}:
		<-done
		return nil
	case <-r.ctx.Done():
		return refusal.Unavailable
	case <-ctx.Done():
		return errors.Join(refusal.Unavailable, ctx.Err())
	}
}

// send steps the room from another goroutine.
func (r *Room) send(ctx context.Context, input party.Input) (refused error) {
	if err := r.do(ctx, func() { refused = r.step(input) }); err != nil {
		return err
	}
	return refused
}

func (r *Room) nudge() {
	select {
	case r.nudged <- struct{}{}:
	default:
	}
}

func (r *Room) askToRedraw() {
	r.outdated.Store(true)
	r.nudge()
}

// step applies an input, and notes its effects for the commit. It returns the input's refusal.
//
// A bug in the rules of a room is a refusal too: the state is a value, so the
// old one is still whole, and the other rooms go on.
func (r *Room) step(input party.Input) (refused error) {
	b := r.box
	defer func() {
		if problem := recover(); problem != nil {
			b.config.Log.Error("a room's step failed", "room", r.code, "problem", fmt.Sprint(problem), "stack", string(debug.Stack()))
			refused = refusal.Internal
		}
	}()
	env := party.Env{Now: r.clock.now(), Date: b.date(), Times: b.config.Times, Calendar: b.calendar(), People: b.people.Load(), Elsewhere: elsewhere{b, r}}
	var effects party.Effects
	r.state, effects, refused = r.state.Step(env, input)
	b.people.Store(r.state.People())
	r.disk.add(effects.Records)
	if effects.Amended {
		r.standings.amendments.Add(1)
	}
	r.redraw, r.events = r.redraw || effects.Redraw, append(r.events, effects.Events...)
	return refused
}

func (r *Room) markUsed() {
	r.lastUsed.Store(int64(r.box.now()))
}

// latest is the state last published, for any goroutine to read.
func (r *Room) latest() *party.State { return &r.audience.latest().state }
