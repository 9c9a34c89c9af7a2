package web_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/store"
	"github.com/mandlibox/mandlibox/web"
)

// ownedBox is a real box and store, whose machine only notes what it is asked. The lab has a real radio.
type ownedBox struct {
	t     *testing.T
	url   string
	pin   string
	phone *boxtest.Phone

	mu    sync.Mutex
	asked []any
}

func (b *ownedBox) note(what ...any) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.asked = append(b.asked, what...)
	return nil
}

func (b *ownedBox) wantAsked(want ...any) {
	b.t.Helper()
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Equal(b.asked, want) {
		b.t.Errorf("the machine was asked %q, want %q", b.asked, want)
	}
	b.asked = nil
}

func (*ownedBox) Status() wifi.Status { return wifi.Status{Available: true} }
func (*ownedBox) Hotspot() (wifi.Hotspot, bool) {
	return wifi.Hotspot{Name: "mandli-1", Password: "hotspot-secret"}, true
}
func (*ownedBox) Networks(context.Context) ([]wifi.Network, error) { return nil, wifi.ErrBusy }
func (b *ownedBox) Join(name, password string, hidden bool) error {
	return b.note(name, password, hidden)
}
func (b *ownedBox) Force(forced bool) error                         { return b.note(forced) }
func (b *ownedBox) SetCountry(_ context.Context, code string) error { return b.note(code) }

func newOwnedBox(t *testing.T, fixedName string) *ownedBox {
	b := &ownedBox{t: t}
	config := owner.Config{
		Dir: t.TempDir(), FixedName: fixedName, WiFi: b,
		Rename:   func(name string) error { return b.note(name) },
		PowerOff: func(context.Context) error { return b.note("off") },
	}
	var err error
	config.Store, err = store.Open(config.Dir)
	b.must(err)
	config.Box, err = box.Open(box.Config{Store: config.Store})
	b.must(err)
	b.pin, err = owner.PIN(config.Dir)
	b.must(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	b.must(err)
	server := web.New(web.Config{Box: config.Box, Owner: owner.New(config)})
	served := make(chan error)
	go func() { served <- server.Serve(t.Context(), listener, nil) }()
	t.Cleanup(func() {
		b.must(<-served)
		config.Box.Close()
		b.must(config.Store.Close())
	})
	b.url = "http://" + listener.Addr().String()
	b.phone = boxtest.NewPhone(t, b.url, nil)
	b.post("/unlock", `{"pin":"`+b.pin+`"}`)
	return b
}

func (b *ownedBox) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *ownedBox) post(path, body string) (state owner.State) {
	b.t.Helper()
	b.must(b.phone.Post("/api/owner"+path, []byte(body), &state))
	return state
}

func (b *ownedBox) wantCode(err error, code string) {
	b.t.Helper()
	if refusal, ok := errors.AsType[*boxtest.Refusal](err); !ok || refusal.Code != code {
		b.t.Errorf("got %v, want the refusal %s", err, code)
	}
}

func (b *ownedBox) refuses(path, body, code string) {
	b.t.Helper()
	b.wantCode(b.phone.Post("/api/owner"+path, []byte(body), nil), code)
}

func (b *ownedBox) backup() string {
	b.t.Helper()
	response, err := b.phone.Client.Get(b.url + "/api/owner/backup")
	b.must(err)
	defer response.Body.Close()
	backup, err := io.ReadAll(response.Body)
	b.must(err)
	if response.StatusCode != http.StatusOK || !strings.Contains(response.Header.Get("Content-Disposition"), ".jsonl.gz") {
		b.t.Fatalf("%s, %v", response.Status, response.Header)
	}
	return string(backup)
}

func (b *ownedBox) rooms() string {
	b.t.Helper()
	var rooms json.RawMessage
	b.must(b.phone.Get("/api/owner/rooms", &rooms))
	return string(bytes.TrimSpace(rooms))
}

func (b *ownedBox) playOneGame() (asha, bimal *boxtest.Phone) {
	asha, bimal = boxtest.Join(b.t, b.url, "Asha"), boxtest.Join(b.t, b.url, "Bimal")
	boxtest.StartGame(asha, bimal)
	boxtest.Play(asha, bimal, boxtest.GameEndingBy(engine.FiveCaptured, 1))
	return asha, bimal
}

func TestOwnerRoutesNeedThePIN(t *testing.T) {
	b := newOwnedBox(t, "")
	b.post("/lock", "{}")
	for _, path := range []string{"", "/wifi/networks", "/card.pdf", "/rooms", "/backup"} {
		b.wantCode(b.phone.Get("/api/owner"+path, nil), "locked")
	}
	for _, path := range []string{
		"/name", "/language", "/wifi/join", "/wifi/country", "/wifi/hotspot", "/shutdown",
		"/rooms/HOME/host", "/rooms/HOME/forget", "/rooms/HOME/delete", "/backup/check", "/restore",
	} {
		b.refuses(path, `{"name":"x","forced":true}`, "locked")
	}
	b.wantAsked()
	for range 5 {
		b.refuses("/unlock", `{"pin":"wrong"}`, "wrong_pin")
	}
	b.refuses("/unlock", `{"pin":"`+b.pin+`"}`, "too_many_guesses")
}

