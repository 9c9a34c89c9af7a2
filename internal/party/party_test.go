package party_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

const second = time.Second

// party drives a room by people's names. A phone called "Asha#2" is a second
// browser that goes by the name Asha.
type party struct {
	*testing.T
	state   room.State
	env     room.Env
	records map[int]room.Record
	effects room.Effects
}

type command = room.Command

func newParty(t *testing.T, phones ...string) *party {
	p := &party{T: t, state: room.New("TEST", 1), env: room.Env{SpareCode: "SIDE"}, records: map[int]room.Record{}}
	p.arrive(phones...)
	return p
}

// playing has Asha as host, holder and Bagh, Bina as Bakri, and Chetan and Dev watching.
func playing(t *testing.T) *party {
	p := picking(t)
	p.do("Bina", command{Type: "pick", Side: "bakri"})
	return p
}

func picking(t *testing.T) *party {
	p := newParty(t, "Asha", "Bina", "Chetan", "Dev")
	p.queue("Asha", "Bina")
	return p
}

func visitor(phone string) room.Visitor {
	name, _, _ := strings.Cut(phone, "#")
	return room.Visitor{Browser: "browser of " + phone, Name: name}
}

func (p *party) step(input room.Input) error {
	var err error
	p.state, p.effects, err = p.state.Step(p.env, input)
	for _, record := range p.effects.Records {
		p.records[record.Result.Number] = record
	}
	return err
}

func (p *party) must(input room.Input) {
	p.Helper()
	if err := p.step(input); err != nil {
		p.Fatalf("%+v: %v", input, err)
	}
}

func (p *party) arrive(phones ...string) {
	for _, phone := range phones {
		p.must(room.Arrive{Visitor: visitor(phone)})
	}
}

func (p *party) drop(phones ...string) {
	for _, phone := range phones {
		p.must(room.Depart{Browser: visitor(phone).Browser})
	}
}

func (p *party) wait(d time.Duration) {
	p.pass(d)
	p.must(room.Tick{})
}

// pass lets time go by without telling the room.
func (p *party) pass(d time.Duration) {
	p.env.Now += d
	if !p.env.Date.IsZero() {
		p.env.Date = p.env.Date.Add(d)
	}
}

func (p *party) restart() {
	p.Helper()
	table, roster, err := p.state.Encode(nil)
	if err == nil {
		p.state, err = room.Decode(table, roster)
	}
	if err != nil {
		p.Fatal(err)
	}
	p.env.Now = 0
	p.must(room.Tick{})
}

// complete fills in what a page and the box would: the game, the ply and the past game.
func (p *party) complete(phone string, c command) command {
	if c.By.Browser == "" {
		c.By = visitor(phone)
	}
	if game := p.view().Game; game != nil && c.Game == "" {
		c.Game = game.ID
		if c.Ply == nil {
			c.Ply = &game.Ply
		}
	}
	if past, ok := p.records[c.Number]; ok {
		c.Past = &past
	}
	return c
}

func (p *party) do(phone string, c command) {
	p.Helper()
	p.must(p.complete(phone, c))
}

func (p *party) say(phone, commandType string) {
	p.Helper()
	p.do(phone, command{Type: commandType})
}

// refuse checks that a command is refused, and that it changes nothing.
func (p *party) refuse(phone string, c command, want error) {
	p.Helper()
	p.must(room.Tick{})
	before := p.state
	if err := p.step(p.complete(phone, c)); !errors.Is(err, want) {
		p.Fatalf("%s's %s: got %v, want %v", phone, c.Type, err, want)
	}
	if !reflect.DeepEqual(before, p.state) {
		p.Fatalf("%s's refused %s changed the room", phone, c.Type)
	}
}

func (p *party) queue(phones ...string) {
	p.Helper()
	for _, phone := range phones {
		p.say(phone, "queue")
	}
}

func (p *party) view() *view.Room { return p.state.View(p.env.Now) }

func (p *party) game() *view.Game { return p.view().Game }

func (p *party) id(name string) string {
	p.Helper()
	for _, person := range p.state.People() {
		if person.Name == name {
			return person.ID
		}
	}
	p.Fatalf("there is no %s", name)
	return ""
}

func (p *party) name(id string) string {
	if id == view.ComputerID {
		return id
	}
	return p.state.Person(id).Name
}

func (p *party) player(name string) view.Player {
	player, _ := p.view().Player(p.id(name))
	return player
}

func (p *party) entry(phone string) view.Entry {
	_, entry := p.state.Entry(visitor(phone))
	return entry
}

func (p *party) mover() string {
	game := p.game()
	return p.name(map[string]string{"bagh": game.Bagh, "bakri": game.Bakri}[game.Turn])
}

func (p *party) play(moves ...engine.Move) {
	p.Helper()
	for _, move := range moves {
		p.do(p.mover(), command{Type: "move", Move: move.String()})
	}
}

// anyMove has the mover make a move that captures nothing.
func (p *party) anyMove() {
	p.Helper()
	for _, move := range p.game().Legal {
		if move.Kind() != engine.KindJump {
			p.play(move)
			return
		}
	}
	p.Fatal("there is no quiet move")
}

// board checks the phase, the seats and the queue, written as "playing Asha/Bina [Chetan]".
func (p *party) board(want string) {
	p.Helper()
	v := p.view()
	queue := []string{}
	for _, id := range v.Queue {
		queue = append(queue, p.name(id))
	}
	if got := fmt.Sprintf("%s %s/%s %v", v.Phase, p.name(v.Holder), p.name(v.Challenger), queue); got != want {
		p.Fatalf("the board is %q, want %q", got, want)
	}
}

// result checks the result, written as "bagh captures 15-2" with Bagh's points first.
func (p *party) result(want string) {
	p.Helper()
	got := "none"
	if game := p.game(); game != nil && game.Result != nil {
		r := game.Result
		got = fmt.Sprintf("%s %s %d-%d", r.Winner, r.Reason, r.Points.Bagh, r.Points.Bakri)
	}
	if got != want {
		p.Fatalf("the result is %q, want %q", got, want)
	}
}

func (p *party) told(code view.NoticeCode, name string) {
	p.Helper()
	for _, notice := range p.view().Notices {
		if notice.Code == code && notice.Name == name {
			return
		}
	}
	p.Fatalf("the room was not told %q about %q: %+v", code, name, p.view().Notices)
}

func expect[T comparable](p *party, what string, got, want T) {
	p.Helper()
	if got != want {
		p.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
