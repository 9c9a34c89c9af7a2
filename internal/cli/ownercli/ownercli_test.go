package ownercli_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

// shell runs the real program's commands beside a box.
type shell struct {
	*testing.T
	program string
	box     *boxtest.Box
}

func (s shell) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// run checks a command's success and what it prints, and returns the pattern's last group.
func (s shell) run(succeeds bool, pattern string, args ...string) string {
	s.Helper()
	command := exec.Command(s.program, args...)
	command.Env = append(os.Environ(), "MANDLIBOX_DATA="+s.box.Data, "MANDLIBOX_LISTEN="+strings.TrimPrefix(s.box.URL, "http://"),
		"MANDLIBOX_TLS_LISTEN=off", "MANDLIBOX_VOICE_PORT=0")
	output, err := command.CombinedOutput()
	match := regexp.MustCompile(pattern).FindStringSubmatch(string(output))
	if (err == nil) != succeeds || match == nil {
		s.Fatalf("%v: %v, want success %v and %q in:\n%s", args, err, succeeds, pattern, output)
	}
	return match[len(match)-1]
}

func (s shell) play(bagh, bakri *boxtest.Phone) {
	boxtest.StartGame(bagh, bakri)
	boxtest.Play(bagh, bakri, boxtest.GameEndingBy(engine.FiveCaptured, 1))
}

func (s shell) wantPoints(phone *boxtest.Phone, want int) {
	s.Helper()
	snapshot := phone.Snapshot()
	if player, _ := snapshot.Player(phone.ID); player.Points != want {
		s.Fatalf("%d points, want %d", player.Points, want)
	}
}

func TestCommands(t *testing.T) {
	program := boxtest.Build(t)
	for name, test := range map[string]func(shell){
		"pin": testPIN, "backup and restore": testBackupAndRestore, "doctor and damage": testDoctorAndDamage,
		"mistakes": testMistakes, "card": testCard,
	} {
		t.Run(name, func(t *testing.T) {
			data := filepath.Join(t.TempDir(), strings.Repeat("d", 100), "मेरा data") // too long for a socket's address
			test(shell{t, program, boxtest.StartIn(t, program, data)})
		})
	}
}

func testPIN(s shell) {
	phone := boxtest.NewPhone(s, s.box.URL, nil)
	unlock := func(pin string) error { return phone.Post("/api/owner/unlock", map[string]string{"pin": pin}, nil) }
	pin := s.run(true, `PIN is (\d{6})\n`, "pin")
	s.must(unlock(pin))
	s.must(phone.Post("/api/owner/name", map[string]string{"name": "angan"}, nil))
	s.must(phone.Post("/api/owner/language", map[string]string{"language": "hi"}, nil))

	lockOut := func() {
		for range 5 {
			_ = unlock("wrong")
		}
		if unlock(pin) == nil {
			s.Fatal("guesses are not limited")
		}
	}
	lockOut()
	code := s.run(true, `code too, it is ([\d ]{14})\n`, "pin")
	s.must(phone.Post("/api/owner/unlock", map[string]string{"pin": pin, "code": code}, nil))

	lockOut()
	fresh := s.run(true, `PIN is (\d{6})\n`, "pin", "--reset")
	if fresh != pin && (phone.Get("/api/owner", nil) == nil || unlock(pin) == nil) {
		s.Error("the old PIN still opens the page")
	}
	s.box.Restart()
	s.must(unlock(fresh))
	var state owner.State
	s.must(phone.Get("/api/owner", &state))
	if state.Name.Value != "angan" || state.Language.Value != "hi" {
		s.Errorf("after a restart the state is %+v", state)
	}

	zip, err := gzip.NewReader(strings.NewReader(s.run(true, `(?s).*`, "backup", "-")))
	s.must(err)
	backup, err := io.ReadAll(zip)
	s.must(err)
	if !bytes.Contains(backup, []byte("HOME")) || regexp.MustCompile(`\b`+fresh+`\b`).Match(backup) || strings.Contains(s.box.Output(), "="+fresh) {
		s.Errorf("the PIN has leaked, or the backup is empty:\n%s", backup)
	}
}

