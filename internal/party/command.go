package party

import (
	"fmt"
	"slices"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// maxReceipts covers the commands that a whole room can have in flight when the power goes.
const maxReceipts = 32

// The commands that the box has a part in, besides the room's.
const (
	CommandStrike     = "strike"
	CommandUnstrike   = "unstrike"
	CommandShowReview = "showReview"
	CommandTV         = "tv"
	CommandReact      = "react"
	CommandAdvise     = "advise"
	CommandRename     = "rename"
	CommandAddGuest   = "addGuest"
	CommandClaim      = "claim"
	CommandComputer   = "computer"
	CommandMove       = "move"
)

// Command is something that a browser asks for. docs/protocol.md says which
// fields each type takes.
type Command struct {
	Type    string    `json:"type"`
	As      string    `json:"as"`
	Name    string    `json:"name"`
	Player  string    `json:"player"`
	Side    string    `json:"side"`
	Level   string    `json:"level"`
	Game    string    `json:"game"`
	Ply     *int      `json:"ply"`
	Move    string    `json:"move"`
	Kind    string    `json:"kind"`
	Mode    view.Mode `json:"mode"`
	Claim   int       `json:"claim"`
	Number  int       `json:"number"`
	Seconds *int      `json:"seconds"`
	Accept  *bool     `json:"accept"`
	On      *bool     `json:"on"`

	// The box fills in the rest.
	By Visitor `json:"-"`
	// Receipt is the same each time that one browser sends one command, or empty.
	Receipt string `json:"-"`
	// Past is the game that Number names, and Turn is where it turned.
	Past *Record            `json:"-"`
	Turn *view.TurningPoint `json:"-"`
}

func (c Command) apply(s *step) error {
	if c.Receipt != "" && slices.Contains(s.table.Receipts, c.Receipt) {
		s.unseen = true
		return nil
	}
	if err := c.fromVisitor(s); err != nil {
		return err
	}
	if !s.sameTable(s.before) || !s.sameRoster(s.before) || len(s.effects.Records) > 0 {
		s.markActive()
		s.keepReceipt(c.Receipt)
	}
	return nil
}

func (s *step) keepReceipt(receipt string) {
	if receipt != "" {
		kept := s.table.Receipts[max(0, len(s.table.Receipts)-maxReceipts+1):]
		s.table.Receipts = append(slices.Clip(kept), receipt)
	}
}

// The from methods form a ladder: each handles the commands of one kind of
// sender, and passes the rest on.

func (c Command) fromVisitor(s *step) error {
	if c.By.Browser == "" {
		return refusal.NoName
	}
	switch c.Type {
	case "join":
		return s.join(c.By)
	case CommandClaim:
		return s.claim(c.By)
	case "cancelClaim":
		s.cancelClaim(c.By.Browser)
		return nil
	}
	owner := s.memberOn(c.By.Browser)
	switch {
	case owner != nil && owner.Removed:
		return refusal.Removed
	case owner == nil || owner.Left:
		return refusal.NotMember
	case !s.isPresent(owner) && slices.Contains([]string{"answerClaim", "takeHost", "setAside"}, c.Type):
		// The rules give these to those who are present.
		return refusal.NotMember
	}
	return c.fromPhoneOwner(s, owner)
}

func (c Command) fromPhoneOwner(s *step, owner *member) error {
	switch c.Type {
	case CommandAddGuest:
		return s.addGuest(owner.ID, c.Name)
	case "borrowGuest":
		return s.borrowGuest(owner.ID, c.Player)
	case "answerClaim":
		return withFlag("accept", c.Accept, func(accept bool) error { return s.answerClaim(c.Claim, accept) })
	case "takeHost":
		return s.takeHost(owner.ID)
	case "micSetup":
		return s.startMicSetup(owner)
	case "micDone":
		owner.micSetup = timer{}
		return nil
	case CommandShowReview:
		return s.showReview(owner.ID, c.Past, c.Turn)
	}
	if act := c.hostAction(s); act != nil {
		if owner.ID != s.table.Host {
			return refusal.NotHost
		}
		return act()
	}
	if c.As == "" || c.As == owner.ID {
		return c.fromMember(s, owner)
	}
	guest := s.member(c.As)
	if guest == nil || guest.GuestOf != owner.ID || !guest.listed() {
		return refusal.NotYourGuest
	}
	return c.fromMember(s, guest)
}

// hostAction is nil if the command is not one of the host's.
func (c Command) hostAction(s *step) func() error {
	setFlag := func(flag *bool) func() error {
		return func() error { return withFlag("on", c.On, func(on bool) error { *flag = on; return nil }) }
	}
	switch c.Type {
	case "makeHost":
		return func() error { return s.makeHost(c.Player) }
	case "remove":
		return func() error { return s.remove(c.Player) }
	case "readmit":
		return func() error { return s.readmit(c.Player) }
	case CommandStrike, CommandUnstrike:
		return func() error { return s.strike(c.Past, c.Type == CommandStrike) }
	case "newEvening":
		return func() error { s.openEvening(); return nil }
	case "clock":
		return func() error { return s.setMoveClock(c.Seconds) }
	case "mute":
		return func() error { return withFlag("on", c.On, func(on bool) error { return s.mute(c.Player, on) }) }
	case "advice":
		return setFlag(&s.table.Advice)
	case "tvVoice":
		return setFlag(&s.table.TVVoice)
	case CommandTV:
		// The TV is the box's to give. The room only vouches for the sender.
		return setFlag(new(bool))
	}
	return nil
}

func (c Command) fromMember(s *step, m *member) error {
	switch c.Type {
	case CommandRename:
		return s.rename(m, c.Name)
	case "leave":
		s.leave(m, c.By)
		return nil
	case "queue":
		return s.queue(m.ID)
	case "unqueue":
		s.unqueue(m.ID)
		return nil
	case "stand":
		return s.stand(m.ID)
	case "pick":
		return s.pick(m.ID, c.Side)
	case CommandComputer:
		return s.playComputer(m.ID, c.Level, c.Side)
	case "pause":
		return s.askPause(m.ID, c.Game)
	case "setAside":
		return s.setAside(m.ID, c.Game)
	case "mode":
		return s.setMode(m.ID, c.Mode)
	case CommandReact:
		return s.react(m, c.Kind)
	case CommandAdvise:
		return s.advise(m, c)
	}
	act := c.playerAction(s)
	if act == nil {
		return fmt.Errorf("%w: %.40q", refusal.UnknownCommand, c.Type)
	}
	side, err := s.sideIn(c.Game, m.ID)
	if err != nil {
		return err
	}
	return act(side)
}

// playerAction is nil if the command is not one of a player's in a game.
func (c Command) playerAction(s *step) func(engine.Side) error {
	switch c.Type {
	case CommandMove:
		return func(side engine.Side) error { return s.move(side, c.Ply, c.Move) }
	case "resign":
		return func(side engine.Side) error { s.lose(side, view.ByResigning); return nil }
	case "offerDraw":
		return s.offerDraw
	case "acceptDraw", "declineDraw":
		return func(side engine.Side) error { return s.answerDraw(side, c.Type == "acceptDraw") }
	case "declinePause":
		return func(engine.Side) error { return s.declinePause() }
	case "resume":
		return func(engine.Side) error { return s.resume() }
	case "takeBack":
		return s.takeBack
	}
	return nil
}

// withFlag refuses a missing flag, which would otherwise pass for false.
func withFlag(name string, flag *bool, act func(bool) error) error {
	if flag == nil {
		return fmt.Errorf("%w: %q is true or false", refusal.BadRequest, name)
	}
	return act(*flag)
}
