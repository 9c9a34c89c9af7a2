//go:build unix

package desktop

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/mandlibox/mandlibox/internal/assets"
)

func TestWelcomeOpensTheTVPage(t *testing.T) {
	for system, want := range map[string]struct{ program, arguments, advice string }{
		"darwin":  {"open", "http://localhost:8080/tv", "incoming network connections"},
		"windows": {"rundll32", "url.dll,FileProtocolHandler http://localhost:8080/tv", "private and public"},
	} {
		bin := t.TempDir()
		t.Setenv("PATH", bin)
		//nolint:gosec // a program
		if err := os.WriteFile(filepath.Join(bin, want.program), []byte("#!/bin/sh\nprintf %s \"$*\" >\"$0.asked\"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
		var said strings.Builder
		Window{System: system, Out: &said}.Welcome(t.Context(), "http://localhost:8080", "012345")
		asked, _ := os.ReadFile(filepath.Join(bin, want.program+".asked"))
		if string(asked) != want.arguments || !strings.Contains(said.String(), want.advice) || strings.Count(said.String(), "012345") != len(assets.Languages()) {
			t.Errorf("%s: opened %q, and said %s", system, asked, &said)
		}
	}
}

func TestHoldWaitsForEnter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keyboard, press := io.Pipe()
		closed := make(chan bool, 1)
		go func() {
			Window{In: keyboard, Out: io.Discard}.Hold()
			closed <- true
		}()
		if synctest.Wait(); len(closed) > 0 {
			t.Fatal("the window closed by itself")
		}
		_, _ = io.WriteString(press, "\r\n")
		<-closed
	})
}
