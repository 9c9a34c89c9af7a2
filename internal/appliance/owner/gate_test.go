package owner

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

func phone(n byte) string { return fmt.Sprint("192.0.2.", n) }

func gateWith(t *testing.T, file string) *Gate {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(pinPath(dir), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return NewGate(dir, func(*view.OwnerCode) {})
}

func try(t *testing.T, g *Gate, from, guess string, want error) string {
	t.Helper()
	return tryWithCode(t, g, from, guess, "", want)
}

func tryWithCode(t *testing.T, g *Gate, from, guess, code string, want error) string {
	t.Helper()
	token, err := g.Unlock(from, guess, code)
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

		time.Sleep(firstWait - time.Second)
		try(t, g, phone(1), "042917", ErrTooManyGuesses)
		time.Sleep(2 * time.Second)
		try(t, g, phone(1), "042917", nil)
	})
}

func TestARoomfulThatKeepsGuessingLocksNobodyElseOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gateWith(t, "042917")
		for range 2 * 24 * 12 {
			for n := range byte(14) {
				for err := error(nil); !errors.Is(err, ErrTooManyGuesses); {
					_, err = g.Unlock(phone(n), "000000", "")
				}
			}
			try(t, g, phone(200), "042917", nil)
			time.Sleep(5 * time.Minute)
		}
	})
}

// lockOut guesses from ever new addresses until the box takes no more, and returns how many it took.
func lockOut(g *Gate) (taken int) {
	for ; ; taken++ {
		if _, err := g.Unlock(fmt.Sprint(time.Now(), taken), "wrong", ""); !errors.Is(err, ErrWrongPIN) {
			return taken
		}
	}
}

func TestGuessingIsHopelessFromAnyNumberOfAddresses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, taken := gateWith(t, "042917"), 0
		for range 24 {
			taken += lockOut(g)
			time.Sleep(time.Hour)
		}
		if taken > 1000 {
			t.Errorf("a day allowed %d guesses", taken)
		}
	})
}

func TestANewPINClearsALockOut(t *testing.T) {
	g := gateWith(t, "042917")
	for range phoneGuesses {
		try(t, g, phone(1), "000000", ErrWrongPIN)
	}
	lockOut(g)
	pin, err := ResetPIN(g.dir)
	if err != nil {
		t.Fatal(err)
	}
	try(t, g, phone(1), pin, nil)
}

// screenOf returns what the attached screen would show.
func screenOf(g *Gate) func() view.OwnerCode {
	var shown atomic.Pointer[view.OwnerCode]
	g.code.show = shown.Store
	return func() view.OwnerCode { return *cmp.Or(shown.Load(), new(view.OwnerCode)) }
}

func TestWhoeverSeesTheScreenGetsPastALockOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gateWith(t, "042917")
		screen := screenOf(g)
		lockOut(g)
		code := screen().Grouped()
		for range 100 {
			tryWithCode(t, g, phone(2), "042917", "000000000000", ErrWrongCode)
		}
		if _, err := g.UnlockForSetUp(code); !errors.Is(err, ErrWrongCode) {
			t.Errorf("the code alone opened a box that has an owner: %v", err)
		}
		tryWithCode(t, g, phone(1), "042917", code, nil)
		if screen().Digits != "" || g.Code() != "" {
			t.Error("the code is still shown")
		}
		tryWithCode(t, g, phone(1), "042917", code, ErrWrongCode)

		code = screen().Digits
		for range codeTries {
			tryWithCode(t, g, phone(3), "000000", code, ErrWrongPIN)
		}
		tryWithCode(t, g, phone(3), "000000", code, ErrWrongCode) // a guest must read the screen anew
		tryWithCode(t, g, phone(1), "042917", g.Code(), nil)

		lockOut(g)
		time.Sleep(codeTime + time.Second)
		if screen().Digits != "" {
			t.Error("the code outstayed its time")
		}
	})
}

func TestTheCodeAloneOpensOnlyABoxWithNoOwner(t *testing.T) {
	g := gateWith(t, "042917")
	screen := screenOf(g)
	g.OfferSetUp(true)
	code := screen()
	if _, err := g.UnlockForSetUp(""); !errors.Is(err, ErrWrongCode) {
		t.Errorf("no code: %v", err)
	}
	if token, err := g.UnlockForSetUp(code.Digits); !code.SetUp || !g.Admits(token) {
		t.Errorf("%+v: %v", code, err)
	}
	g.OfferSetUp(false)
	if _, err := g.UnlockForSetUp(code.Digits); err == nil || screen().Digits != "" {
		t.Error("set-up is still on offer")
	}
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
