package party_test

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

const second = time.Second

// rig drives a room by people's names. A phone called "Asha#2" is a second
// browser that goes by the name Asha.
type rig struct {
	*testing.T
	state   party.State
	env     party.Env
	records map[int]party.Record
	effects party.Effects
	// named has the phones that have given a name.
	named      map[string]bool
	introduced int
}

type command = view.Command

func newRig(t *testing.T, phones ...string) *rig {
	nobody, _ := people.Decode(nil)
	p := &rig{T: t, state: party.New(party.HomeCode, 1, nobody), records: map[int]party.Record{}, named: map[string]bool{}}
	p.env = party.Env{Times: party.RuleTimes(), People: nobody, Elsewhere: boxtest.NoOtherRooms{}}
	p.arrive(phones...)
	return p
}

// playing has Asha as host, holder and Bagh, Bina as Bakri, and Chetan and Dev watching.
func playing(t *testing.T) *rig {
	p := picking(t)
	p.do("Bina", command{Type: "pick", Side: "bakri"})
	return p
}

func picking(t *testing.T) *rig {
	p := newRig(t, "Asha", "Bina", "Chetan", "Dev")
	p.queue("Asha", "Bina")
	return p
}

func visitor(phone string) party.Visitor { return party.Visitor{Phone: "phone of " + phone} }

// introduce has a phone type its name, the first time that it is used.
func (p *rig) introduce(phone string) party.Visitor {
	if name, _, _ := strings.Cut(phone, "#"); !p.named[phone] {
		p.named[phone] = true
		p.introduced++
		id := fmt.Sprint("person", p.introduced)
		added, err := p.env.People.Add(id, people.Looks{Name: name})
		expect(p, "naming", err, nil)
		p.env.People = added.Bind(visitor(phone).Phone, id, true)
		p.must(party.Tick{})
	}
	return visitor(phone)
}

func (p *rig) step(input party.Input) error {
	var err error
	p.state, p.effects, err = p.state.Step(p.env, input)
	p.env.People = p.state.People()
	for _, record := range p.effects.Records {
		p.records[record.Result.Number] = record
	}
	return err
}

func (p *rig) must(input party.Input) {
	p.Helper()
	if err := p.step(input); err != nil {
		p.Fatalf("%+v: %v", input, err)
	}
}

func (p *rig) arrive(phones ...string) {
	for _, phone := range phones {
		p.must(party.Arrive{Visitor: p.introduce(phone)})
	}
}

func (p *rig) drop(phones ...string) {
	for _, phone := range phones {
		p.must(party.Depart{Phone: visitor(phone).Phone})
	}
}

func (p *rig) wait(d time.Duration) {
	p.pass(d)
	p.must(party.Tick{})
}

// pass lets time go by without telling the room.
func (p *rig) pass(d time.Duration) {
	p.env.Now += d
	if !p.env.Date.IsZero() {
		p.env.Date = p.env.Date.Add(d)
	}
}

// restored is the room and the people as they would be read back.
func (p *rig) restored() party.State {
	p.Helper()
	nobody, _ := people.Decode(nil)
	encoded, err := p.env.People.Encode(nobody)
	expect(p, "saving people", err, nil)
	everyone, err := people.Decode(encoded)
	expect(p, "reading people", err, nil)
	room := saved.Room{Code: p.state.Code(), LastGame: len(p.records)}
	room.Table, room.Roster, err = p.state.Encode(nil)
	expect(p, "saving", err, nil)
	state, err := party.Decode(room, 0, everyone)
	expect(p, "reading", err, nil)
	return state
}

func (p *rig) restart() {
	p.Helper()
	p.state = p.restored()
	p.env.Now, p.env.People = 0, p.state.People()
	p.must(party.Tick{})
}

