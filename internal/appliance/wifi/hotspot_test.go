package wifi

import (
	"bytes"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestHotspotIsMadeOnceForEachBox(t *testing.T) {
	dir, log := t.TempDir(), slog.New(slog.DiscardHandler)
	if _, err := ReadHotspot(dir); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("before the first start: %v", err)
	}
	made := loadSettings(dir, log).Hotspot
	read, err := ReadHotspot(dir)
	if again := loadSettings(dir, log).Hotspot; err != nil || read != made || again != made {
		t.Errorf("made %v, read %v (%v), loaded %v", made, read, err, again)
	}
	if other := loadSettings(t.TempDir(), log).Hotspot; other.Password == made.Password {
		t.Errorf("two boxes share %v", other)
	}
}

const editedByHand = "{\n\"hotspot\": {\"name\": \"आँगन\", \"password\": \"secret words\", \"address\": \"10.200.3.1\"}\n}\n"

func TestSettingsEditedByHand(t *testing.T) {
	dir := t.TempDir()
	fromNotepad := "\ufeff" + strings.ReplaceAll(editedByHand, "\n", "\r\n")
	must(t, os.WriteFile(filepath.Join(dir, settingsFile), []byte(fromNotepad), 0o600))
	if got, err := ReadHotspot(dir); err != nil || got.Name != "आँगन" || got.Password != "secret words" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestDamagedSettingsAreKeptAndReplaced(t *testing.T) {
	for _, damaged := range []string{
		"", "{}", editedByHand[:70],
		strings.Replace(editedByHand, "secret words", "secret", 1),
		strings.Replace(editedByHand, "10.200.3.1", "203.0.113.1", 1),
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, settingsFile)
		must(t, os.WriteFile(path, []byte(damaged), 0o600))
		var logged bytes.Buffer
		made := loadSettings(dir, slog.New(slog.NewTextHandler(&logged, nil))).Hotspot
		if read, err := ReadHotspot(dir); err != nil || read != made {
			t.Errorf("%q: made %v, read %v, %v", damaged, made, read, err)
		}
		if kept, err := os.ReadFile(path + ".damaged"); err != nil || string(kept) != damaged {
			t.Errorf("%q: kept %q, %v", damaged, kept, err)
		}
		if log := logged.String(); !strings.Contains(log, "card") || strings.Contains(log, "secret") || strings.Contains(log, made.Password) {
			t.Errorf("%q: logged %s", damaged, log)
		}
	}
}

func TestOnlyWiFiSwitchesCount(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text + "\n")} }
	switches := fstest.MapFS{"rfkill0/type": file("bluetooth"), "rfkill0/hard": file("1")}
	if got := readSwitches(switches); got != (Radio{}) {
		t.Errorf("Bluetooth alone: %+v", got)
	}
	switches["rfkill1/type"], switches["rfkill1/soft"], switches["rfkill1/hard"] = file("wlan"), file("1"), file("0")
	if got := readSwitches(switches); got != (Radio{Present: true, SoftBlocked: true}) {
		t.Errorf("a Pi with no country: %+v", got)
	}
}
