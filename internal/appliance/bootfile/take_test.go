package bootfile

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/mandlibox/mandlibox/internal/assets"
)

const key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGGhpH6c1UQ1Wm3lJmW0b6o3Q0m0m2z0bUqgq0n0m0mA"

// outcome is all that a file has done.
type outcome struct{ name, password, country, pin, key string }

func take(t *testing.T, name string, file []byte) (got outcome, out map[string]string) {
	t.Helper()
	boot, to, dir := t.TempDir(), t.TempDir(), t.TempDir()
	box := Box{Dir: dir, Keys: filepath.Join(dir, "keys"), SetCountry: func(_ context.Context, code string) error { got.country = code; return nil }}
	if err := os.WriteFile(filepath.Join(boot, name), file, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := box.Take(t.Context(), boot, to); err != nil {
		t.Fatal(err)
	}
	text := func(dir, name string) string {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		return strings.TrimSpace(string(data))
	}
	var networks struct {
		Given struct {
			SSID     []byte
			Password string
		}
	}
	_ = json.Unmarshal([]byte(text(dir, "networks.json")), &networks) // there may be none
	got.name, got.password, got.pin, got.key = string(networks.Given.SSID), networks.Given.Password, text(dir, "owner-pin"), text(dir, "keys")
	out = map[string]string{}
	files, _ := os.ReadDir(to)
	for _, file := range files {
		out[file.Name()] = text(to, file.Name())
	}
	return got, out
}

func blank(t *testing.T) []byte {
	w, err := newWriter()
	if err != nil {
		t.Fatal(err)
	}
	return w.blank()
}

func TestTheFormAsEditorsSaveIt(t *testing.T) {
	want := outcome{"हमारा घर", `it's#1 = "ok"--:`, "IN", "012345", key}
	filled := strings.NewReplacer("\nwifi name = ", "\nwifi name = "+want.name, "\nwifi password = ", "\nwifi password = "+want.password,
		"\ncountry = ", "\ncountry = in", "\npin = ", "\npin = ०१२ ३४५", "\nssh key = ", "\nssh key = "+key+" asha@laptop").Replace(string(blank(t)))
	bare := strings.TrimPrefix(filled, "\ufeff")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(bare)
	for editor, file := range map[string]string{
		"Notepad":            filled,
		"Notepad's Unicode":  wide,
		"TextEdit":           strings.NewReplacer("\r\n", "\n", "it's", "it’s", `"ok"--`, "“ok”—").Replace(bare),
		"carriage returns":   strings.ReplaceAll(bare, "\n", ""),
		"typed from scratch": "Wi-Fi Name: “हमारा घर”\n\tWIFI_PASSWORD\u00a0=\u00a0" + want.password + " \ncountry=India\nPIN=012345\nssh key=" + key,
	} {
		got, out := take(t, fileName, []byte(file))
		if got != want {
			t.Errorf("%s: %+v", editor, got)
		}
		if out[fileName] != string(bytes.TrimSpace(blank(t))) || strings.Count(out[noteName], "\n- ") != 4*len(assets.Languages()) {
			t.Errorf("%s left %q", editor, out)
		}
		if note := out[noteName]; strings.Contains(note, "#1") || strings.Contains(note, "345") || !strings.Contains(note, want.name) {
			t.Errorf("%s: the note is %s", editor, note)
		}
	}
}

func TestWhatIsNotUnderstoodIsNamedAndChangesNothing(t *testing.T) {
	for file, want := range map[string]string{ //nolint:gosec // made-up passwords
		"\npasword = secret12":                                  "Line 2 was not understood",
		"# wifi password = secret12":                            "Line 1 starts with #",
		"wifi name = Ghar":                                      "both a name and a password",
		"wifi name = Ghar\nwifi password = secret":              "8 to 63",
		"wifi name = Caf\xe9\nwifi password = secret12":         "Line 1 has letters",
		"wifi name = a\nwifi name = b\nwifi password = secret1": "“wifi name” is there twice",
		"pin = secret":                                          "six digits",
		"country = secret":                                      "two letters",
		"own wifi = secret":                                     "yes or no",
		"ssh key = -----BEGIN secret":                           "public key",
		"{\\rtf1\\ansi\npin = 123456\\\nsecret}":                "rich text",
		"# my secret":                                           "Nothing was filled in",
	} {
		got, out := take(t, fileName, []byte(file))
		if note := out[noteName]; got != (outcome{}) || !strings.Contains(note, want) || strings.Contains(note+out[fileName], "secret") {
			t.Errorf("%q did %+v, and left %s", file, got, note)
		}
	}
}

func TestABlankOrRuinedFormLeavesTheLastNote(t *testing.T) {
	for _, file := range [][]byte{blank(t), nil, make([]byte, 4096)} {
		if _, out := take(t, fileName, file); len(out) != 1 || out[fileName] == "" {
			t.Errorf("left %q", out)
		}
	}
}

func TestAFormSavedUnderAnotherNameIsTakenAndDeleted(t *testing.T) {
	got, out := take(t, "mandlibox.txt.txt", []byte("wifi name = Khula\nwifi password = none"))
	if left, replaced := out["mandlibox.txt.txt"]; got != (outcome{name: "Khula"}) || !replaced || left != "" {
		t.Errorf("did %+v, and left %q", got, out)
	}
}