// gameOf is the latest game that a member has on any board, or else the main board's.
func (p *rig) gameOf(id string) *view.Game {
	v := p.view()
	game := v.Game
	for _, side := range append(v.OtherBoards, v.Boards...) {
		playing := game != nil && game.Result == nil && (game.Bagh == id || game.Bakri == id)
		if (side.Bagh == id || side.Bakri == id) && !playing {
			game = p.state.Board(side.ID, p.env.Now).Game
		}
	}
	return game
}

// complete fills in what a page and the box would: the game, the ply and the past game.
func (p *rig) complete(phone string, c command) party.Command {
	by := p.introduce(phone)
	you, _ := p.state.Entry(by)
	game := p.gameOf(cmp.Or(c.As, you))
	if game != nil && c.Game == "" && slices.Contains(strings.Fields(party.RuleFor(c.Type).Fields), "game") {
		c.Game, c.Ply = game.ID, cmp.Or(c.Ply, &game.Ply)
	}
	sent := party.Command{Command: c, By: by}
	if past, ok := p.records[c.Number]; ok {
		sent.Past = &past
	}
	return sent
}

func (p *rig) do(phone string, c command) {
	p.Helper()
	p.must(p.complete(phone, c))
}

func (p *rig) say(phone, commandType string) {
	p.Helper()
	p.do(phone, command{Type: commandType})
}

// refuse checks that a command is refused, and that it changes nothing.
func (p *rig) refuse(phone string, c command, want error) {
	p.Helper()
	p.refuseInput(p.complete(phone, c), want)
}

func (p *rig) refuseInput(input party.Input, want error) {
	p.Helper()
	p.must(party.Tick{})
	before := p.state
	if err := p.step(input); !errors.Is(err, want) {
		p.Fatalf("%+v: got %v, want %v", input, err, want)
	}
	if !reflect.DeepEqual(before, p.state) {
		p.Fatalf("the refused %+v changed the room", input)
	}
}

func (p *rig) queue(phones ...string) {
	p.Helper()
	for _, phone := range phones {
		p.say(phone, "queue")
	}
}

func (p *rig) view() *view.Room { return p.state.View(p.env.Now) }

func (p *rig) game() *view.Game { return p.view().Game }

func (p *rig) id(name string) string {
	p.Helper()
	for _, person := range p.state.Members() {
		if person.Name == name {
			return person.ID
		}
	}
	p.Fatalf("there is no %s", name)
	return ""
}

func (p *rig) name(id string) string {
	if id == view.ComputerID {
		return id
	}
	return p.state.People().View(id).Name
}

func (p *rig) player(name string) view.Player {
	player, _ := p.view().Player(p.id(name))
	return player
}

func (p *rig) entry(phone string) view.Entry {
	_, entry := p.state.Entry(visitor(phone))
	return entry
}

func (p *rig) mover() string {
	game := p.game()
	return p.name(map[string]string{"bagh": game.Bagh, "bakri": game.Bakri}[game.Turn])
}

func (p *rig) play(moves ...engine.Move) {
	p.Helper()
	for _, move := range moves {
		p.do(p.mover(), command{Type: "move", Move: move.String()})
	}
}

// anyMove has the mover make a move that captures nothing.
func (p *rig) anyMove() {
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
func (p *rig) board(want string) {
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
func (p *rig) result(want string) {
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

func (p *rig) told(code view.NoticeCode, name string) {
	p.Helper()
	for _, notice := range p.view().Notices {
		if notice.Code == code && notice.Name == name {
			return
		}
	}
	p.Fatalf("the room was not told %q about %q: %+v", code, name, p.view().Notices)
}

// news is what waits for a phone, written as "forfeit lost absent, lost_place".
func (p *rig) news(phone string) string {
	var told []string
	for _, n := range p.state.Viewer(visitor(phone)).News {
		told = append(told, strings.TrimSpace(fmt.Sprint(n.Code, " ", n.Outcome, " ", n.Reason)))
	}
	return strings.Join(told, ", ")
}

func expect[T comparable](p *rig, what string, got, want T) {
	p.Helper()
	if got != want {
		p.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
