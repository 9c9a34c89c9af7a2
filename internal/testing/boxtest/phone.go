package boxtest

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/cookiejar"
	"testing"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Snapshot is what a browser is sent.
type Snapshot struct {
	view.Viewer
	view.Room
}

// Command is a command's JSON. It is given a new id if it has none.
type Command map[string]any

// Refusal is an answer other than 200.
type Refusal struct {
	Status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return fmt.Sprintf("%d %s: %s", r.Status, r.Code, r.Message) }

// Dial opens a phone's connections, such as from inside a network namespace.
type Dial func(ctx context.Context, network, address string) (net.Conn, error)

// Phone is one browser, with its own cookie. Methods that return an error may
// be used from any goroutine; the others fail the test.
type Phone struct {
	URL  string
	Code string
	// ID is the phone's player, once it has joined.
	ID     string
	Client *http.Client
	// Stream is the one that Connect opened last.
	*Stream

	t testing.TB
}

// NewPhone is a browser with no name, pointed at the home room. dial may be nil.
func NewPhone(t testing.TB, url string, dial Dial) *Phone {
	jar, _ := cookiejar.New(nil) // It fails for no options.
	transport := &http.Transport{DialContext: dial}
	t.Cleanup(transport.CloseIdleConnections)
	return &Phone{URL: url, Code: "HOME", Client: &http.Client{Jar: jar, Transport: transport}, t: t}
}

// Join is a new phone in the home room.
func Join(t testing.TB, url, name string) *Phone {
	t.Helper()
	return NewPhone(t, url, nil).Join("HOME", name)
}

// Join sets the phone's name and opens a room.
func (p *Phone) Join(code, name string) *Phone {
	p.t.Helper()
	p.Code = code
	p.must(p.Post("/api/me", map[string]string{"name": name}, nil))
	p.ID = p.Connect().You
	return p
}

// Connect opens a new stream on the room, closes the one before, and returns the first snapshot.
func (p *Phone) Connect() Snapshot {
	p.t.Helper()
	stream, err := p.Open(p.RoomPath("/events"))
	p.must(err)
	if p.Stream != nil {
		p.Close()
	}
	p.Stream = stream
	return p.Until("the first snapshot", func(Snapshot) bool { return true })
}

// RoomPath is the path of one of the room's routes.
func (p *Phone) RoomPath(rest string) string { return "/api/rooms/" + p.Code + rest }

// NewRoom makes a room, and returns its code.
func (p *Phone) NewRoom() string {
	p.t.Helper()
	var made struct{ Code string }
	p.must(p.Post("/api/rooms", struct{}{}, &made))
	return made.Code
}

// Snapshot asks for the room as it stands.
func (p *Phone) Snapshot() Snapshot {
	p.t.Helper()
	var snapshot Snapshot
	p.must(p.Get(p.RoomPath(""), &snapshot))
	return snapshot
}

// Board asks for one of the room's boards as it stands.
func (p *Phone) Board(id string) view.Board {
	p.t.Helper()
	var board view.Board
	p.must(p.Get(p.RoomPath("/boards/"+id), &board))
	return board
}

// Try sends a command. A refusal is a *Refusal.
func (p *Phone) Try(command Command) (view.Ack, error) {
	withID := Command{"id": rand.Text()}
	maps.Copy(withID, command)
	var ack view.Ack
	err := p.Post(p.RoomPath("/commands"), withID, &ack)
	return ack, err
}

// Do sends a command that must be carried out.
func (p *Phone) Do(command Command) view.Ack {
	p.t.Helper()
	ack, err := p.Try(command)
	if err != nil {
		p.t.Fatalf("%v: %v", command, err)
	}
	return ack
}

// Get decodes a route's JSON into answer, which may be nil.
func (p *Phone) Get(path string, answer any) error { return p.send(http.MethodGet, path, nil, answer) }

// Post sends body as JSON, or as it is if it is a []byte.
func (p *Phone) Post(path string, body, answer any) error {
	encoded, raw := body.([]byte)
	if !raw {
		var err error
		if encoded, err = json.Marshal(body); err != nil {
			return err
		}
	}
	return p.send(http.MethodPost, path, encoded, answer)
}

func (p *Phone) send(method, path string, body []byte, answer any) error {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	response, err := p.request(ctx, method, path, body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	received, err := io.ReadAll(response.Body)
	if err != nil || answer == nil {
		return err
	}
	return json.Unmarshal(received, answer)
}

func (p *Phone) request(ctx context.Context, method, path string, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, p.URL+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := p.Client.Do(request)
	if err != nil || response.StatusCode == http.StatusOK {
		return response, err
	}
	defer response.Body.Close()
	var refused struct{ Error Refusal }
	_ = json.NewDecoder(response.Body).Decode(&refused) // The status says enough.
	refused.Error.Status = response.StatusCode
	return nil, &refused.Error
}

func (p *Phone) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}