func TestOwnerReachesTheMachine(t *testing.T) {
	b := newOwnedBox(t, "")
	b.post("/wifi/join", `{"name":" घर \"5G\" ","password":" p$(a);ss\\ ","hidden":true}`)
	b.post("/wifi/country", `{"country":"NP"}`)
	b.post("/wifi/hotspot", `{"forced":true}`)
	b.refuses("/wifi/hotspot", `{}`, "bad_request")
	b.wantCode(b.phone.Get("/api/owner/wifi/networks", nil), "wifi_busy")
	b.post("/shutdown", `{}`)
	b.wantAsked(` घर "5G" `, ` p$(a);ss\ `, true, "NP", true, "off")
}

func TestOwnerSetsNameAndLanguage(t *testing.T) {
	b := newOwnedBox(t, "")
	b.refuses("/name", `{"name":"no_such!name"}`, "bad_box_name")
	b.refuses("/name", `{"name":"`+strings.Repeat("m", 64)+`"}`, "long_box_name")
	b.refuses("/language", `{"language":"xx"}`, "bad_language")
	b.post("/name", `{"name":" Angan.local "}`)
	if state := b.post("/language", `{"language":"ne"}`); state.Name != (owner.Setting{Value: "angan"}) || state.Language.Value != "ne" {
		t.Errorf("the state is %+v", state)
	}
	b.wantAsked("angan")

	fixed := newOwnedBox(t, "chowk")
	fixed.refuses("/name", `{"name":"angan"}`, "fixed")
	fixed.post("/restore", b.backup())
	if state := fixed.post("/wifi/country", `{"country":"IN"}`); state.Name != (owner.Setting{Value: "chowk", FixedBy: "--name"}) || state.Language.Value != "ne" {
		t.Errorf("with --name, after a restore, the state is %+v", state)
	}
	fixed.wantAsked("IN")
}

func TestOwnerLooksAfterRooms(t *testing.T) {
	b := newOwnedBox(t, "")
	asha, bimal := b.playOneGame()
	b.post("/rooms/HOME/host", `{"player":"`+bimal.ID+`"}`)
	asha.Until("the new host", func(s boxtest.Snapshot) bool { return s.Host == bimal.ID })
	b.refuses("/rooms/HOME/forget", `{"player":"nobody"}`, "no_player")
	b.refuses("/rooms/ZZZZ/delete", `{}`, "no_room")

	code := asha.NewRoom()
	bimal.Close()
	if rooms := b.rooms(); !strings.Contains(rooms, "Bimal") || !strings.Contains(rooms, code) {
		t.Fatalf("the rooms are %s", rooms)
	}
	b.post("/rooms/HOME/forget", `{"player":"`+bimal.ID+`"}`)
	b.post("/rooms/"+code+"/delete", `{}`)
	if rooms := b.rooms(); strings.Contains(rooms, "Bimal") || strings.Contains(rooms, code) || !strings.Contains(rooms, `"points":15`) {
		t.Errorf("the rooms are %s", rooms)
	}
}

func TestOwnerRestoresABackup(t *testing.T) {
	b := newOwnedBox(t, "")
	asha, _ := b.playOneGame()
	backup, rooms, boot := b.backup(), b.rooms(), asha.Snapshot().Boot

	b.refuses("/restore", backup[:len(backup)/2], "bad_backup")
	b.refuses("/restore", `{"is":"mandlibox backup","format":999}`, "newer_backup")
	if asha.Snapshot().Boot != boot {
		t.Error("a bad backup restarted the box")
	}

	b.post("/name", `{"name":"angan"}`)
	b.post("/rooms/HOME/delete", `{}`)
	if b.rooms() == rooms {
		t.Fatal("the home room was not emptied")
	}
	b.post("/language", `{"language":"hi"}`)
	var preview owner.Preview
	b.must(b.phone.Post("/api/owner/backup/check", []byte(backup), &preview))
	if got := fmt.Sprint(preview.Name, preview.Language, preview.Now.Games, preview.Games); got != "&{angan mandli} &{hi } 0 1" {
		t.Errorf("the question is told of %s", got)
	}
	b.post("/restore", backup)
	if b.rooms() != rooms || asha.Connect().You != asha.ID {
		t.Errorf("the rooms are %s, want %s, with Asha's phone known", b.rooms(), rooms)
	}
	b.wantAsked("angan", "mandli")
}
