package wifi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi/internal/nm"
	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

const settingsFile = "wifi.json"

var errDamaged = errors.New(settingsFile + " is damaged")

// settings is the content of settingsFile.
type settings struct {
	Hotspot Hotspot `json:"hotspot"`
	Forced  bool    `json:"forced"`
}

func readSettings(dir string) (settings, error) {
	data, err := os.ReadFile(filepath.Join(dir, settingsFile))
	if err != nil {
		return settings{}, err
	}
	// The owner may have chosen a name in any editor. What cannot be decoded is no JSON either.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var saved settings
	if err := json.Unmarshal(text, &saved); err != nil {
		return settings{}, fmt.Errorf("%w: it is not the JSON expected", errDamaged) // err may quote the password
	}
	hotspot := saved.Hotspot
	if !validName(hotspot.Name) || !validPassphrase(hotspot.Password) || !hotspot.Address.Is4() || !hotspot.Address.IsPrivate() {
		return settings{}, fmt.Errorf("%w: the name, password or address cannot be used", errDamaged)
	}
	return saved, nil
}

// loadSettings always gives a hotspot, since without one the box may be out of reach.
// It never overwrites a file that it could not read.
func loadSettings(dir string, log *slog.Logger) settings {
	saved, err := readSettings(dir)
	if err == nil {
		return saved
	}
	if !errors.Is(err, fs.ErrNotExist) {
		log.Warn("making a new hotspot; print the card again", "error", err)
		path := filepath.Join(dir, settingsFile)
		err = os.Rename(path, path+".damaged")
	}
	saved = settings{Hotspot: newHotspot()}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = saved.write(dir)
	}
	if err != nil {
		log.Warn("the hotspot's password cannot be saved and will change at the next start", "error", err)
	}
	return saved
}

// SetForced is [Manager.Force] for a box that is not running.
func SetForced(dir string, forced bool) error {
	saved := loadSettings(dir, slog.Default())
	saved.Forced = forced
	return saved.write(dir)
}

// SetCountry is [Manager.SetCountry] for a box that is not running, given the result of [CountryCode].
func SetCountry(ctx context.Context, code string) error { return nm.SetCountry(ctx, code) }

func (s settings) write(dir string) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return durable.WriteFile(filepath.Join(dir, settingsFile), append(data, '\n'))
}
