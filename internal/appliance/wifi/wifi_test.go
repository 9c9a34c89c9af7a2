package wifi

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi/internal/nm"
)

const onHotspot = "(hotspot)"

func simulate(t *testing.T, test func(*testing.T, *air)) {
	synctest.Test(t, func(t *testing.T) { test(t, newAir()) })
}

// expectAfter checks which network the box is on once d has passed.
func expectAfter(t *testing.T, m *Manager, d time.Duration, want string) {
	t.Helper()
	time.Sleep(d)
	synctest.Wait()
	status := m.Status()
	got := status.Network
	if status.Hotspot {
		got = onHotspot
	}
	if got != want {
		t.Fatalf("after %v the box is on %q, want %q (%+v)", d, got, want, status)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestHotspotInACourtyardIsNeverInterrupted(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		m, stop := a.run(t, Config{Manage: true})
		expectAfter(t, m, 10*time.Second, onHotspot)
		expectAfter(t, m, time.Hour, onHotspot)
		stop()
		if a.opened != 1 || m.Status().Phones != 2 {
			t.Errorf("opened %d times, %+v", a.opened, m.Status())
		}
	})
}

func TestLateRouterGetsTheBoxBackOnceTheGameIsOver(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.remember("Ghar", "password")
		hosts := filepath.Join(t.TempDir(), "hosts")
		m, _ := a.run(t, Config{Manage: true, Hosts: []string{"probe.example"}, HostsFile: hosts})
		expectAfter(t, m, time.Minute, onHotspot)
		hotspot, _ := m.Hotspot()
		if got, _ := os.ReadFile(hosts); string(got) != hotspot.Address.String()+" probe.example\n" {
			t.Errorf("hosts file: %q", got)
		}
		a.switchOn("Ghar", "password")
		for range 3 {
			a.do(func() { a.lastUse = time.Now() })
			expectAfter(t, m, partyStay-time.Second, onHotspot)
		}
		expectAfter(t, m, 15*time.Second, "Ghar")
		if _, err := os.Stat(hosts); err == nil {
			t.Error("the hosts file outlived the hotspot")
		}
	})
}

func TestChangedHomePasswordEndsInTheHotspot(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.remember("Ghar", "old password")
		a.switchOn("Ghar", "new password")
		m, _ := a.run(t, Config{Manage: true})
		expectAfter(t, m, 4*time.Minute, onHotspot)
		if got := m.Status().Attempt; got != (Attempt{"Ghar", WrongPassword}) {
			t.Errorf("attempt: %+v", got)
		}
		must(t, m.Join("Ghar", "new password", false))
		expectAfter(t, m, 15*time.Second, "Ghar")
	})
}

func TestJoin(t *testing.T) {
	const odd = ` "पासवर्ड" \;$' `
	for name, test := range map[string]struct {
		ssid     string
		router   router
		typed    string
		password string
		hidden   bool
		want     Outcome
	}{
		"any characters":  {"घर ", router{password: odd, security: nm.WPA2}, "घर ", odd, false, Joined},
		"name not UTF-8":  {"Caf\xe9", router{}, "Caf\ufffd", "", false, Joined},
		"WPA3":            {"a", router{password: "password", security: nm.WPA3}, "a", "password", false, Joined},
		"hidden":          {"a", router{password: "password", security: nm.WPA2, hidden: true}, "a", "password", true, Joined},
		"wrong password":  {"a", router{password: "password", security: nm.WPA2}, "a", "Password", false, WrongPassword},
		"WPA2 and WPA3":   {"a", router{password: "password", security: nm.WPA2, mixed: true}, "a", "Password", false, PasswordOrWPA3},
		"no password":     {"a", router{password: "password", security: nm.WPA2}, "a", "", false, WrongPassword},
		"out of range":    {"a", router{}, "b", "", false, NotFound},
		"hidden and gone": {"a", router{}, "b", "password", true, NotFound},
		"no DHCP":         {"a", router{noAddress: true}, "a", "", false, NoAddress},
		"an open twin":    {"a", router{}, "a", "password", false, NotFound},
		"WEP":             {"a", router{security: nm.Unsupported}, "a", "password", false, Unsupported},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(t *testing.T, a *air) {
				a.routers[test.ssid] = test.router
				m, _ := a.run(t, Config{Manage: true})
				expectAfter(t, m, time.Minute, onHotspot)
				must(t, m.Join(test.typed, test.password, test.hidden))
				if err := m.Join("other", "", false); !errors.Is(err, ErrBusy) {
					t.Errorf("a second request: %v", err)
				}
				expectAfter(t, m, answerTime/2, onHotspot)
				if test.want == Joined {
					expectAfter(t, m, 15*time.Second, test.typed)
				} else {
					expectAfter(t, m, 15*time.Second, onHotspot)
				}
				if got := m.Status().Attempt; got != (Attempt{test.typed, test.want}) {
					t.Errorf("attempt: %+v, want %s", got, test.want)
				}
			})
		})
	}
}

