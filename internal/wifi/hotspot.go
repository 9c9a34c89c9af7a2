package wifi

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"

	"github.com/mandlibox/mandlibox/internal/durable"
)

const settingsFile = "wifi.json"

var errDamaged = errors.New(settingsFile + " is damaged")

// Hotspot is the box's own network. It is made once, because it is printed on a card.
type Hotspot struct {
	Name     string     `json:"name"`
	Password string     `json:"password"`
	Address  netip.Addr `json:"address"`
}

// ReadHotspot returns the hotspot of the box whose data directory is dir.
// The error is [fs.ErrNotExist] if that box has never run with the hotspot turned on.
func ReadHotspot(dir string) (Hotspot, error) {
	saved, err := readSettings(dir)
	return saved.Hotspot, err
}

func (h Hotspot) prefix() netip.Prefix { return netip.PrefixFrom(h.Address, 24) }

// hosts is a hosts(5) file that leads names to the box.
func (h Hotspot) hosts(names []string) []byte {
	var file []byte
	for _, name := range names {
		file = fmt.Appendf(file, "%s %s\n", h.Address, name)
	}
	return file
}

// newHotspot gives each box its own address too: browsers keep cookies by address,
// and two boxes in one family would overwrite each other's.
func newHotspot() Hotspot {
	var subnet [2]byte
	rand.Read(subnet[:])
	return Hotspot{
		Name:     "Mandli-" + strings.ToUpper(randomText(4)),
		Password: randomText(12),
		Address:  netip.AddrFrom4([4]byte{10, 128 + subnet[0]%100, subnet[1], 1}),
	}
}

// randomText needs no shift key and has no characters that look alike.
func randomText(length int) string {
	const alphabet = "abcdefhkmnprtuvwxy3478"
	text := make([]byte, 0, length)
	for len(text) < length {
		var pick [1]byte
		rand.Read(pick[:])
		if i := int(pick[0] % 32); i < len(alphabet) {
			text = append(text, alphabet[i])
		}
	}
	return string(text)
}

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
	var saved settings
	// The owner may have chosen a name in an editor that starts files with a byte order mark.
	if err := json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &saved); err != nil {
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

func (s settings) write(dir string) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return durable.WriteFile(filepath.Join(dir, settingsFile), append(data, '\n'))
}
