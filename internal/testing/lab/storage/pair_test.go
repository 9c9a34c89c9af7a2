//go:build lab

package storage_test

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

// pair is two phones that play each other over and over, on the main board or on side boards.
type pair struct {
	phones  [2]*boxtest.Phone
	main    bool
	seed    uint64
	matches []*match
	audited int // how many there were at the last audit
}

type match struct {
	game   string
	movers [2]*boxtest.Phone // Bakri, then Bagh
	ending engine.Ending
	moves  []engine.Move
	// saved is how many moves the last audit found.
	sent, acked, saved int
}

func (m *match) over() bool { return m.acked == len(m.moves) }

var errUnsaved = errors.New("the box answered without saving")

func (p *pair) play(acks chan<- struct{}) error {
	for _, phone := range p.phones {
		stream, err := phone.Open(phone.RoomPath("/events"))
		if err != nil {
			return err
		}
		defer stream.Close()
	}
	for range 100 { // far more games than fit between two cuts
		if len(p.matches) == 0 || p.matches[len(p.matches)-1].over() {
			if err := p.start(); err != nil {
				return err
			}
		}
		if err := p.matches[len(p.matches)-1].play(acks); err != nil {
			return err
		}
	}
	return errors.New("the cut never came")
}

// play sends the last answered move again too, which must never be made twice.
func (m *match) play(acks chan<- struct{}) error {
	for ply := max(m.acked-1, 0); ply < len(m.moves); ply++ {
		m.sent = max(m.sent, ply+1)
		move := boxtest.Move(m.game, ply, m.moves[ply])
		move["id"] = fmt.Sprint(m.game, "-", ply)
		// The other boards may have pushed a saved move's receipt out by now, and it is then refused.
		if err := send(m.movers[ply%2], move); err != nil && (ply >= m.saved || !errors.As(err, new(*boxtest.Refusal))) {
			return err
		}
		m.acked = ply + 1
		select {
		case acks <- struct{}{}:
		default:
		}
	}
	return nil
}

func (p *pair) isOn(board view.Pairing) bool {
	return board.Bagh == p.phones[0].ID || board.Bakri == p.phones[0].ID
}

// look gives the room, and the pair's game in progress if they have one.
func (p *pair) look() (room boxtest.Snapshot, live *view.Game, err error) {
	phone := p.phones[0]
	if err := phone.Get(phone.RoomPath(""), &room); err != nil {
		return room, nil, err
	}
	if p.main && room.Phase == view.Playing {
		return room, room.Game, nil
	}
	var board view.Board
	if i := slices.IndexFunc(room.Boards, p.isOn); i >= 0 {
		err = phone.Get(phone.RoomPath("/boards/"+room.Boards[i].ID), &board)
	}
	return room, board.Game, err
}

// start goes on toward a new game from wherever the last cut left the pair.
func (p *pair) start() error {
	first, second := p.phones[0], p.phones[1]
	for giveUp := time.Now().Add(boxtest.Patience); time.Now().Before(giveUp); {
		room, live, err := p.look()
		placed := func(phone *boxtest.Phone) bool {
			return room.Holder == phone.ID || slices.Contains(room.Queue, phone.ID)
		}
		switch {
		case err != nil:
		case live != nil:
			p.begin(live)
			return nil
		case !p.main && slices.ContainsFunc(room.Asks, func(ask view.Ask) bool { return ask.From == first.ID }):
			err = send(second, boxtest.Command{"type": "answerInvite", "player": first.ID, "accept": true})
		case !p.main:
			err = send(first, boxtest.Command{"type": "invite", "player": second.ID})
		case room.Phase == view.Picking:
			err = send(p.phone(room.Challenger), boxtest.Command{"type": "pick", "side": "bakri"})
		case !placed(first):
			err = send(first, boxtest.Command{"type": "queue"})
		case !placed(second):
			err = send(second, boxtest.Command{"type": "queue"})
		}
		if err != nil {
			return err
		}
	}
	return errors.New("no game began")
}

func (p *pair) phone(id string) *boxtest.Phone {
	if p.phones[0].ID == id {
		return p.phones[0]
	}
	return p.phones[1]
}

func (p *pair) begin(game *view.Game) {
	ending := [...]engine.Ending{engine.FiveCaptured, engine.TigersStuck}[len(p.matches)%2]
	p.matches = append(p.matches, &match{
		game: game.ID, movers: [2]*boxtest.Phone{p.phone(game.Bakri), p.phone(game.Bagh)},
		ending: ending, moves: boxtest.GameEndingBy(ending, p.seed+uint64(len(p.matches))),
	})
}

func send(phone *boxtest.Phone, command boxtest.Command) error {
	ack, err := phone.Try(command)
	if err == nil && !ack.Saved {
		err = errUnsaved
	}
	if err != nil {
		return fmt.Errorf("room %s, %v: %w", phone.Code, command, err)
	}
	return nil
}