func testBackupAndRestore(s shell) {
	asha, bimal := boxtest.Join(s, s.box.URL, "Asha"), boxtest.Join(s, s.box.URL, "Bimal")
	s.play(asha, bimal)
	file := s.run(true, `Saved (.*) \(rooms: 1, games: 1\)`, "backup", s.TempDir())
	s.run(false, "already exists", "backup", file)
	s.run(true, "good backup", "restore", "--check", file)
	s.run(false, "not a whole mandlibox backup.*nothing has changed", "restore", s.program)

	asha.Code = asha.NewRoom()
	s.run(true, "would change:\n  the rooms, from 2 to 1\n$", "restore", "--check", file)
	undo := s.run(true, `To undo that, restore (.*)`, "restore", file)
	if asha.Get(asha.RoomPath(""), nil) == nil {
		s.Error("a room that the backup does not have is still there")
	}
	s.wantPoints(bimal, 2)

	s.box.Kill() // which leaves its socket behind
	s.run(true, "rooms: 1, games: 1", "backup", s.TempDir())
	s.run(true, "rooms: 2, games: 1", "restore", undo)
	s.box.Restart()
	s.must(asha.Get(asha.RoomPath(""), nil))
}

func testMistakes(s shell) {
	file := s.run(true, `Saved (.*) \(`, "backup", s.TempDir())
	missing := filepath.Join(s.TempDir(), "missing")
	s.run(false, "no folder "+regexp.QuoteMeta(missing)+":", "backup", missing+"/")
	s.run(false, "no folder "+regexp.QuoteMeta(missing)+":", "backup", filepath.Join(missing, "box.gz"))

	whole := []byte(s.run(true, `(?s).*`, "backup", "-"))
	cut := filepath.Join(s.TempDir(), "cut.gz")
	for size, said := range map[int]string{0: "empty", 5: "cut short", 20: "cut short", 100: "cut short", len(whole) - 20: "cut short"} {
		s.must(os.WriteFile(cut, whole[:size], 0o600))
		s.run(false, "it is "+said, "restore", cut)
	}

	warning := "No box has run in " + regexp.QuoteMeta(missing) + ", so this made a new data directory"
	s.run(true, warning, "pin", "--data", missing)
	s.run(true, warning, "restore", "--data", missing, file)
	s.run(true, "rooms: 1", "backup", "--data", missing, s.TempDir())

	const noWarning = `^The owner's PIN.*\nIt opens.*\n$`
	s.run(true, noWarning, "pin")
	s.box.Kill()
	s.run(true, noWarning, "pin")
}

func testDoctorAndDamage(s shell) {
	asha, bimal := boxtest.Join(s, s.box.URL, "Asha"), boxtest.Join(s, s.box.URL, "Bimal")
	s.play(asha, bimal)
	// Whether it succeeds depends on this machine's radio and power.
	report, _ := exec.Command(s.program, "doctor", "--data", s.box.Data, "--listen", strings.TrimPrefix(s.box.URL, "http://"),
		"--tls-listen=off", "--voice-port=0", "--screen=off").Output()
	for _, check := range []string{"box", "settings", "address", "ports", "name", "screen", "sound", "remote", "certificate", "clock", "storage"} {
		if !regexp.MustCompile(`(?m)^ok +` + check).Match(report) {
			s.Errorf("%s is not ok:\n%s", check, report)
		}
	}

	s.must(s.box.Stop(os.Interrupt))
	s.must(os.Truncate(filepath.Join(s.box.Data, "mandlibox.db"), 10_000))
	s.run(false, `(?s)FAULT +box.*systemctl start.*FAULT +storage.*damaged`, "doctor")
	s.run(false, `(?s)FAULT +settings.*--public-url takes.*FAULT +ports.*must be too`, "doctor", "--public-url=games", "--tls-listen=0.0.0.0:0")
	s.run(false, "damaged", "backup", s.TempDir())
	s.box.Restart()
	s.wantPoints(asha, 15)
	if recovered := asha.Snapshot().Site.Recovered; recovered != view.RecoveredFromBackup {
		s.Errorf("the screens are told %q", recovered)
	}
}

func testCard(s shell) {
	card := func(flags ...string) []byte {
		path := filepath.Join(s.TempDir(), "card.pdf")
		s.run(true, `Aangan \(password secret words\) and open http://10.200.3.1\n`, append([]string{"card", path, "--listen=127.0.0.1:80"}, flags...)...)
		pdf, err := os.ReadFile(path)
		s.must(err)
		return pdf
	}
	s.run(false, "no hotspot", "card", filepath.Join(s.TempDir(), "card.pdf"))
	hotspot := `{"hotspot": {"name": "Aangan", "password": "secret words", "address": "10.200.3.1"}}`
	s.must(os.WriteFile(filepath.Join(s.box.Data, "wifi.json"), []byte(hotspot), 0o600))
	if usual := card(); !bytes.Equal(card("--name", " Mandli.local"), usual) || bytes.Equal(card("--name", "chhat"), usual) {
		s.Error("the card does not have the name that the box answers to")
	}
}
