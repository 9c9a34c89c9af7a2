package web_test

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/net/websocket"
)

func TestAKnockIsAnsweredAndClosed(t *testing.T) {
	t.Parallel()
	s := serve(t)
	address := strings.Replace(s.url, "http", "ws", 1) + "/api/knock"

	conn, err := websocket.Dial(address, "", s.url)
	check(t, err)
	defer conn.Close()
	if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("reading gave %v, want the end", err)
	}

	if _, err := websocket.Dial(address, "", "http://elsewhere.test"); err == nil {
		t.Error("a knock from another website was answered")
	}

	plain, err := http.Get(s.url + "/api/knock")
	check(t, err)
	defer plain.Body.Close()
	if plain.StatusCode != http.StatusUpgradeRequired {
		t.Errorf("a plain request got %s", plain.Status)
	}
}