func TestNetworksThatNoScanShowsAreStillTried(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.deaf = true
		a.known["Chhupa"] = nm.Credentials{SSID: "Chhupa", Hidden: true}
		m, _ := a.run(t, Config{Manage: true})
		expectAfter(t, m, 4*time.Minute, onHotspot)
		if got := m.Status().Attempt; got != (Attempt{}) {
			t.Errorf("being away from home is reported as %+v", got)
		}
		a.do(func() { a.routers["Chhupa"] = router{hidden: true} })
		expectAfter(t, m, 2*time.Minute, "Chhupa")

		a.switchOn("Ghar", "password")
		must(t, m.Join("Ghar", "password", false))
		expectAfter(t, m, 15*time.Second, "Ghar")
	})
}

func TestFailedJoinLeadsBackToTheOldNetwork(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.remember("Ghar", "password")
		a.switchOn("Ghar", "password")
		a.switchOn("Padosi", "unknown password")
		a.joined = "Ghar"
		m, _ := a.run(t, Config{Manage: true})
		must(t, m.Join("Padosi", "a wrong guess", false))
		expectAfter(t, m, 20*time.Second, "Ghar")
		if got := m.Status().Attempt; got != (Attempt{"Padosi", WrongPassword}) {
			t.Errorf("attempt: %+v", got)
		}
	})
}

func TestForcedHotspotOutlastsAPowerCut(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.remember("Ghar", "password")
		a.switchOn("Ghar", "password")
		a.joined = "Ghar"
		config := Config{Manage: true, Dir: t.TempDir()}
		m, stop := a.run(t, config)
		must(t, m.Force(true))
		expectAfter(t, m, time.Hour, onHotspot)
		stop()

		a.hotspot, a.joined = false, "Ghar"
		m, _ = a.run(t, config)
		expectAfter(t, m, 10*time.Second, onHotspot)
		must(t, m.Force(false))
		expectAfter(t, m, 15*time.Second, "Ghar")

		must(t, m.Force(true))
		expectAfter(t, m, 10*time.Second, onHotspot)
		must(t, m.Join("Ghar", "password", false))
		expectAfter(t, m, 15*time.Second, "Ghar")
		m.Reached()
		expectAfter(t, m, time.Hour, "Ghar")
	})
}

func TestANetworkThatKeepsPhonesAwayIsLeftUntilOneGetsThrough(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.remember("Mehmaan", "password")
		a.switchOn("Mehmaan", "password")
		a.joined = "Mehmaan"
		config := Config{Manage: true, Dir: t.TempDir()}
		m, stop := a.run(t, config)
		expectAfter(t, m, unreachedPatience, "Mehmaan")
		expectAfter(t, m, 10*time.Second, onHotspot)
		if got := m.Status().Attempt; got != (Attempt{"Mehmaan", Unreached}) {
			t.Errorf("attempt: %+v", got)
		}
		expectAfter(t, m, unreachedStay+time.Minute, "Mehmaan")
		m.Reached()
		stop()
		m, _ = a.run(t, config)
		expectAfter(t, m, unreachedPatience+time.Minute, "Mehmaan")
	})
}

func TestSomeoneAtAShellIsNotCutOff(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.joined = "Ghar"
		m, _ := a.run(t, Config{Manage: true, LoggedIn: func() bool { return true }})
		expectAfter(t, m, time.Hour, "Ghar")
	})
}

func TestANetworkThatAPowerCutErasedIsJoinedAgain(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.remember("Caf\xe9", "password")
		a.switchOn("Caf\xe9", "password")
		a.joined = "Caf\xe9"
		config := Config{Manage: true, Dir: t.TempDir()}
		_, stop := a.run(t, config)
		stop()
		clear(a.known)
		a.joined = ""
		m, _ := a.run(t, config)
		expectAfter(t, m, 15*time.Second, "Caf\ufffd")
	})
}

