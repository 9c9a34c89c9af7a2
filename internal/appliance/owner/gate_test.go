package owner

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"testing"
	"testing/synctest"
	"time"
)

func phone(n byte) string { return fmt.Sprint("192.0.2.", n) }

func gateWith(t *testing.T, file string) *Gate {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(pinPath(dir), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return NewGate(dir)
}

func try(t *testing.T, g *Gate, from, guess string, want error) string {
	t.Helper()
	token, err := g.Unlock(from, guess)
	if !errors.Is(err, want) || g.Admits(token) != (want == nil) {
		t.Fatalf("Unlock(%q) = %v, want %v; admitted: %v", guess, err, want, g.Admits(token))
	}
	return token
}

func TestThePINAsPeopleTypeIt(t *testing.T) {
	g := gateWith(t, "\ufeff042917\r\n")
	for _, typed := range []string{"042917", " 042 917 ", "042-917", "०४२९१७"} {
		try(t, g, phone(1), typed, nil)
	}
	for _, typed := range []string{"", "42917", "0429170", "042917x"} {
		try(t, g, phone(1), typed, ErrWrongPIN)
	}
}

func TestASpoiledPINFileOpensNothing(t *testing.T) {
	for _, file := range []string{"", "\x00\x00\x00\x00\x00\x00", "12", "12ab34"} {
		g := gateWith(t, file)
		try(t, g, phone(1), file, ErrWrongPIN)
		pin, err := PIN(g.dir)
		if err != nil || !regexp.MustCompile(`^\d{6}$`).MatchString(pin) {
			t.Fatalf("PIN = %q, %v", pin, err)
		}
		try(t, g, phone(1), pin, nil)
	}
}

func TestGuessesAreLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gateWith(t, "042917")
		for range phoneGuesses {
			try(t, g, phone(1), "000000", ErrWrongPIN)
		}
		for range 100 {
			try(t, g, phone(1), "042917", ErrTooManyGuesses)
		}
		try(t, g, phone(2), "042917", nil) // the owner is not locked out by a cousin

		time.Sleep(phoneGuessEvery - time.Second)
		try(t, g, phone(1), "042917", ErrTooManyGuesses)
		time.Sleep(2 * time.Second)
		try(t, g, phone(1), "042917", nil)

		time.Sleep(time.Hour)
		for n := range byte(boxGuesses) {
			try(t, g, phone(n), "000000", ErrWrongPIN)
		}
		try(t, g, phone(200), "042917", ErrTooManyGuesses)
	})
}

func TestAccessEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gateWith(t, "042917")
		token := try(t, g, phone(1), "042917", nil)
		time.Sleep(AccessTime - time.Second)
		if !g.Admits(token) {
			t.Error("access ended early")
		}
		time.Sleep(2 * time.Second)
		if g.Admits(token) {
			t.Error("access outlived its time")
		}

		token = try(t, g, phone(1), "042917", nil)
		if g.Lock(token); g.Admits(token) {
			t.Error("access outlived locking")
		}

		token = try(t, g, phone(1), "042917", nil)
		if pin, err := ResetPIN(g.dir); err != nil || g.Admits(token) != (pin == "042917") {
			t.Errorf("access outlived the PIN: %v", err)
		}
	})
}
