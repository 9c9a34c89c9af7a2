package bootfile

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

const (
	fileName = "mandlibox.txt"
	noteName = "mandlibox-note.txt"
	maxSize  = 64 << 10
)

var (
	errHalfAWiFi = errors.New("a name without a password, or the other way round")
	errYesOrNo   = errors.New("neither yes nor no")
	errKey       = errors.New("not a public key")
)

// Box is where settings go. The box itself is not running.
type Box struct {
	Dir        string // its data directory
	Keys       string // the path of ssh's authorized_keys
	SetCountry func(ctx context.Context, code string) error
}

// Take carries out the file in the folder boot, which it only reads. It puts in the folder out the files
// that are to replace those in boot: the form with nothing filled in, and a note. An empty one is to be deleted.
func (b Box) Take(ctx context.Context, boot, out string) error {
	w, err := newWriter()
	if err != nil {
		return err
	}
	files := map[string][]byte{fileName: w.blank()}
	var remarks []remark
	// Notepad's "Save as" and TextEdit's rich text give the other names.
	for _, name := range []string{fileName, fileName + ".txt", "mandlibox.rtf"} {
		file, err := readStart(filepath.Join(boot, name))
		if errors.Is(err, os.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if name != fileName {
			files[name] = nil
		}
		if changed(file, w.blank()) {
			remarks = append(remarks, b.apply(ctx, read(file))...)
		}
	}
	if len(remarks) > 0 {
		files[noteName] = w.note(remarks)
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(out, name), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxSize))
}

// changed reports whether a file has a line that the blank one has not.
func changed(file, blank []byte) bool {
	known := lines(blank)
	return slices.ContainsFunc(lines(file), func(line string) bool { return !slices.Contains(known, line) })
}

// apply carries out every setting that it can, and says how each went.
func (b Box) apply(ctx context.Context, f form) []remark {
	var remarks []remark
	try := func(name string, do func(value string) (remark, error)) {
		done, err := do(f.values[name])
		if err != nil {
			done = refusal(name, err)
		}
		remarks = append(remarks, done)
	}
	given := func(name string) bool { return f.values[name] != "" }
	if given(country) {
		try(country, func(typed string) (remark, error) { return b.setCountry(ctx, typed) })
	}
	if given(wifiName) || given(wifiPassword) {
		try(wifiName, func(name string) (remark, error) { return b.setWiFi(name, f.values[wifiPassword]) })
	}
	if given(ownWiFi) {
		try(ownWiFi, b.setOwnWiFi)
	}
	if given(pin) {
		try(pin, b.setPIN)
	}
	if given(sshKey) {
		try(sshKey, b.setKey)
	}
	if remarks = append(remarks, f.problems...); len(remarks) == 0 {
		return []remark{say("bootfile.nothing")}
	}
	return remarks
}

func refusal(name string, err error) remark {
	for known, key := range map[error]string{
		wifi.ErrCountry: "bootfile.badCountry", wifi.ErrName: "bootfile.badName", wifi.ErrPassword: "bootfile.badPassword",
		errHalfAWiFi: "bootfile.halfAWiFi", errYesOrNo: "bootfile.yesOrNo", owner.ErrBadPIN: "bootfile.badPIN", errKey: "bootfile.badKey",
	} {
		if errors.Is(err, known) {
			return say(key)
		}
	}
	slog.Error("a setting from "+fileName+" was not saved", "setting", name, "error", err)
	return say("bootfile.notSaved", "setting", name)
}

func (b Box) inDir(change func() error) error { return control.AsOwner(b.Dir, change) }

func (b Box) setCountry(ctx context.Context, typed string) (remark, error) {
	names := map[string]string{"india": "IN", "भारत": "IN", "nepal": "NP", "नेपाल": "NP"}
	if code, named := names[strings.ToLower(typed)]; named {
		typed = code
	}
	code, err := wifi.CountryCode(typed)
	if err != nil {
		return remark{}, err
	}
	return say("bootfile.country", "code", code), b.SetCountry(ctx, code)
}

func (b Box) setWiFi(name, password string) (remark, error) {
	if name == "" || password == "" {
		return remark{}, errHalfAWiFi
	}
	if isNone(password) { // too short to be a password
		password = ""
	}
	return say("bootfile.wifi", "name", name), b.inDir(func() error { return wifi.Give(b.Dir, name, asTyped(password)) })
}

func (b Box) setOwnWiFi(typed string) (remark, error) {
	forced := slices.Contains([]string{"yes", "on", "true", "हाँ", "हां", "हो"}, strings.ToLower(typed))
	if !forced && !isNone(typed) {
		return remark{}, errYesOrNo
	}
	done := say("bootfile.released")
	if forced {
		done = say("bootfile.forced")
	}
	return done, b.inDir(func() error { return wifi.SetForced(b.Dir, forced) })
}

func (b Box) setPIN(typed string) (remark, error) {
	return say("bootfile.pin"), b.inDir(func() error { return owner.Claim(b.Dir, typed) })
}

func (b Box) setKey(typed string) (remark, error) {
	if isNone(typed) {
		return say("bootfile.noKey"), durable.WriteFile(b.Keys, nil)
	}
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(typed))
	if err != nil || len(options) > 0 {
		return remark{}, errKey
	}
	return say("bootfile.key"), durable.WriteFile(b.Keys, ssh.MarshalAuthorizedKey(key))
}

func isNone(typed string) bool {
	return slices.Contains([]string{"none", "no", "off", "false", "नहीं", "होइन"}, strings.ToLower(typed))
}