func TestAGivenNetwork(t *testing.T) {
	start := func(t *testing.T, a *air, name, password string) *Manager {
		config := Config{Manage: true, Dir: t.TempDir()}
		must(t, SetForced(config.Dir, true))
		must(t, Give(config.Dir, name, password))
		m, _ := a.run(t, config)
		return m
	}
	t.Run("wins over the old one, however it was typed", func(t *testing.T) {
		simulate(t, func(t *testing.T, a *air) {
			a.remember("Mehmaan", "password")
			a.joined = "Mehmaan"
			a.switchOn("Asha’s phone", "password")
			expectAfter(t, start(t, a, "asha's Phone", "password"), 15*time.Second, "Asha’s phone")
		})
	})
	t.Run("is found though the first scan misses it", func(t *testing.T) {
		simulate(t, func(t *testing.T, a *air) {
			m := start(t, a, "Ghar", "password")
			expectAfter(t, m, 20*time.Second, "")
			a.switchOn("Ghar", "password")
			expectAfter(t, m, 20*time.Second, "Ghar")
		})
	})
	t.Run("waits until it is in range", func(t *testing.T) {
		simulate(t, func(t *testing.T, a *air) {
			m := start(t, a, "Ghar", "password")
			expectAfter(t, m, time.Minute, onHotspot)
			a.switchOn("Ghar", "password")
			expectAfter(t, m, 3*time.Minute, "Ghar")
		})
	})
	t.Run("with a wrong password ends in the hotspot", func(t *testing.T) {
		simulate(t, func(t *testing.T, a *air) {
			a.switchOn("Ghar", "password")
			m := start(t, a, "Ghar", "Password")
			expectAfter(t, m, time.Minute, onHotspot)
			if got := m.Status().Attempt; got != (Attempt{"Ghar", WrongPassword}) {
				t.Errorf("attempt: %+v", got)
			}
		})
	})
}

func TestTheHotspotIsForcedOnACardThatTakesNothing(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.joined = "Ghar"
		m, _ := a.run(t, Config{Manage: true, Dir: filepath.Join(t.TempDir(), "gone")})
		must(t, m.Force(true))
		expectAfter(t, m, 10*time.Second, onHotspot)
	})
}

func TestNetworksAreListedFromBeforeTheHotspot(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.routers["far"] = router{strength: 10}
		a.routers["near"] = router{strength: 90, security: nm.WPA2}
		m, _ := a.run(t, Config{Manage: true})
		expectAfter(t, m, time.Minute, onHotspot)
		got, err := m.Networks(t.Context())
		if want := []Network{{"near", 90, true}, {"far", 10, false}}; err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
	})
}

func TestALaptopIsOnlyWatched(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.joined = "Office"
		dir := t.TempDir()
		m, _ := a.run(t, Config{Dir: dir})
		expectAfter(t, m, 0, "Office")
		a.do(func() { a.joined = "" })
		a.changes <- struct{}{}
		expectAfter(t, m, 0, "")
		time.Sleep(time.Hour)
		_, scanErr := m.Networks(t.Context())
		for _, err := range []error{scanErr, m.Force(true), m.Join("a", "", false), m.SetCountry(t.Context(), "IN")} {
			if !errors.Is(err, ErrUnavailable) {
				t.Errorf("got %v", err)
			}
		}
		state, _ := a.State(t.Context())
		if files, _ := os.ReadDir(dir); len(files) > 0 || state.Hotspot {
			t.Errorf("files %v, %+v", files, state)
		}
	})
}

func TestBadRequestsChangeNothing(t *testing.T) {
	simulate(t, func(t *testing.T, a *air) {
		a.joined = "Ghar"
		m, _ := a.run(t, Config{Manage: true})
		must(t, m.SetCountry(t.Context(), " np "))
		before := m.Status()
		for i, test := range []struct{ got, want error }{
			{m.Join("", "", false), ErrName},
			{m.Join(strings.Repeat("घ", 11), "", false), ErrName},
			{m.Join("a", "7 chars", false), ErrPassword},
			{m.Join("a", strings.Repeat("z", 64), false), ErrPassword},
			{m.Join("a", "pass\x00word", false), ErrPassword},
			{m.SetCountry(t.Context(), "IND"), ErrCountry},
			{m.SetCountry(t.Context(), "ZZ"), ErrCountry},
			{m.SetCountry(t.Context(), "I/"), ErrCountry},
		} {
			if !errors.Is(test.got, test.want) {
				t.Errorf("request %d: %v, want %v", i, test.got, test.want)
			}
		}
		time.Sleep(time.Minute)
		if after := m.Status(); after != before || after.Country != "NP" {
			t.Errorf("%+v became %+v", before, after)
		}
	})
}
