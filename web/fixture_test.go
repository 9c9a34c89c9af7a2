package web_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
	"github.com/mandlibox/mandlibox/store"
	"github.com/mandlibox/mandlibox/web"
)

type command = boxtest.Command

// served is a box with a real store, on a real loopback port.
type served struct {
	*box.Box
	store *store.Store
	t     *testing.T
	url   string
}

// hastyComputer makes the move that a timeout would, and looks back on nothing.
type hastyComputer struct{}

func (hastyComputer) Move(_ context.Context, _ string, game engine.Game) engine.Move {
	return game.Position().TimeoutMoves()[0]
}

func (hastyComputer) AcceptsDraw(context.Context, string, engine.Game, engine.Side) bool {
	return false
}

func (hastyComputer) Review(context.Context, engine.Game, view.Result) (view.Review, error) {
	return view.Review{}, refusal.Unavailable
}

func serve(t *testing.T) served {
	t.Helper()
	opened, err := store.Open(t.TempDir())
	check(t, err)
	b, err := box.Open(box.Config{Store: opened, Computer: hastyComputer{}})
	check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	url := "http://" + listener.Addr().String()
	b.UpdateSite(func(site *view.Site) { site.URL, site.Port = url, uint16(listener.Addr().(*net.TCPAddr).Port) })

	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- web.New(web.Config{Box: b}).Serve(ctx, listener, nil) }()
	t.Cleanup(func() {
		stop()
		check(t, <-stopped)
		b.Close()
		check(t, opened.Close())
	})
	return served{b, opened, t, url}
}

func (s served) join(name string) *boxtest.Phone { return boxtest.Join(s.t, s.url, name) }

func (s served) stranger() *boxtest.Phone { return boxtest.NewPhone(s.t, s.url, nil) }

// dialFrom gives a phone a loopback address of its own, which the box tells apart as it would on Wi-Fi.
func dialFrom(t *testing.T, address string) boxtest.Dial {
	t.Helper()
	probe, err := net.Listen("tcp", address+":0")
	if err != nil {
		boxtest.CannotRun(t, "this system has no loopback address "+address)
	}
	probe.Close()
	return (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}).DialContext
}

// fetched is a response that has been read whole.
type fetched struct {
	status int
	header http.Header
	body   string
}

// fetch sends a request just as written: headers are name, value, name, value.
func fetch(t *testing.T, phone *boxtest.Phone, method, path, body string, headers ...string) fetched {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, phone.URL+path, strings.NewReader(body))
	check(t, err)
	request.Header.Set("Accept-Encoding", "identity")
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = request.Header.Get("Host")
	client := *phone.Client
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.Do(request)
	check(t, err)
	defer response.Body.Close()
	received, err := io.ReadAll(response.Body)
	check(t, err)
	return fetched{response.StatusCode, response.Header, string(received)}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// codeOf is the code of a refusal, or empty if there was none.
func codeOf(t *testing.T, err error) string {
	t.Helper()
	if refused, ok := errors.AsType[*boxtest.Refusal](err); ok {
		return refused.Code
	}
	check(t, err)
	return ""
}
